#include "summaries.h"

#include "hud/userfiles.h"
#include "profiles/document.h"
#include "protocol/json.h"
#include "widgets/summaryjson.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace {

QDir summaryFolder()
{
    return {hud::dataPath(u"summaries"_s)};
}

/// The latest first. Any other file there is the user's, and is left alone.
QStringList summaryFiles()
{
    return summaryFolder().entryList({u"match-*-*-???.json"_s}, QDir::Files,
                                     QDir::Name | QDir::Reversed);
}

void removeSummary(const QString &name)
{
    if (QFile file(summaryFolder().filePath(name));
        file.exists() && !hud::patiently([&] { return file.remove(); }))
        throw hud::FileError(QDir::toNativeSeparators(file.fileName()) + ": "_L1
                             + file.errorString());
}

} // namespace

Summaries::Summaries(IntakeThread &live, Profiles &profiles, Preferences &preferences,
                     QObject *parent)
    : KeyedListModel({"file", "title", "detail", "result"}, parent)
    , m_profiles(profiles)
    , m_preferences(preferences)
{
    connect(&live, &IntakeThread::matchEnded, this, &Summaries::keep);
    connect(this, &Summaries::freshChanged, &live, [this, &live] {
        const auto fresh =
            m_fresh.isValid() ? std::optional(m_fresh.value<hud::Summary>()) : std::nullopt;
        live.post([fresh](Intake &intake) { intake.outputs().setFreshSummary(fresh); });
    });
    m_freshness.setSingleShot(true);
    m_freshness.setInterval(std::chrono::minutes(2));
    connect(&m_freshness, &QTimer::timeout, this, &Summaries::closeFresh);
}

void Summaries::setListed(bool listed)
{
    if (std::exchange(m_isListed, listed) == listed)
        return;
    m_chosen.clear();
    if (listed)
        change([] {});
    else
        show({});
    Q_EMIT listedChanged();
}

QString Summaries::chosen() const
{
    return chosenOne().id;
}

void Summaries::choose(const QString &file)
{
    m_chosen = file;
    Q_EMIT chosenChanged();
}

QVariant Summaries::summary() const
{
    const Stored one = chosenOne();
    return one.summary ? QVariant::fromValue(*one.summary) : QVariant();
}

QString Summaries::fault() const
{
    return chosenOne().fault;
}

void Summaries::closeFresh()
{
    m_fresh.clear();
    Q_EMIT freshChanged();
}

void Summaries::removeChosen()
{
    if (!m_stored.isEmpty())
        remove({chosen()});
}

void Summaries::removeAll()
{
    QStringList files;
    for (const Stored &it : std::as_const(m_stored))
        files.append(it.id);
    remove(files);
}

void Summaries::keep(const EndedMatch &match)
{
    const hud::Library &library = m_profiles.library();
    const hud::Profile profile = library.profile(library.nameFor(match.source.id));
    const hud::View view = hud::buildView({{match.source}}, profile, match.at);
    const hud::SourceView &source = view.sources.first();
    const hud::ActorView *own = hud::findById(source.actors, source.own);
    std::optional<hud::Summary> summary =
        own ? hud::summaryOf(source, *own, profile) : std::nullopt;
    if (!summary)
        return;
    summary->endedAt = match.date;
    m_fresh = QVariant::fromValue(*summary);
    m_freshness.start();
    Q_EMIT freshChanged();
    if (!m_preferences.keepsSummaries())
        return;
    const QString name = u"match-%1.json"_s.arg(match.date.toString(u"yyyyMMdd-HHmmss-zzz"));
    change([name, bytes = QByteArray(hud::compactJson(hud::writeSummary(*summary)) + '\n')] {
        hud::storeFile(summaryFolder().filePath(name), bytes);
        // This one stays even if the computer's date has gone back.
        QStringList others = summaryFiles();
        others.removeOne(name);
        for (const QString &old : others.mid(limit() - 1))
            removeSummary(old);
    });
}

void Summaries::remove(const QStringList &files)
{
    change([this, files] {
        QMap<QString, QByteArray> contents;
        for (const QString &name : files) {
            if (QFile file(summaryFolder().filePath(name)); file.open(QIODevice::ReadOnly))
                contents.insert(name, file.read(hud::MostSummaryBytes));
            removeSummary(name);
        }
        const auto restore = [contents] {
            for (const auto &[name, bytes] : contents.asKeyValueRange())
                hud::storeFile(summaryFolder().filePath(name), bytes);
        };
        QMetaObject::invokeMethod(this, [this, restore, count = int(files.size())] {
            Q_EMIT removed(count, [this, restore] { change(restore); });
        });
    });
}

void Summaries::change(const std::function<void()> &job)
{
    if (!m_disk)
        m_disk.emplace();
    m_disk->post([this, job, lists = m_isListed] {
        const QString failure = hud::failureOf(job);
        QMetaObject::invokeMethod(
            this, [this, failure, lists, stored = lists ? readAll() : QList<Stored>()] {
                Q_EMIT problem(u"summaries"_s,
                               failure.isEmpty()
                                   ? failure
                                   : tr("The summaries could not be changed: %1").arg(failure));
                if (lists && m_isListed)
                    show(stored);
            });
    });
}

QList<Summaries::Stored> Summaries::readAll()
{
    QList<Stored> all;
    for (const QString &name : summaryFiles().mid(0, limit())) {
        Stored &stored = all.emplaceBack(Stored{name});
        const auto read = [&](const QJsonObject &it) { stored.summary = hud::readSummary(it); };
        QJsonObject document;
        stored.fault = hud::DocumentFolder::read(summaryFolder().filePath(name), {read}, document);
    }
    return all;
}

void Summaries::show(const QList<Stored> &stored)
{
    m_stored = stored;
    QList<Row> rows;
    for (const auto &[file, summary, fault] : stored) {
        if (!summary) {
            rows.append({file, {file, tr("Cannot be read"), file, 0}});
            continue;
        }
        const QString date =
            QLocale().toString(summary->endedAt.toLocalTime(), QLocale::ShortFormat);
        rows.append({file,
                     {file, u"%1 · %2"_s.arg(summary->resultText(), summary->character),
                      u"%1 · %2"_s.arg(date, summary->game), int(summary->result)}});
    }
    setRows(rows);
    Q_EMIT chosenChanged();
}

Summaries::Stored Summaries::chosenOne() const
{
    return m_stored.value(std::max<qsizetype>(0, hud::indexOfId(m_stored, m_chosen)));
}

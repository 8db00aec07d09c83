#include "recordings.h"

#include "analysis/csv.h"
#include "hud/userfiles.h"
#include "report/report.h"

#include <QDateTime>
#include <QDesktopServices>
#include <QDir>

#include <future>

using namespace Qt::StringLiterals;

namespace {

constexpr QLatin1StringView RecordingTopic("recording");
constexpr QLatin1StringView OpenTopic("open");
constexpr QLatin1StringView SaveTopic("save");
constexpr QLatin1StringView ChangedTopic("changed");
constexpr QLatin1StringView GrownTopic("grown");

void saveNew(const QString &path, const hud::InputFile &input, hud::ExportOptions options,
             const QList<hud::ScriptFile> &scripts)
{
    options.isForSpreadsheet = true;
    hud::makeFolder(QFileInfo(path).path());
    hud::createFile(path, [&](const hud::ByteSink &write) {
        if (Recordings::isReport(path))
            hud::writeReportPage(input.journal, {options, input.name, scripts}, write);
        else
            (Recordings::isCsv(path) ? hud::writeCsv : hud::writeCut)(input.journal, options,
                                                                      write);
        input.requireWhole();
    });
}

} // namespace

Recordings::Recordings(IntakeThread &live, Inspector &inspector, Notices &notices,
                       Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_live(live)
    , m_inspector(inspector)
    , m_controls(*inspector.controls())
    , m_notices(notices)
    , m_preferences(preferences)
{
    connect(&live, &IntakeThread::recordingFailed, this, [this](const QString &message) {
        setRecordingPath({});
        m_notices.showProblem(RecordingTopic, message);
    });
    connect(&m_controls, &PlaybackControls::failed, this,
            [this](const QString &message) { m_notices.showProblem(OpenTopic, message); });
    connect(&m_controls, &PlaybackControls::landmarksChanged, this,
            &Recordings::reportSkippedLines);
    m_growth.setInterval(std::chrono::seconds(1));
    connect(&m_growth, &QTimer::timeout, this, &Recordings::noticeGrowth);
    // Queued, since it replaces the playback that is telling of its position.
    connect(&m_controls, &PlaybackControls::positionChanged, this, &Recordings::reopenIfChanged,
            Qt::QueuedConnection);
}

QString Recordings::openName() const
{
    return QFileInfo(m_openPath).fileName();
}

void Recordings::setHistory(std::shared_ptr<const hud::SegmentedLog> history)
{
    m_history = std::move(history);
    close();
}

void Recordings::setRecordingPath(const QString &path)
{
    m_recordingPath = path;
    Q_EMIT recordingChanged();
}

void Recordings::show(const hud::InputFile &input, std::optional<hud::TimeScale::Clock> clock)
{
    m_openPath = input.name;
    m_openSize = input.size;
    m_skippedLines = 0;
    m_notices.dismiss(GrownTopic);
    m_notices.showProblem(OpenTopic, input.warning());
    m_controls.open(input.journal, false, clock, input.opening.timeOfDay);
    m_inspector.contents()->setFile(input.name);
    m_growth.start();
    Q_EMIT openChanged();
}

void Recordings::present(const hud::InputFile &input)
{
    show(input, std::nullopt);
    const hud::Opening &opening = input.opening;
    if (opening.at || !opening.actor.actor.isEmpty()) {
        m_controls.seekArrival(opening.at.value_or(hud::Moment()), opening.actor);
    } else {
        m_inspector.contents()->showIfLong();
        m_controls.playback().play();
    }
}

void Recordings::toggleRecording()
{
    const bool starts = !isRecording();
    const QString path = starts ? suggestPath(u".hud.jsonl"_s) : m_recordingPath;
    setRecordingPath(starts ? path : QString());
    const Intake::Outcome report = m_live.replyTo(this, [=, this](const QString &failure) {
        m_notices.showProblem(RecordingTopic, failure);
        if (!failure.isEmpty() && path == m_recordingPath)
            setRecordingPath({});
        else if (failure.isEmpty() && starts)
            m_notices.showNews(RecordingTopic,
                               tr("Recording to %1").arg(QDir::toNativeSeparators(path)));
        else if (failure.isEmpty())
            announceSaved(RecordingTopic, path);
    });
    m_live.post([=](Intake &intake) {
        if (starts)
            intake.startRecording(path, report);
        else
            intake.stopRecording(report);
    });
}

void Recordings::open(const QString &picked)
{
    const QString path = hud::fileOfNotes(picked);
    read(path, [this, path](const hud::InputFile &input) {
        m_preferences.addRecentFile(path);
        present(input);
    });
}

void Recordings::takeInRest()
{
    m_notices.dismiss(GrownTopic);
    if (m_openPath.isEmpty() || QFileInfo(m_openPath).size() <= m_openSize)
        return m_notices.showRefusal(GrownTopic, tr("The file has not grown."));
    read(m_openPath, [this](const hud::InputFile &input) {
        m_notices.showProblem(OpenTopic, input.warning());
        if (input.name != m_openPath)
            return;
        m_openSize = input.size;
        m_controls.extend(input.journal);
        m_growth.start();
    });
}

void Recordings::noticeGrowth()
{
    if (QFileInfo(m_openPath).size() <= m_openSize)
        return;
    m_growth.stop();
    m_notices.showWork(GrownTopic, tr("%1 has grown.").arg(openName()),
                       {{tr("Take in the rest"), [this] { takeInRest(); }}});
}

void Recordings::read(const QString &path, const std::function<void(const hud::InputFile &)> &then)
{
    m_notices.showWork(OpenTopic, tr("Opening %1…").arg(QFileInfo(path).fileName()));
    m_opening.start([this, path, then] {
        std::function<void()> finish;
        try {
            finish = [then, input = hud::openInput(
                                path, [this] { return m_opening.isStopping(); })] { then(input); };
        } catch (const hud::FileError &error) {
            finish = [this, message = error.message()] {
                m_notices.showProblem(OpenTopic, message);
            };
        }
        if (!m_opening.isStopping())
            QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
}

void Recordings::openUrl(const QUrl &url)
{
    if (url.isLocalFile())
        open(url.toLocalFile());
    else
        m_notices.showProblem(OpenTopic,
                              tr("Only files on this machine can be opened. Download it first."));
}

void Recordings::close()
{
    m_openPath.clear();
    m_growth.stop();
    m_notices.dismiss(GrownTopic);
    m_notices.dismiss(OpenTopic);
    // Without a history, an empty log stands in for it.
    m_controls.open(m_history ? m_history
                              : std::make_shared<const hud::SegmentedLog>(nullptr, QString()),
                    true, hud::TimeScale::Arrival,
                    QTime::currentTime().addMSecs(-int(m_live.now().count() / 1000 % 86'400'000)));
    Q_EMIT openChanged();
}

QString Recordings::suggestPath(const QString &suffix) const
{
    const QString stem = folder().toLocalFile() + u'/'
                         + QDateTime::currentDateTime().toString(u"yyyy-MM-dd_HH-mm-ss");
    QString path = stem + suffix;
    for (int attempt = 2; QFile::exists(path); ++attempt)
        path = stem + u'_' + QString::number(attempt) + suffix;
    return path;
}

QUrl Recordings::folder()
{
    return QUrl::fromLocalFile(hud::documentsPath());
}

bool Recordings::isCsv(const QString &path)
{
    return path.endsWith(".csv"_L1, Qt::CaseInsensitive);
}

bool Recordings::isReport(const QString &path)
{
    return path.endsWith(".html"_L1, Qt::CaseInsensitive);
}

void Recordings::saveRange(const QString &path, bool anonymizes, bool keepsText, bool isWide)
{
    hud::ExportOptions options{.anonymizes = anonymizes, .keepsText = keepsText, .isWide = isWide};
    if (m_controls.hasRange()) {
        options.from = m_controls.arrivalOf(hud::toMoment(m_controls.rangeFrom()));
        options.to = m_controls.arrivalOf(hud::toMoment(m_controls.rangeTo()));
        const double cursor =
            std::clamp(m_controls.position(), m_controls.rangeFrom(), m_controls.rangeTo());
        options.opening = {
            {}, m_controls.arrivalOf(hud::toMoment(cursor)), m_subject.value_or(hud::ActorKey())};
    }
    save(path, options);
}

void Recordings::save(const QString &typed, hud::ExportOptions options)
{
    options.notes = m_controls.notes();
    options.opening.timeOfDay = m_controls.scale().timeOfDay;
    using Journal = std::shared_ptr<const hud::Journal>;
    const auto promise = std::make_shared<std::promise<Journal>>();
    const std::shared_future<Journal> journal = promise->get_future();
    if (m_controls.isLive() && m_history) {
        m_live.post([promise, reachesNow = !options.to && options.from](Intake &intake) {
            if (reachesNow && intake.history()->hasFailed())
                promise->set_exception(std::make_exception_ptr(
                    hud::FileError(tr("The history has stopped, so it lacks the last minutes."))));
            else
                intake.history()->freeze([promise](const Journal &it) { promise->set_value(it); });
        });
    } else {
        promise->set_value(m_controls.journal());
    }
    startSaving(
        hud::typedPath(typed, folder().toLocalFile()),
        [name = openName(), journal] {
            return hud::InputFile{name, journal.get()};
        },
        options);
}

void Recordings::saveCopy(const QString &from, const QString &to, const std::function<void()> &then)
{
    startSaving(
        to, [from] { return hud::openInput(from); }, {}, then);
}

void Recordings::startSaving(const QString &path, const std::function<hud::InputFile()> &input,
                             const hud::ExportOptions &options, const std::function<void()> &then)
{
    if (std::exchange(m_isSaving, true)) {
        m_notices.showProblem(SaveTopic,
                              tr("The last save has not finished yet. Try again in a moment."));
        return;
    }
    m_notices.showWork(SaveTopic, tr("Saving…"));
    m_saving.start([this, path, input, options, then, scripts = m_controls.timeline()->scripts()] {
        const QString problem = hud::failureOf([&] { saveNew(path, input(), options, scripts); });
        const auto finish = [this, path, problem, then] {
            m_isSaving = false;
            m_notices.showProblem(SaveTopic, problem);
            if (!problem.isEmpty())
                return;
            announceSaved(SaveTopic, path);
            if (then)
                then();
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
}

void Recordings::saveLast(const QString &path, double minutes, bool anonymizes, bool keepsText,
                          bool isWide)
{
    save(path, {.from = m_live.now() - hud::toMoment(minutes * 60),
                .anonymizes = anonymizes,
                .keepsText = keepsText,
                .isWide = isWide});
}

void Recordings::announceSaved(const QString &topic, const QString &path)
{
    QList<Notices::Action> actions;
    if (isReport(path)) {
        actions.append(
            {tr("Open"), [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); }});
    } else if (!isCsv(path)) {
        m_preferences.addRecentFile(path);
        actions.append({tr("Open"), [this, path] { open(path); }});
    }
    m_notices.showNews(topic, tr("Saved %1").arg(QDir::toNativeSeparators(path)), actions);
}

void Recordings::reopenIfChanged()
{
    if (m_openPath.isEmpty() || !m_controls.journal()->hasChanged())
        return;
    const QString path = m_openPath;
    close();
    open(path);
    m_notices.showProblem(
        ChangedTopic,
        tr("Another program changed %1, so it was read again.").arg(QFileInfo(path).fileName()));
    m_notices.dismissAfter(ChangedTopic, std::chrono::seconds(15));
}

void Recordings::reportSkippedLines()
{
    if (m_controls.isLive())
        return;
    QList<hud::Finding> skipped = m_controls.landmarks().findings;
    skipped.removeIf(
        [](const hud::Finding &finding) { return finding.check != hud::Check::DamagedLine; });
    if (skipped.size() <= m_skippedLines)
        return;
    for (const hud::Finding &finding :
         skipped.sliced(std::exchange(m_skippedLines, skipped.size())))
        Q_EMIT lineSkipped(hud::lineWarning(openName(), finding.place.line, finding.message));
    const hud::Finding &first = skipped.constFirst();
    const QString message = hud::lineWarning(openName(), first.place.line, first.message);
    m_notices.showProblem(
        OpenTopic,
        skipped.size() == 1
            ? tr("%1. The line was skipped.").arg(message)
            : tr("%1. More lines were skipped; see the inspector's findings.").arg(message));
}

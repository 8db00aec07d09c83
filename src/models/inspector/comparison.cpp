#include "comparison.h"

#include "hud/text.h"
#include "profiles/library.h"
#include "recording/gameclock.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace {

std::optional<hud::Place> placeOfMark(const PlaybackControls &controls, const QString &text)
{
    const QList<hud::MarkAt> &marks = controls.landmarks().marks;
    const auto found = std::ranges::find(marks, text, &hud::MarkAt::text);
    return text.isEmpty() || found == marks.end() ? std::nullopt : std::optional(found->place);
}

} // namespace

RunComparison::RunComparison(PlaybackControls &controls, HudModel &hudModel, TrackList &tracks,
                             QObject *parent)
    : KeyedListModel({"timeText", "label", "here", "there"}, parent)
    , m_controls(controls)
    , m_hudModel(hudModel)
    , m_tracks(tracks)
    , m_other(
          hud::builtInProfile(), [] { return hud::Moment(); }, this)
    , m_otherHud(hudModel.profile(), this)
{
    connect(&controls, &PlaybackControls::opened, this, &RunComparison::close);
    connect(&controls, &PlaybackControls::replaced, this, &RunComparison::compare);
    connect(&controls, &PlaybackControls::scaleChanged, this, &RunComparison::showRows);
    connect(this, &RunComparison::optionsChanged, this, &RunComparison::compare);
    for (const PlaybackControls *either : {&controls, &m_other})
        connect(either, &PlaybackControls::landmarksChanged, this, &RunComparison::listMarks);
    connect(&m_other, &PlaybackControls::failed, this, &RunComparison::setStatus);
    connect(&m_other, &PlaybackControls::grew, this, [this] {
        refresh();
        Q_EMIT m_tracks.envelopesChanged();
    });
}

QStringList RunComparison::lineUps() const
{
    QStringList labels{tr("By the game's clock")};
    for (const QString &mark : m_marks)
        labels.append(tr("At the mark %1").arg(hud::oneLine(mark)));
    return labels;
}

void RunComparison::open(const QUrl &file)
{
    if (m_controls.isLive())
        return setStatus(tr("Open the first run as a file, and then compare."));
    setStatus(tr("Opening %1…").arg(file.fileName()));
    m_worker.start([this, path = file.toLocalFile(), job = ++m_job] {
        hud::InputFile input;
        QList<hud::Note> notes;
        const QString failure = hud::failureOf([&] {
            input = hud::openInput(path, [this] { return m_worker.isStopping(); });
            notes = hud::loadNotes(path);
        });
        QMetaObject::invokeMethod(this, [=, this] {
            if (job == m_job && input.journal)
                adopt(input, notes);
            else if (job == m_job)
                setStatus(failure);
        });
    });
}

void RunComparison::close()
{
    m_worker.stop();
    ++m_job;
    m_differences.clear();
    m_marks.clear();
    showRows();
    if (!std::exchange(m_name, {}).isEmpty()) {
        m_otherHud.setStream(nullptr);
        m_other.open(std::make_shared<const hud::SegmentedLog>(nullptr, QString()), true);
        m_tracks.setOtherRun({}, {});
        m_controls.setNeedsGameClock(false);
    }
    setStatus({});
}

void RunComparison::goTo(int row)
{
    if (row < 0 || row >= m_differences.size())
        return;
    const hud::Difference difference = m_differences.at(row);
    m_controls.playback().pause();
    m_controls.playback().seek(difference.at);
    if (!difference.key.actor.isEmpty())
        Q_EMIT m_controls.subjectWanted(difference.key.source, difference.key.actor);
    m_tracks.reveal(difference.key);
}

void RunComparison::refresh()
{
    if (m_name.isEmpty())
        return;
    const hud::Moment wanted = m_controls.playback().now() + m_offset + TrackReadings::Rounding;
    if (m_other.playback().now() != wanted)
        m_other.playback().seek(wanted);
    m_otherHud.setProfile(m_hudModel.profile());
    if (const auto focus = m_hudModel.view().focus; focus && focus != m_otherHud.view().focus)
        m_otherHud.follow(focus->source, focus->actor);
}

void RunComparison::adopt(const hud::InputFile &input, const QList<hud::Note> &notes)
{
    m_otherHud.setStream(nullptr);
    m_name = QFileInfo(input.name).fileName();
    m_other.open(hud::onGameClock(input.journal), false);
    m_other.setNotes(notes);
    m_otherHud.setStream(&m_other.playback(), true);
    m_controls.setNeedsGameClock(true);
    m_mark.clear();
    Q_EMIT optionsChanged();
}

void RunComparison::listMarks()
{
    if (m_name.isEmpty())
        return;
    QSet<QString> theirs;
    for (const hud::MarkAt &mark : m_other.landmarks().marks)
        theirs.insert(mark.text);
    QStringList common;
    for (const hud::MarkAt &mark : m_controls.landmarks().marks) {
        if (theirs.remove(mark.text) && !mark.text.isEmpty())
            common.append(mark.text);
    }
    if (std::exchange(m_marks, common) != common)
        Q_EMIT statusChanged();
}

void RunComparison::compare()
{
    if (m_name.isEmpty())
        return;
    m_differences.clear();
    showRows();
    setStatus(tr("Comparing…"));
    if (!m_controls.isOnGameClock())
        return;
    const auto a = m_controls.timeline()->journal();
    const auto b = m_other.timeline()->journal();
    hud::DiffOptions options{.isCancelled = [this] { return m_worker.isStopping(); }};
    for (const QString &name : m_ignored.split(u',', Qt::SkipEmptyParts))
        options.ignored.append(name.trimmed());
    const auto here = placeOfMark(m_controls, m_mark);
    const auto there = placeOfMark(m_other, m_mark);
    if (here && there)
        options.starts = {here, there};
    m_offset = here && there ? there->at - here->at : hud::gameClockZero(b) - hud::gameClockZero(a);
    m_tracks.setOtherRun(m_other.timeline(), m_offset);
    refresh();
    m_worker.start([=, this, job = ++m_job] {
        hud::Comparison comparison;
        QString failure = hud::failureOf([&] { comparison = hud::compareRuns(a, b, options); });
        for (const auto &[side, journal] : {std::pair(u"A: "_s, a), std::pair(u"B: "_s, b)}) {
            if (const QString cause = journal->failure(); !cause.isEmpty())
                failure = side + cause;
        }
        QMetaObject::invokeMethod(this, [=, this] {
            if (job == m_job && failure.isEmpty())
                show(comparison);
            else if (job == m_job)
                setStatus(failure);
        });
    });
}

void RunComparison::show(const hud::Comparison &comparison)
{
    m_differences = comparison.differences;
    showRows();
    if (!comparison.hasCompared)
        setStatus(tr("Neither run has a value to compare."));
    else if (m_differences.isEmpty())
        setStatus(tr("The runs are the same."));
    else
        setStatus(tr("Values that differ: %1").arg(QLocale().toString(m_differences.size())));
}

void RunComparison::showRows()
{
    constexpr qsizetype MostRows = 1000;
    QList<Row> rows;
    for (const auto &[key, at, time, a, b] : m_differences.mid(0, MostRows)) {
        const QString owner =
            m_controls.timeline()->nameOf({key.source, key.actor}, m_controls.extent().endRow);
        rows.append(
            {QString::number(rows.size()),
             {m_controls.scale().textAt(at),
              hud::oneLine(owner.isEmpty() ? key.name() : u"%1: %2"_s.arg(owner, key.name())),
              hud::shownText(a), hud::shownText(b)}});
    }
    setRows(rows);
}

void RunComparison::setStatus(const QString &text)
{
    m_statusText = text;
    Q_EMIT statusChanged();
}

#include "playbackcontrols.h"

#include "analysis/indexer.h"

#include <array>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

double firstAppearanceIn(const hud::SeriesStore &series)
{
    const QList<hud::ValueKey> keys =
        series.mainKeysOf(series.firstActor().value_or(hud::ActorKey()));
    const auto first = keys.isEmpty() ? std::nullopt : series.firstAfter(keys.first(), -1);
    return first ? hud::toSeconds(first->at) : -1;
}

} // namespace

PlaybackControls::PlaybackControls(hud::Profile profile, std::function<hud::Moment()> clock,
                                   QObject *parent)
    : QObject(parent)
    , m_profile(std::move(profile))
    , m_clock(std::move(clock))
{
    connect(&m_indexing, &hud::Worker::progressed, this, &PlaybackControls::takeProgress);
}

void PlaybackControls::open(std::shared_ptr<const hud::Journal> journal, bool isLive)
{
    m_indexing.stop();
    m_isIndexerStarted = false;
    m_timeline = m_indexed = std::make_shared<hud::Timeline>(std::move(journal));
    // The earlier playback lasts until those who use it have heard of the new one.
    const auto earlier =
        std::exchange(m_playback, std::make_unique<hud::Playback>(m_timeline, m_clock, isLive));
    connect(m_playback.get(), &hud::Playback::controlsChanged, this,
            &PlaybackControls::controlsChanged);
    connect(m_playback.get(), &hud::Playback::positionChanged, this,
            &PlaybackControls::positionChanged);
    m_extent = m_timeline->extent();
    m_range.reset();
    m_firstCharacterAt = -1;
    if (!isLive)
        startIndexing();

    Q_EMIT opened();
    takeProgress();
    Q_EMIT controlsChanged();
    Q_EMIT rangeChanged();
}

void PlaybackControls::startIndexing()
{
    if (std::exchange(m_isIndexerStarted, true))
        return;
    m_indexing.start([this, timeline = m_indexed, isLive = isLive()] {
        constexpr auto Pace = 100ms;
        hud::Indexer indexer(timeline, m_profile, isLive ? m_clock : nullptr,
                             [this] { return m_indexing.isStopping(); });
        QDeadlineTimer nextAnnouncement(0);
        while (!m_indexing.isStopping()) {
            const hud::Indexer::Progress progress = indexer.indexSome();
            if (progress == hud::Indexer::CaughtUp
                || (progress == hud::Indexer::MoreToRead && nextAnnouncement.hasExpired())) {
                m_indexing.announce();
                nextAnnouncement.setRemainingTime(Pace);
            }
            if (progress != hud::Indexer::MoreToRead && (!isLive || !m_indexing.rest(Pace)))
                return;
        }
    });
}

void PlaybackControls::setScripts(const QList<hud::ScriptFile> &scripts)
{
    if (isLive() || scripts == m_indexed->scripts())
        return;
    m_indexing.stop();
    m_isIndexerStarted = false;
    m_indexed = std::make_shared<hud::Timeline>(m_timeline->journal(), scripts);
    m_playback->supersede(hud::namesOf(scripts));
    startIndexing();
}

void PlaybackControls::setDisabledChecks(const QList<hud::Check> &checks)
{
    m_disabledChecks = checks;
    if (m_timeline)
        takeLandmarks();
    Q_EMIT disabledChecksChanged();
}

QString PlaybackControls::positionText() const
{
    return u"%1 / %2"_s.arg(hud::clockText(m_playback->now(), !isPlaying()),
                            hud::clockText(m_playback->end(), false));
}

QString PlaybackControls::rangeText() const
{
    return m_range ? u"%1 – %2"_s.arg(hud::clockText(m_range->from), hud::clockText(m_range->to))
                   : QString();
}

void PlaybackControls::togglePlaying()
{
    if (isPlaying())
        m_playback->pause();
    else
        m_playback->play();
}

void PlaybackControls::seek(double seconds)
{
    m_playback->seek(hud::toMoment(seconds));
}

void PlaybackControls::seekRow(qint64 row)
{
    m_playback->seekRow(row);
}

void PlaybackControls::step(int direction)
{
    m_playback->step(direction);
}

void PlaybackControls::goToEnd()
{
    if (isLive())
        m_playback->follow();
    else
        m_playback->seek(m_playback->end());
}

void PlaybackControls::changeRate(int notches)
{
    static constexpr std::array Rates{
        hud::Playback::SlowestRate, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0,
        hud::Playback::FastestRate};
    const auto notch =
        std::lower_bound(Rates.begin(), Rates.end(), rate()) - Rates.begin() + notches;
    m_playback->setRate(Rates.at(std::clamp<qsizetype>(notch, 0, Rates.size() - 1)));
}

void PlaybackControls::toggleSkipsGaps()
{
    m_playback->setSkipsGaps(!skipsGaps());
}

void PlaybackControls::jumpToMark(int direction)
{
    // Rows tell apart the marks of one moment, but a backdated mark has only its moment.
    const std::pair cursor(m_playback->now(), m_playback->row());
    const auto isBeyond = [&](const hud::MarkAt &mark) {
        const std::pair place(mark.place.at, mark.isBackdated ? cursor.second : mark.place.row);
        return direction > 0 ? place > cursor : place < cursor;
    };
    QList<hud::MarkAt> marks = m_landmarks.marks;
    if (direction < 0)
        std::reverse(marks.begin(), marks.end());
    const auto mark = std::find_if(marks.cbegin(), marks.cend(), isBeyond);
    if (mark == marks.cend())
        return;
    m_playback->pause();
    if (mark->isBackdated)
        m_playback->seek(mark->place.at);
    else
        seekRow(mark->place.row);
}

void PlaybackControls::jumpToFinding(int direction)
{
    const QList<hud::Finding> &findings = m_landmarks.findings;
    const qint64 row = m_playback->row();
    // Going back, the current row counts too once time has moved on from it.
    const bool includesRow = direction > 0 || m_playback->now() > m_playback->bookmark().at;
    const auto after =
        std::partition_point(findings.begin(), findings.end(), [&](const hud::Finding &finding) {
            return finding.place.row < row + (includesRow ? 1 : 0);
        });
    // It wraps, since a live game leaves the cursor after every finding.
    const qsizetype index = after - findings.begin() - (direction > 0 ? 0 : 1);
    if (!findings.isEmpty())
        seekRow(findings.at((index + findings.size()) % findings.size()).place.row);
}

void PlaybackControls::setRange(double from, double to)
{
    const auto [first, last] =
        std::minmax({std::clamp(from, begin(), end()), std::clamp(to, begin(), end())});
    m_range = first < last ? std::optional(hud::Gap{hud::toMoment(first), hud::toMoment(last)})
                           : std::nullopt;
    if (isLooping())
        m_playback->setLoop(m_range);
    Q_EMIT rangeChanged();
}

void PlaybackControls::beginRange()
{
    setRange(position(), rangeTo() > position() ? rangeTo() : end());
}

void PlaybackControls::endRange()
{
    setRange(rangeFrom() < position() ? rangeFrom() : begin(), position());
}

void PlaybackControls::clearRange()
{
    setRange(begin(), begin());
}

void PlaybackControls::toggleLooping()
{
    if (isLooping()) {
        m_playback->setLoop({});
        return;
    }
    if (!m_range)
        setRange(begin(), end());
    m_playback->setLoop(m_range);
    if (m_range && isFollowing()) {
        m_playback->seek(m_range->from);
        m_playback->play();
    }
}

void PlaybackControls::takeProgress()
{
    if (const hud::Extent reached = m_indexed->extent();
        m_indexed != m_timeline
        && (reached.endRow >= m_timeline->extent().endRow || !reached.error.isEmpty())) {
        m_timeline = m_indexed;
        m_playback->setTimeline(m_timeline);
    }
    const hud::Extent before = std::exchange(m_extent, m_timeline->extent());
    if (const hud::Landmarks latest = m_timeline->landmarks();
        latest.findings != m_unfiltered.findings || latest.marks != m_unfiltered.marks
        || latest.gaps != m_unfiltered.gaps
        || latest.unlistedFindings != m_unfiltered.unlistedFindings)
        takeLandmarks();
    if (m_firstCharacterAt < 0 && !isLive())
        m_firstCharacterAt = m_timeline->withSeries(firstAppearanceIn);
    if (m_extent.error != before.error && !m_extent.error.isEmpty())
        Q_EMIT failed(tr("Indexing stopped: %1").arg(m_extent.error));
    if (m_extent.isOverfull && !before.isOverfull)
        Q_EMIT failed(tr("There are too many different values to keep a history of each. Those "
                         "that appear from here on are not plotted."));
    if (m_range && m_range->from < m_extent.begin) // It is rolling out of the history.
        setRange(rangeFrom(), rangeTo());
    // A file without times has more lines at its first moment than the first picture waits for.
    if (!isLive() && m_playback->isCatchingUp() && m_playback->now() == m_extent.begin)
        m_playback->seek(m_extent.begin);
    Q_EMIT grew();
    Q_EMIT positionChanged();
}

void PlaybackControls::takeLandmarks()
{
    m_landmarks = m_unfiltered = m_timeline->landmarks();
    m_landmarks.findings.removeIf(
        [this](const hud::Finding &finding) { return m_disabledChecks.contains(finding.check); });
    Q_EMIT landmarksChanged();
}

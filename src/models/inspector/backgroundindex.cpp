#include "backgroundindex.h"

#include "analysis/indexer.h"
#include "recording/gameclock.h"

using namespace std::chrono_literals;

BackgroundIndex::BackgroundIndex(hud::Profile profile, std::function<hud::Moment()> liveClock,
                                 QObject *parent)
    : QObject(parent)
    , m_profile(std::move(profile))
    , m_liveClock(std::move(liveClock))
{
    connect(&m_worker, &hud::Worker::progressed, this, &BackgroundIndex::progressed);
}

void BackgroundIndex::open(std::shared_ptr<const hud::Journal> journal, bool isLive,
                           bool isOnGameClock)
{
    m_isLive = isLive;
    extend(std::move(journal));
    replaceTimeline(isOnGameClock, {});
}

void BackgroundIndex::start()
{
    if (std::exchange(m_isStarted, true))
        return;
    m_worker.start([this, timeline = m_timeline, isLive = m_isLive] {
        constexpr auto Pace = 100ms;
        hud::Indexer indexer(timeline, m_profile, isLive ? m_liveClock : nullptr,
                             [this] { return m_worker.isStopping(); });
        QDeadlineTimer nextAnnouncement(0);
        while (!m_worker.isStopping()) {
            const hud::Indexer::Progress progress = indexer.indexSome();
            if (progress == hud::Indexer::CaughtUp
                || (progress == hud::Indexer::MoreToRead && nextAnnouncement.hasExpired())) {
                m_worker.announce();
                nextAnnouncement.setRemainingTime(Pace);
            }
            if (progress != hud::Indexer::MoreToRead && (!isLive || !m_worker.rest(Pace)))
                return;
        }
    });
}

void BackgroundIndex::extend(std::shared_ptr<const hud::Journal> journal)
{
    m_journal = std::move(journal);
    m_gameTimed = m_isLive ? m_journal : hud::onGameClock(m_journal);
}

bool BackgroundIndex::reindex(bool isOnGameClock, const QList<hud::ScriptFile> &scripts)
{
    if (m_isLive
        || (scripts == m_timeline->scripts()
            && m_timeline->journal() == (isOnGameClock ? m_gameTimed : m_journal)))
        return false;
    replaceTimeline(isOnGameClock, scripts);
    start();
    return true;
}

void BackgroundIndex::replaceTimeline(bool isOnGameClock, const QList<hud::ScriptFile> &scripts)
{
    m_worker.stop();
    m_isStarted = false;
    m_timeline = std::make_shared<hud::Timeline>(isOnGameClock ? m_gameTimed : m_journal, scripts);
}

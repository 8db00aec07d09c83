#include "airfeed.h"

namespace hud {

AirFeed::AirFeed(Studio &studio, QString source, QObject *parent)
    : Feed(parent)
    , m_studio(studio)
    , m_ownSource(std::move(source))
{
    m_nextTake.setSingleShot(true);
    m_nextTake.setTimerType(Qt::PreciseTimer);
    connect(&m_nextTake, &QTimer::timeout, this, [this] { catchUp(false, {}); });
    connect(&studio, &Studio::took, this, [this](const QList<Event> &events) {
        if (!m_replay)
            catchUp(false, m_delay > Moment() ? QList<Event>() : events);
    });
    catchUp(true, {});
}

Moment AirFeed::now() const
{
    return m_replay ? m_replay->now() : m_studio.live().now() - m_delay;
}

void AirFeed::tune(Moment delay)
{
    Feed *replay = m_studio.isReplayOnAir() && m_ownSource.isEmpty() ? m_studio.replay() : nullptr;
    const bool isSamePicture =
        replay == m_replay && (!replay || m_source == m_studio.sourceOnAir());
    if (isSamePicture && delay == m_delay && m_showsConsole == m_studio.choice().showsConsole)
        return;
    if (m_replay)
        m_replay->disconnect(this);
    m_replay = replay;
    m_delay = delay;
    m_showsConsole = m_studio.choice().showsConsole;
    if (replay) {
        connect(replay, &Feed::advanced, this,
                [this](const QList<Event> &events) { catchUp(false, events); });
        connect(replay, &Feed::jumped, this, [this] { catchUp(true, {}); });
    }
    catchUp(true, {});
}

void AirFeed::catchUp(bool isJump, QList<Event> events)
{
    Studio::Take take{.at = Moment::min()};
    if (m_replay) {
        take = {{}, m_replay->state(), m_studio.sourceOnAir(), {}};
    } else {
        const std::deque<Studio::Take> &takes = m_studio.takes();
        const auto after = [&takes](Moment moment) {
            return std::partition_point(takes.begin(), takes.end(),
                                        [moment](const auto &it) { return it.at <= moment; });
        };
        const Moment moment = now();
        const auto next = after(moment);
        if (next != takes.end())
            m_nextTake.start(std::chrono::ceil<std::chrono::milliseconds>(next->at - moment));
        if (next != takes.begin())
            take = *std::prev(next);
        if (m_delay > Moment() && !isJump) {
            if (take.at <= m_takenAt)
                return;
            for (auto passed = after(m_takenAt); passed < next; ++passed)
                events += passed->events.events();
        }
        m_takenAt = take.at;
    }

    const QString source = m_ownSource.isEmpty() ? take.sourceOnAir : m_ownSource;
    const QString before = std::exchange(m_source, source);
    m_state = stateOnAir(take.state, source, m_showsConsole);
    events.removeIf([&](const Event &event) { return event.subject.source != source; });
    if (isJump || (!before.isEmpty() && before != source))
        Q_EMIT jumped();
    else
        Q_EMIT advanced(events);
}

} // namespace hud

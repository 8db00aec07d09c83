#include "onairstream.h"

namespace hud {

OnAirStream::OnAirStream(Outputs &outputs, QString source, QObject *parent)
    : StateStream(parent)
    , m_outputs(outputs)
    , m_ownSource(std::move(source))
{
    m_nextState.setSingleShot(true);
    m_nextState.setTimerType(Qt::PreciseTimer);
    connect(&m_nextState, &QTimer::timeout, this, [this] { catchUp(false, {}); });
    connect(&outputs, &Outputs::stateAdded, this, [this](const QList<Event> &events) {
        if (!m_replay)
            catchUp(false, m_delay > Moment() ? QList<Event>() : events);
    });
    catchUp(true, {});
}

Moment OnAirStream::now() const
{
    return m_replay ? m_replay->now() : m_outputs.live().now() - m_delay;
}

void OnAirStream::setDelay(Moment delay)
{
    StateStream *replay =
        m_outputs.isReplayOnAir() && m_ownSource.isEmpty() ? m_outputs.replay() : nullptr;
    const bool isSamePicture =
        replay == m_replay && (!replay || m_source == m_outputs.sourceOnAir());
    if (isSamePicture && delay == m_delay && m_showsConsole == m_outputs.choice().showsConsole)
        return;
    if (m_replay)
        m_replay->disconnect(this);
    m_replay = replay;
    m_delay = delay;
    m_showsConsole = m_outputs.choice().showsConsole;
    if (replay) {
        connect(replay, &StateStream::advanced, this,
                [this](const QList<Event> &events) { catchUp(false, events); });
        connect(replay, &StateStream::speedChanged, this, &StateStream::speedChanged);
        connect(replay, &StateStream::jumped, this, [this] { catchUp(true, {}); });
    }
    catchUp(true, {});
}

void OnAirStream::catchUp(bool isJump, QList<Event> events)
{
    Outputs::PastState shown{.at = Moment::min()};
    if (m_replay) {
        shown = {{}, m_replay->state(), m_outputs.sourceOnAir(), {}};
    } else {
        const std::deque<Outputs::PastState> &past = m_outputs.past();
        const auto after = [&past](Moment moment) {
            return std::partition_point(past.begin(), past.end(),
                                        [moment](const auto &it) { return it.at <= moment; });
        };
        const Moment moment = now();
        const auto next = after(moment);
        if (next != past.end())
            m_nextState.start(std::chrono::ceil<std::chrono::milliseconds>(next->at - moment));
        if (next != past.begin())
            shown = *std::prev(next);
        if (m_delay > Moment() && !isJump) {
            if (shown.at <= m_takenAt)
                return;
            for (auto passed = after(m_takenAt); passed < next; ++passed)
                events += passed->events.events();
        }
        m_takenAt = shown.at;
    }

    const QString source = m_ownSource.isEmpty() ? shown.sourceOnAir : m_ownSource;
    const QString before = std::exchange(m_source, source);
    m_state = stateOnAir(shown.state, source, m_showsConsole);
    events.removeIf([&](const Event &event) { return event.subject.source != source; });
    if (isJump || (!before.isEmpty() && before != source))
        Q_EMIT jumped();
    else
        Q_EMIT advanced(events);
}

} // namespace hud

#include "livestatestream.h"

namespace hud {

LiveStateStream::LiveStateStream(LiveState &liveState, QObject *parent)
    : StateStream(parent)
    , m_liveState(liveState)
{
    connect(&liveState, &LiveState::committed, this, &LiveStateStream::gather);
}

void LiveStateStream::gather(const Entry &, const QList<Event> &events)
{
    m_events.append(events);
    if (std::exchange(m_isAdvancing, true))
        return;
    QMetaObject::invokeMethod(
        this,
        [this] {
            m_isAdvancing = false;
            Q_EMIT advanced(m_events.take());
        },
        Qt::QueuedConnection);
}

} // namespace hud

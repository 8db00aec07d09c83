#include "hubfeed.h"

namespace hud {

HubFeed::HubFeed(Hub &hub, QObject *parent)
    : Feed(parent)
    , m_hub(hub)
{
    connect(&hub, &Hub::committed, this, &HubFeed::gather);
}

void HubFeed::gather(const Entry &, const QList<Event> &events)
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

#include "hubfeed.h"

namespace hud {

HubFeed::HubFeed(Hub &hub, QObject *parent)
    : Feed(parent)
    , m_hub(hub)
{
    connect(&hub, &Hub::committed, this, &HubFeed::gather);
}

void HubFeed::gather(const Entry &entry, const QList<Delta> &deltas)
{
    appendEvents(m_events, entry, deltas);
    keepTheLatest(m_events);
    if (std::exchange(m_isAdvancing, true))
        return;
    QMetaObject::invokeMethod(
        this,
        [this] {
            m_isAdvancing = false;
            Q_EMIT advanced(std::exchange(m_events, {}));
        },
        Qt::QueuedConnection);
}

} // namespace hud

#include "forgottensource.h"

#include "output/airchoice.h"

namespace hud {

ForgottenSource::ForgottenSource(Hub &hub, QString id)
    : m_hub(hub)
    , m_id(std::move(id))
    , m_state(stateOnAir(hub.state(), m_id, true))
{
    hub.forget(m_id);
    connect(&hub, &Hub::committed, this, [this](const Entry &entry) {
        if (entry.source == m_id)
            follow(entry);
    });
}

void ForgottenSource::bringBack()
{
    m_hub.disconnect(this);
    Sender sender;
    for (const Entry &entry : snapshotEntries(m_state, m_hub.now(), limits::MessageBytes)) {
        if (entry.message())
            m_hub.push(sender, entry.json);
        else
            m_hub.act(std::get<LocalAction>(entry.what));
    }
}

void ForgottenSource::follow(Entry entry)
{
    enforceLimits(m_state, entry);
    applyEntry(m_state, entry);
}

} // namespace hud

#include "forgottensource.h"

#include "output/airchoice.h"

namespace hud {

ForgottenSource::ForgottenSource(LiveState &liveState, QString id)
    : m_liveState(liveState)
    , m_id(std::move(id))
    , m_state(stateOnAir(liveState.state(), m_id, true))
{
    liveState.forget(m_id);
    connect(&liveState, &LiveState::committed, this, [this](const Entry &entry) {
        if (entry.source == m_id)
            follow(entry);
    });
}

void ForgottenSource::bringBack()
{
    m_liveState.disconnect(this);
    Sender sender;
    for (const Entry &entry : snapshotEntries(m_state, m_liveState.now(), limits::MessageBytes)) {
        if (entry.message())
            m_liveState.push(sender, entry.json);
        else
            m_liveState.act(std::get<LocalAction>(entry.what));
    }
}

void ForgottenSource::follow(Entry entry)
{
    vetEntry(m_state, entry);
    applyEntry(m_state, entry);
}

} // namespace hud

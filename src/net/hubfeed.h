#pragma once

#include "hub.h"
#include "hud/feed.h"

namespace hud {

/// The hub as a feed, on its own thread. It advances once for all that one turn of the event loop
/// has applied, so that a frame's messages are never shown in part.
class HubFeed : public Feed
{
    Q_OBJECT

public:
    explicit HubFeed(Hub &hub, QObject *parent = nullptr);

    State state() const override { return m_hub.state(); }
    Moment now() const override { return m_hub.now(); }
    double speed() const override { return 1; }

private:
    void gather(const Entry &entry, const QList<Event> &events);

    Hub &m_hub;
    EventQueue m_events;
    bool m_isAdvancing = false;
};

} // namespace hud

#pragma once

#include "hud/statestream.h"
#include "livestate.h"

namespace hud {

/// The live state as a stream, on its own thread. It advances once for all that one turn of the
/// event loop has applied, so that a frame's messages are never shown in part.
class LiveStateStream : public StateStream
{
    Q_OBJECT

public:
    explicit LiveStateStream(LiveState &liveState, QObject *parent = nullptr);

    State state() const override { return m_liveState.state(); }
    Moment now() const override { return m_liveState.now(); }
    double speed() const override { return 1; }

private:
    void gather(const Entry &entry, const QList<Event> &events);

    LiveState &m_liveState;
    EventQueue m_events;
    bool m_isAdvancing = false;
};

} // namespace hud

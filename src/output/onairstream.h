#pragma once

#include "outputs.h"

namespace hud {

/// What is on air for one output: one source, as it was a delay ago. A replay is not delayed,
/// since no game's picture has to be matched.
class OnAirStream : public StateStream
{
    Q_OBJECT

public:
    /// A `source` that is not empty is shown whatever the user has sent to the overlay.
    OnAirStream(Outputs &outputs, QString source, QObject *parent = nullptr);

    State state() const override { return m_state; }
    Moment now() const override;
    double speed() const override
    {
        return m_replay ? m_replay->speed() : m_outputs.live().speed();
    }

    /// Sets the delay, and reads again which replay and which source are on air.
    void setDelay(Moment delay);

private:
    void catchUp(bool isJump, QList<Event> events);

    Outputs &m_outputs;
    QString m_ownSource;
    StateStream *m_replay = nullptr;
    Moment m_delay{};
    bool m_showsConsole = false;
    Moment m_takenAt{};
    QString m_source;
    State m_state;
    QTimer m_nextState{this};
};

} // namespace hud

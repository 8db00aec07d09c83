#pragma once

#include "livestate.h"

#include <deque>

namespace hud {

/// One sender's frames or bodies, in order. A long one is taken in turns, between which all else
/// goes on, so that it holds up no other sender. It belongs to the live state, since what a sender
/// has sent is taken in even if the sender has gone.
class PushQueue : public QObject
{
    Q_OBJECT

public:
    PushQueue(LiveState &liveState, Sender sender);

    /// Whether a text may need more than one turn.
    static bool isLong(const QByteArray &text);

    Sender &sender() { return m_sender; }
    bool isBusy() const { return m_current.has_value(); }
    void add(const QByteArray &text);
    /// Once all is taken, closes the sender's connection and deletes itself.
    void finish();

Q_SIGNALS:
    void taken(const hud::Receipt &receipt);
    void busyChanged();

private:
    void takeTurn();

    LiveState &m_liveState;
    Sender m_sender;
    std::optional<LongPush> m_current;
    std::deque<QByteArray> m_waiting;
    QTimer m_turn{this};
    bool m_isFinished = false;
};

} // namespace hud

#pragma once

#include "hud/basics.h"

#include <QElapsedTimer>
#include <QTcpSocket>
#include <QWebSocket>

namespace hud {

/// Looks after an open WebSocket, as its child: it keeps the buffers on both sides short, and knows
/// whether the peer is still there.
class KeepAlive : public QObject
{
    Q_OBJECT

public:
    explicit KeepAlive(QWebSocket *socket);

    /// Does nothing while an earlier ping is unanswered. Any data counts as an answer, since a game
    /// need not read.
    void ping();
    bool hasIgnoredPingFor(std::chrono::milliseconds patience) const;
    std::chrono::milliseconds silence() const;

    /// Pings now and, if the peer is one that answers, at each interval from then on.
    void keepPinging(std::chrono::milliseconds interval);

Q_SIGNALS:
    /// A peer that used to answer `keepPinging` has sent nothing for a whole interval.
    void lost();

private:
    void hear();

    QWebSocket *m_socket;
    QTcpSocket *m_tcp;
    QElapsedTimer m_sinceHeard;
    QElapsedTimer m_sincePing; ///< Invalid once it is answered.
    int m_readsWhileBackedUp = 0;
};

} // namespace hud

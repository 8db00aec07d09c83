#pragma once

#include "games/input.h"
#include "livestate.h"

#include <QTimer>
#include <QUrl>

class QWebSocket;

namespace hud {

/// Keeps a WebSocket open to a game or relay that listens, redialling for ever.
class Dialer : public Input
{
    Q_OBJECT

public:
    Dialer(QUrl url, LiveState &liveState, QObject *parent = nullptr);
    ~Dialer() override;
    Q_DISABLE_COPY_MOVE(Dialer)

    const QUrl &url() const { return m_url; }

    /// The wait after that many failures in a row: it doubles from 0.1 s up to 2 s.
    static std::chrono::milliseconds backoff(int failures);

private:
    void dial();
    void hangUp(const QString &reason);

    QUrl m_url;
    LiveState &m_liveState;
    QWebSocket *m_socket = nullptr;
    QTimer m_timer; ///< The wait before a dial, then the deadline for its answer.
    int m_failures = 0;
};

} // namespace hud

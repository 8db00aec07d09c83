#pragma once

#include "livestate.h"

#include <QTimer>
#include <QUrl>

class QWebSocket;

namespace hud {

/// Keeps a WebSocket open to a game or relay that listens, redialling for ever.
class Dialer : public QObject
{
    Q_OBJECT

public:
    Dialer(QUrl url, LiveState &liveState, QObject *parent = nullptr);

    /// The wait after that many failures in a row: it doubles from 0.1 s up to 2 s.
    static std::chrono::milliseconds backoff(int failures);

Q_SIGNALS:
    /// Why there is no connection, or empty once there is. Emitted on a change only.
    void problemChanged(const QString &problem);

private:
    void dial();
    void hangUp(const QString &reason);
    void report(const QString &problem);

    QUrl m_url;
    LiveState &m_liveState;
    QWebSocket *m_socket = nullptr;
    QTimer m_timer; ///< The wait before a dial, then the deadline for its answer.
    int m_failures = 0;
    std::optional<QString> m_problem;
};

} // namespace hud

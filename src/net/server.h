#pragma once

#include "routes.h"

#include <QPointer>
#include <QTcpServer>

#include <array>

namespace hud {

constexpr quint16 DefaultPort = 7483;

/// The port. It is always open on 127.0.0.1 and ::1, and on one further address if asked.
class Server : public QObject
{
    Q_OBJECT

public:
    explicit Server(Routes &routes, QObject *parent = nullptr);

    /// Returns what went wrong and what to do about it; empty once listening.
    QString listen(const QHostAddress &address, quint16 port);
    /// Moves to another address on the same port, and back if that fails. Peers on this machine
    /// stay connected.
    QString moveTo(const QHostAddress &address);
    QHostAddress address() const { return m_main.serverAddress(); }
    quint16 port() const { return m_main.serverPort(); }

private:
    std::array<QTcpServer *, 3> listeners() { return {&m_main, &m_loopback, &m_loopback6}; }
    QString listenOnce(const QHostAddress &address, quint16 port);
    void close();
    void accept(QTcpServer &listener);
    void endRollCall();
    /// False if all the connections are taken, and none of them can be spared.
    bool makeRoom();

    Routes &m_routes;
    QTcpServer m_main;
    // Each only where `m_main` does not cover it.
    QTcpServer m_loopback;
    QTcpServer m_loopback6;
    QList<QPointer<HttpConnection>> m_connections;
    QTimer m_rollCall; ///< Runs while newcomers wait to see whether any connection is dead.
};

} // namespace hud

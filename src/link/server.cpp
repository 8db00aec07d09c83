#include "server.h"

#include <QNetworkProxy>

namespace hud {
namespace {

QString explain(const QTcpServer &listener, const QHostAddress &address, quint16 port)
{
    switch (listener.serverError()) {
    case QAbstractSocket::AddressInUseError:
        return Server::tr("Port %1 is already in use, probably by another Hudscope. Close that "
                          "program, or choose another port with --port.")
            .arg(port);
    case QAbstractSocket::SocketAddressNotAvailableError:
        return Server::tr("This machine has no address %1. Give --listen one of its own, or "
                          "0.0.0.0 for all of them.")
            .arg(address.toString());
    default:
        return Server::tr("Cannot listen on port %1: %2. Choose another port with --port.")
            .arg(QString::number(port), listener.errorString());
    }
}

} // namespace

Server::Server(Routes &routes, QObject *parent)
    : QObject(parent)
    , m_routes(routes)
{
    for (QTcpServer *listener : {&m_main, &m_loopback}) {
        listener->setProxy(QNetworkProxy::NoProxy);
        listener->setListenBacklogSize(int(2 * limits::Connections));
        connect(listener, &QTcpServer::newConnection, this,
                [this, listener] { accept(*listener); });
    }
}

QString Server::listen(const QHostAddress &address, quint16 port)
{
    const QHostAddress wanted = address == QHostAddress::AnyIPv6 ? QHostAddress::Any : address;
    if (!m_main.listen(wanted, port))
        return explain(m_main, address, port);

    const bool coversLoopback =
        QList<QHostAddress>{QHostAddress::LocalHost, QHostAddress::Any, QHostAddress::AnyIPv4}
            .contains(wanted);
    port = m_main.serverPort();
    if (coversLoopback || m_loopback.listen(QHostAddress::LocalHost, port))
        return {};
    m_main.close();
    return explain(m_loopback, QHostAddress::LocalHost, port);
}

QString Server::moveTo(const QHostAddress &address)
{
    const QHostAddress before = m_main.serverAddress();
    const quint16 same = port();
    if (same == 0)
        return tr("Hudscope's port is not open.");
    m_main.close();
    m_loopback.close();
    QString problem = listen(address, same);
    if (!problem.isEmpty()) {
        listen(before, same);
    } else if (address.isLoopback()) {
        m_routes.closeRemoteSockets();
        for (const QPointer<HttpConnection> &connection : std::as_const(m_connections)) {
            if (connection && !connection->isClosing() && !connection->isLocal())
                connection->abort();
        }
    }
    return problem;
}

void Server::accept(QTcpServer &listener)
{
    while (QTcpSocket *socket = listener.nextPendingConnection()) {
        m_connections.removeIf([](const auto &known) { return !known || known->isClosing(); });
        const auto isFull = [this] {
            return m_connections.size() + m_routes.webSocketCount() >= limits::Connections;
        };
        // Requests are short, so the oldest is idle or stalled, and must not lock a game out.
        if (isFull() && !m_connections.isEmpty())
            m_connections.takeFirst()->abort();

        auto *connection = new HttpConnection(socket, m_routes, this);
        if (isFull()) {
            connection->turnAway(HttpResponse::error(
                503, u"the limit of %1 connections is reached"_s.arg(limits::Connections)));
        } else {
            m_connections.append(connection);
        }
    }
}

} // namespace hud

#pragma once

#include "http.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QTcpSocket>
#include <QTimer>

class QWebSocket;

namespace hud {

/// Answers the requests that reach the port.
class HttpHandler
{
public:
    HttpHandler() = default;
    virtual ~HttpHandler() = default;
    Q_DISABLE_COPY_MOVE(HttpHandler)

    /// Sees the head alone. A response turns the request down before its body is read or its
    /// upgrade made.
    virtual std::optional<HttpResponse> screen(const HttpRequest &head) = 0;
    /// Whether it is a sender's, rather than a viewer's.
    virtual bool takesMessages(const HttpRequest &head) const = 0;
    /// Whether its body is to be left unread for now. If so, `resume` is called later, in the order
    /// of
    /// asking, unless `asker` is gone.
    virtual bool holdsBack(const HttpRequest &head, const QObject *asker,
                           const std::function<void()> &resume) = 0;
    /// Whether it takes longer than this thread may wait. If so, `reply` is called later instead of
    /// `respond`, unless `asker` is gone.
    virtual bool respondsLater(const HttpRequest &request, const QObject *asker,
                               const std::function<void(const HttpResponse &)> &reply) = 0;
    virtual HttpResponse respond(const HttpRequest &request) = 0;
    /// Finishes the reply to a request that could be read no further than its head.
    virtual HttpResponse turnDown(const HttpRequest &head, const HttpResponse &reply) = 0;
    /// Takes ownership of the socket.
    virtual void adopt(const HttpRequest &request, QWebSocket *socket) = 0;
};

/// One TCP connection, until it closes or becomes a WebSocket. It deletes itself.
class HttpConnection : public QObject
{
    Q_OBJECT

public:
    HttpConnection(QTcpSocket *socket, HttpHandler &handler, QObject *parent);

    /// Replies at once, whatever the request, and closes.
    void turnAway(const HttpResponse &response);
    void abort();
    /// Whether it still holds a socket, if only to get rid of a last reply.
    bool isOpen() const;
    bool isRemote() const { return isOpen() && !m_socket->peerAddress().isLoopback(); }
    /// Since it was opened or last answered.
    std::chrono::milliseconds idleTime() const;

private:
    enum class Phase { Head, Body, Waiting, Upgrading, Closing };

    bool isClosing() const { return m_phase == Phase::Closing; }
    void read();
    bool readHead();
    bool readBody();
    void send(const HttpResponse &response);
    void resume();
    void upgrade();

    QPointer<QTcpSocket> m_socket; ///< A handshake takes it away, whether it succeeds or fails.
    HttpHandler &m_handler;
    Phase m_phase = Phase::Head;
    std::unique_ptr<HttpParser> m_parser;
    HttpRequest m_request;
    QTimer m_deadline;
    bool m_isHeld = false;
    QElapsedTimer m_idle;
};

} // namespace hud

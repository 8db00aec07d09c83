#include "httpconnection.h"

#include "backlog.h"
#include "protocol/contract.h"
#include "textfragments.h"

#include <QWebSocket>
#include <QWebSocketServer>

namespace hud {
namespace {

/// For a whole request, and for the wait until the next one. Games post at least once a minute.
constexpr auto RequestDeadline = 75s;
constexpr auto ClosingDeadline = 2s;
constexpr qint64 BodyReadBytes = qint64(256) * 1024;

QStringList requestedSubprotocols(const HttpRequest &request)
{
    QStringList names;
    for (const QByteArray &name : request.headers.value("sec-websocket-protocol").split(','))
        names.append(QString::fromLatin1(name.trimmed()));
    names.removeAll(QString());
    return names;
}

} // namespace

HttpConnection::HttpConnection(QTcpSocket *socket, HttpHandler &handler, QObject *parent)
    : QObject(parent)
    , m_socket(socket)
    , m_handler(handler)
{
    socket->setParent(this);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setReadBufferSize(BodyReadBytes);
    connect(socket, &QTcpSocket::readyRead, this, &HttpConnection::read);
    connect(socket, &QTcpSocket::bytesWritten, this, &HttpConnection::read);
    // What a peer has sent is taken in, even if it does not wait to be let through.
    connect(socket, &QTcpSocket::disconnected, this, [this] {
        if (!m_isHeld)
            deleteLater();
    });
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, &HttpConnection::abort);
    m_deadline.start(RequestDeadline);
    m_idle.start();
    // A socket that had to wait for its place has had its say already, or has even gone.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (!isOpen())
                deleteLater();
            else if (m_phase == Phase::Head)
                read();
        },
        Qt::QueuedConnection);
}

void HttpConnection::turnAway(const HttpResponse &response)
{
    // Closing with a body unread would reset the connection and lose the reply, so the peer is
    // given a moment to finish sending and to close first.
    m_phase = Phase::Closing;
    m_socket->write(response.serialize(false));
    m_deadline.start(ClosingDeadline);
    m_socket->skip(m_socket->bytesAvailable());
}

void HttpConnection::abort()
{
    if (m_socket)
        m_socket->abort();
    m_phase = Phase::Closing;
    deleteLater();
}

bool HttpConnection::isOpen() const
{
    return m_socket && m_socket->state() != QAbstractSocket::UnconnectedState;
}

std::chrono::milliseconds HttpConnection::idleTime() const
{
    return std::chrono::milliseconds(m_isHeld ? 0 : m_idle.elapsed());
}

void HttpConnection::read()
{
    if (m_phase == Phase::Closing)
        m_socket->skip(m_socket->bytesAvailable());
    // A peer that does not read its replies gets no more until it does.
    while (m_socket->bytesToWrite() < limits::MessageBytes
           && ((m_phase == Phase::Head && readHead()) || (m_phase == Phase::Body && readBody()))) {
    }
    // Qt drops what is unsent once a peer has shut its sending side, as netcat does.
    if (m_socket->bytesToWrite() > 0)
        m_socket->flush();
}

bool HttpConnection::readHead()
{
    // Many clients end a body with a line break that they have not counted (RFC 9112, 2.2).
    for (char next = 0; m_socket->peek(&next, 1) == 1 && (next == '\r' || next == '\n');)
        m_socket->skip(1);
    // Only peeked at, because QWebSocketServer has to read an upgrade's head for itself.
    const QByteArray bytes = m_socket->peek(HttpParser::MostHeadBytes + 1);
    if (bytes.isEmpty())
        return false;
    m_parser = std::make_unique<HttpParser>();
    const qsizetype used = m_parser->put(bytes);
    if (!m_parser->failure() && !m_parser->hasHead())
        return false;

    m_request = m_parser->head();
    m_request.peer = m_socket->peerAddress();
    if (m_parser->failure()) {
        turnAway(m_handler.turnDown(m_request, *m_parser->failure()));
        return false;
    }
    if (const std::optional<HttpResponse> refusal = m_handler.screen(m_request)) {
        turnAway(*refusal);
        return false;
    }
    if (m_request.isUpgrade) {
        upgrade();
        return false;
    }
    m_socket->skip(used);
    if (m_request.headers.value("expect").toLower() == "100-continue")
        m_socket->write("HTTP/1.1 100 Continue\r\n\r\n");
    m_phase = Phase::Body;
    return true;
}

bool HttpConnection::readBody()
{
    m_isHeld = m_isHeld || m_handler.holdsBack(m_request, this, [this] { resume(); });
    if (m_isHeld) {
        m_deadline.stop();
        return false;
    }
    while (!m_parser->isDone()) {
        const QByteArray bytes = m_socket->peek(BodyReadBytes);
        const qsizetype used = bytes.isEmpty() ? 0 : m_parser->put(bytes);
        if (m_parser->failure())
            turnAway(m_handler.turnDown(m_request, *m_parser->failure()));
        if (isClosing() || used == 0)
            return false;
        m_socket->skip(used);
    }
    m_request.body = m_parser->body();
    m_parser.reset();
    m_phase = Phase::Waiting;
    const auto sendLater = [this](const HttpResponse &response) {
        if (isClosing())
            return;
        m_socket->setReadBufferSize(BodyReadBytes);
        send(response);
        resume();
    };
    m_isHeld = true;
    if (m_handler.respondsLater(m_request, this, sendLater)) {
        // Qt closes as soon as it reads that the peer has shut its sending side, which would lose
        // the reply. It reads nothing into a full buffer, and a line break before a head is
        // skipped.
        m_socket->setReadBufferSize(1);
        m_socket->ungetChar('\n');
        return false;
    }
    m_isHeld = false;
    send(m_handler.respond(m_request));
    return true;
}

void HttpConnection::send(const HttpResponse &response)
{
    const HttpRequest request = std::exchange(m_request, {});
    m_socket->write(response.serialize(request.keepsAlive, request.method != "HEAD"));
    shareBacklog(*m_socket);
    m_deadline.start(RequestDeadline);
    m_idle.start();
    m_phase = request.keepsAlive ? Phase::Head : Phase::Closing;
    if (isClosing())
        m_socket->disconnectFromHost();
}

void HttpConnection::resume()
{
    m_isHeld = false;
    m_deadline.start(RequestDeadline);
    read();
    if (!m_isHeld && !isOpen())
        deleteLater();
}

void HttpConnection::upgrade()
{
    m_phase = Phase::Upgrading;
    m_deadline.start(ClosingDeadline);
    m_socket->disconnect(this);
    m_socket->setReadBufferSize(0);

    // A server for each handshake, since browsers hang up unless their own subprotocol is echoed.
    auto *server = new QWebSocketServer({}, QWebSocketServer::NonSecureMode, this);
    server->setSupportedSubprotocols(requestedSubprotocols(m_request).mid(0, 1));
    auto *fragments = m_handler.takesMessages(m_request) ? new TextFragments(m_socket) : nullptr;
    connect(server, &QWebSocketServer::newConnection, this, [this, server, fragments] {
        QWebSocket *socket = server->nextPendingConnection();
        if (fragments)
            fragments->start(*socket);
        std::exchange(m_socket, nullptr)->setParent(socket);
        m_phase = Phase::Closing;
        m_deadline.stop();
        if (socket->isValid())
            m_handler.adopt(m_request, socket);
        deleteLater();
    });
    server->handleConnection(m_socket);
}

} // namespace hud

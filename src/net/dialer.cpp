#include "dialer.h"

#include "keepalive.h"
#include "routes.h"
#include "websockets.h"

#include <QNetworkProxy>

namespace hud {
namespace {

constexpr auto AnswerDeadline = 5s;
/// A tunnel or a proxy can stay up when the peer behind it has gone, which only a ping finds out.
constexpr auto PingInterval = 10s;

} // namespace

Dialer::Dialer(QUrl url, LiveState &liveState, QObject *parent)
    : Input(parent)
    , m_url(std::move(url))
    , m_liveState(liveState)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_socket)
            hangUp(tr("no answer"));
        else
            dial();
    });
    m_timer.start(0ms);
    setStatus({publicText(m_url)});
}

Dialer::~Dialer()
{
    if (m_socket) {
        m_socket->disconnect(this);
        m_socket->abort(); // So that its sources go stale.
    }
}

std::chrono::milliseconds Dialer::backoff(int failures)
{
    return std::min<std::chrono::milliseconds>(100ms * (1 << std::min(failures, 5)), 2s);
}

void Dialer::dial()
{
    m_socket = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
    m_socket->setProxy(QNetworkProxy::NoProxy);
    limitIncoming(*m_socket);
    m_socket->setReadBufferSize(HttpParser::MostHeadBytes); // For an answer that never ends.
    connect(m_socket, &QWebSocket::connected, this, [this] {
        m_timer.stop();
        m_socket->setReadBufferSize(0); // Qt reads no frame until it holds all of it.
        auto *keepAlive = new KeepAlive(m_socket);
        connect(keepAlive, &KeepAlive::lost, this, [this] {
            if (m_socket)
                hangUp(tr("no answer"));
        });
        keepAlive->keepPinging(PingInterval);
        receivePushes(m_socket, m_liveState);
        setStatus({publicText(m_url), true});
    });
    // Only data proves the peer well: one that accepts and hangs up at once is still backed off
    // from.
    connect(m_socket, &QWebSocket::textMessageReceived, this, [this] { m_failures = 0; });
    connect(m_socket, &QWebSocket::binaryMessageReceived, this, [this] { m_failures = 0; });
    // Queued, so that the socket has finished its own handling and knows why it failed.
    connect(
        m_socket, &QWebSocket::stateChanged, this,
        [this, socket = m_socket](QAbstractSocket::SocketState state) {
            if (socket == m_socket && state == QAbstractSocket::UnconnectedState)
                hangUp(whyClosed(*socket));
        },
        Qt::QueuedConnection);

    QNetworkRequest request(m_url);
    request.setRawHeader(InstanceHeader.toByteArray(), instanceId());
    m_timer.start(AnswerDeadline);
    m_socket->open(request);
}

void Dialer::hangUp(const QString &reason)
{
    QWebSocket *socket = std::exchange(m_socket, nullptr);
    socket->disconnect(this);
    socket->abort();
    socket->deleteLater();
    setStatus({publicText(m_url), false, tr("Waiting for %1: %2").arg(publicText(m_url), reason)});
    m_timer.start(backoff(m_failures));
    m_failures = std::min(m_failures + 1, 100);
}

} // namespace hud

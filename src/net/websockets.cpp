#include "websockets.h"

#include "backlog.h"
#include "pushqueue.h"
#include "tokens.h"

#include <QLoggingCategory>
#include <QPointer>
#include <QTcpSocket>
#include <QTimer>
#include <QUrlQuery>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace hud {
namespace {

Q_LOGGING_CATEGORY(relayLog, "hudscope.relay")

/// A sender that never reads gets no replies beyond this.
constexpr qint64 MostUnreadReplyBytes = limits::MessageBytes;
/// A relay client that falls this far behind is dropped; it gets a new snapshot when it redials.
constexpr qint64 MostUnreadRelayBytes = 4 * limits::MessageBytes;
[[maybe_unused]] constexpr qsizetype MostDrains = 32;

/// Qt closes with the rest of a refused frame unread. That resets the connection, and the peer
/// never sees the close code, so a second handle keeps reading until the peer has closed too.
void drainAfterClose([[maybe_unused]] const QWebSocket &socket)
{
#ifdef Q_OS_UNIX
    const QObject *owner = socket.parent();
    if (owner && owner->findChildren<QTcpSocket *>(Qt::FindDirectChildrenOnly).size() >= MostDrains)
        return;
    const auto *closing = socket.findChild<QTcpSocket *>();
    const int handle = closing ? fcntl(int(closing->socketDescriptor()), F_DUPFD_CLOEXEC, 0) : -1;
    if (handle < 0)
        return;
    auto *drain = new QTcpSocket(socket.parent());
    if (drain->setSocketDescriptor(handle))
        shutdown(handle, SHUT_WR);
    else
        close(handle);
    QObject::connect(drain, &QTcpSocket::readyRead, drain,
                     [drain] { drain->skip(drain->bytesAvailable()); });
    QObject::connect(drain, &QTcpSocket::disconnected, drain, &QObject::deleteLater);
    QTimer::singleShot(5s, drain, &QObject::deleteLater);
#endif
}

/// QWebSocket cannot be paused, but it reads no frame that does not fit its buffer.
void setPaused(QWebSocket &socket, bool isPaused)
{
    socket.setReadBufferSize(isPaused ? 1 : 0);
    // Or it would close for a frame that stops halfway, or for a ping with no answer.
    for (QTimer *timer : socket.findChildren<QTimer *>())
        timer->blockSignals(isPaused);
}

void acknowledge(QWebSocket &socket, const Receipt &receipt, bool withWarnings)
{
    const auto reply = [&](const QByteArray &text) {
        if (socket.bytesToWrite() < MostUnreadReplyBytes)
            socket.sendTextMessage(QString::fromUtf8(text));
    };
    for (const Receipt::Remark &error : receipt.errors)
        reply(compactJson(remarkToJson(error, "error"_L1)));
    for (const Receipt::Remark &warning : receipt.warnings) {
        if (withWarnings)
            reply(compactJson(remarkToJson(warning, "warning"_L1)));
    }
    for (qsizetype i = 0; i < receipt.pings; ++i)
        reply(R"({"type":"pong"})"_ba);
}

} // namespace

void limitIncoming(QWebSocket &socket)
{
    socket.setMaxAllowedIncomingFrameSize(limits::MessageBytes);
    socket.setMaxAllowedIncomingMessageSize(limits::MessageBytes);
    QObject::connect(
        &socket, &QWebSocket::aboutToClose, &socket,
        [&socket] {
            if (socket.closeCode() > QWebSocketProtocol::CloseCodeGoingAway)
                drainAfterClose(socket);
        },
        Qt::SingleShotConnection);
}

QString whyClosed(const QWebSocket &socket)
{
    if (socket.errorString() != QIODevice::tr("Unknown error"))
        return socket.errorString();
    return socket.closeReason().isEmpty() ? u"the connection was closed"_s : socket.closeReason();
}

std::optional<QUrl> parseWebSocketUrl(const QString &text)
{
    const QUrl url(text, QUrl::StrictMode);
    const bool fits = url.isValid() && !url.host().isEmpty()
                      && (url.scheme() == "ws"_L1 || url.scheme() == "wss"_L1);
    return fits ? std::optional(url) : std::nullopt;
}

QByteArray tokenIn(const QUrl &url)
{
    const QByteArray token = QUrlQuery(url).queryItemValue(u"token"_s).toUtf8();
    return token.size() >= ShortestToken ? token : QByteArray();
}

QJsonObject remarkToJson(const Receipt::Remark &remark, QLatin1StringView type)
{
    return {{u"type"_s, type},
            {u"index"_s, remark.index},
            {u"path"_s, remark.why.path},
            {u"message"_s, remark.why.message}};
}

void receivePushes(QWebSocket *socket, LiveState &liveState, bool isReplay, const FrameTaker &take)
{
    Sender sender = liveState.openConnection();
    sender.isReplay = isReplay;
    auto *queue = new PushQueue(liveState, sender);
    const auto answer = [socket, queue](const Receipt &receipt) {
        acknowledge(*socket, receipt, queue->sender().wantsWarnings);
    };
    QObject::connect(queue, &PushQueue::taken, socket, answer);
    const auto receive = [socket, queue, answer, take](const QByteArray &frame) {
        // Qt measures the earlier fragments of a text in characters.
        if (frame.size() > limits::MessageBytes)
            socket->close(QWebSocketProtocol::CloseCodeTooMuchData);
        else if (take)
            answer(take(queue->sender(), frame));
        else
            queue->add(frame);
    };
    const auto followHold = [socket, queue = QPointer(queue), &liveState] {
        setPaused(*socket, liveState.areSendersHeld() || (queue && queue->isBusy()));
    };
    QObject::connect(&liveState, &LiveState::sendersHeldChanged, socket, followHold);
    QObject::connect(queue, &PushQueue::busyChanged, socket, followHold);
    followHold();
    // Newer Qt goes on reading a socket that has been closed, as for a revoked token.
    QObject::connect(socket, &QWebSocket::aboutToClose, queue, [socket, queue] {
        QObject::disconnect(socket, &QWebSocket::binaryMessageReceived, queue, nullptr);
        QObject::disconnect(socket, &QWebSocket::textMessageReceived, queue, nullptr);
    });
    QObject::connect(socket, &QWebSocket::binaryMessageReceived, queue, receive);
    QObject::connect(socket, &QWebSocket::textMessageReceived, queue,
                     [receive](const QString &frame) { receive(frame.toUtf8()); });
    // Queued, because a socket can close in the middle of an entry that is being committed.
    QObject::connect(socket, &QWebSocket::disconnected, queue, &PushQueue::finish,
                     Qt::QueuedConnection);
}

void relayTo(QWebSocket *socket, LiveState &liveState)
{
    for (const Entry &entry :
         snapshotEntries({liveState.state().sources, {}}, liveState.now(), limits::MessageBytes)) {
        if (entry.message())
            socket->sendTextMessage(QString::fromUtf8(entry.json));
    }

    shareBacklog(*socket);
    const qint64 mostUnread = socket->bytesToWrite() + MostUnreadRelayBytes;
    QObject::connect(&liveState, &LiveState::committed, socket,
                     [socket, &liveState, mostUnread](const Entry &entry) {
                         if (!socket->isValid())
                             return;
                         if (socket->bytesToWrite() > mostUnread) {
                             qCWarning(relayLog) << "dropped a relay client that stopped reading";
                             socket->abort();
                             return;
                         }
                         for (const QByteArray &message :
                              forwardedMessages(entry, liveState.state()))
                             socket->sendTextMessage(QString::fromUtf8(message));
                         shareBacklog(*socket);
                     });
}

} // namespace hud

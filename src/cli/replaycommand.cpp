#include "commands.h"

#include "net/websockets.h"
#include "protocol/json.h"
#include "recording/pacer.h"

#include <QEventLoop>
#include <QNetworkProxy>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

int runReplay(const Invocation &call)
{
    const QUrl url = call.webSocketUrl(u"to"_s, call.required(u"to"_s));
    const double speed = call.number(u"speed"_s, 0.001, 1000000).value_or(1);
    const hud::InputFile input = call.input();
    RowWarnings(input).requireUsableLine();

    QString failure;
    bool hasStarted = false;
    bool isFinished = false;
    QEventLoop loop;
    hud::Pacer pacer(input, speed);
    QTimer deadline;
    QWebSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    hud::limitIncoming(socket);

    const auto fail = [&](const QString &why) {
        if (loop.isRunning() && failure.isEmpty())
            failure = (hasStarted ? u"lost %1 before the end: %2"_s : u"cannot connect to %1: %2"_s)
                          .arg(hud::publicText(url), why);
        loop.quit();
    };
    QObject::connect(&deadline, &QTimer::timeout, &loop, [&] { fail(u"no answer"_s); });
    QObject::connect(&socket, &QWebSocket::connected, &loop, [&] {
        hasStarted = true;
        deadline.stop();
        pacer.start();
    });
    // Queued, so that the socket knows by then why it failed.
    QObject::connect(
        &socket, &QWebSocket::stateChanged, &loop,
        [&](QAbstractSocket::SocketState state) {
            if (state == QAbstractSocket::UnconnectedState)
                isFinished ? loop.quit() : fail(hud::whyClosed(socket));
        },
        Qt::QueuedConnection);

    // A slow receiver holds the file up, rather than have it pile up in memory.
    const auto holdIfBehind = [&] {
        pacer.setHeld(socket.bytesToWrite() > hud::limits::MessageBytes);
    };
    QObject::connect(&socket, &QWebSocket::bytesWritten, &loop, holdIfBehind);
    QObject::connect(&pacer, &hud::Pacer::due, &loop, [&](const QByteArray &message) {
        socket.sendTextMessage(QString::fromUtf8(message));
        holdIfBehind();
    });
    QObject::connect(&pacer, &hud::Pacer::skipped, &loop, printWarning);
    QObject::connect(&socket, &QWebSocket::textMessageReceived, &loop, [&](const QString &text) {
        const QJsonObject reply = hud::jsonObject(text.toUtf8());
        if (reply["type"_L1] == "error"_L1) {
            printWarning(u"%1 refused a message: %2"_s.arg(
                hud::publicText(url),
                hud::Complaint{reply["path"_L1].toString(), reply["message"_L1].toString()}
                    .text()));
        }
    });

    // The answer to a WebSocket ping shows that all before it was read; closing sooner could lose
    // some.
    QObject::connect(&pacer, &hud::Pacer::finished, &loop, [&] {
        socket.ping();
        deadline.start(30s);
    });
    QObject::connect(&socket, &QWebSocket::pong, &loop, [&] {
        isFinished = deadline.isActive();
        if (isFinished)
            socket.close();
    });

    deadline.start(10s);
    QNetworkRequest request(url);
    request.setRawHeader(hud::ReplayHeader.toByteArray(), "1");
    socket.open(request);
    loop.exec();
    socket.disconnect(&loop);
    if (!failure.isEmpty())
        throw hud::FileError(failure);
    input.requireWhole();
    return Success;
}

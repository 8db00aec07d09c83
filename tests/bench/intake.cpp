#include "intake.h"

#include "history/journal.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QProcess>
#include <QTcpSocket>
#include <QTemporaryDir>
#include <QWebSocket>
#include <QWebSocketServer>

#include <cstdio>

using namespace Qt::StringLiterals;

namespace {

constexpr int Updates = 500000;
constexpr int Runs = 5;
constexpr int Patience = 120000;
constexpr QByteArrayView Ping(R"({"type":"ping"})");

QByteArray frameOf(const QByteArray &text)
{
    const QByteArray mask = "mask";
    QByteArray frame = "\x81" + QByteArray(1, char(0x80 | text.size())) + mask;
    for (qsizetype i = 0; i < text.size(); ++i)
        frame += char(text.at(i) ^ mask.at(i % 4));
    return frame;
}

/// Framed in advance, so that the sender takes little from the two programs that are measured.
QByteArray framedUpdates(const QByteArray &pattern)
{
    QByteArray frames;
    for (int i = 0; i < Updates; ++i) {
        frames += frameOf(QByteArray(pattern)
                              .replace('@', QByteArray::number(i % 10))
                              .replace('#', QByteArray::number(100 + i % 887)));
    }
    return frames + frameOf(Ping.toByteArray());
}

void await(QIODevice &device, QByteArrayView text, QByteArray &received)
{
    while (!received.contains(text)) {
        if (!device.waitForReadyRead(Patience))
            throw hud::FileError(u"no answer: %1"_s.arg(device.errorString()));
        received += device.readAll();
    }
}

double updatesPerSecond(const QString &program, const QStringList &arguments,
                        const QByteArray &frames)
{
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &folder : {u"CONFIG_HOME"_s, u"DATA_HOME"_s, u"CACHE_HOME"_s})
        environment.insert("XDG_"_L1 + folder, home.path());
    environment.insert(u"QT_QPA_PLATFORM"_s, u"offscreen"_s);
    environment.insert(u"QT_QUICK_BACKEND"_s, u"software"_s);
    QProcess server;
    server.setProcessEnvironment(environment);
    server.start(program, arguments);
    const auto stop = qScopeGuard([&] {
        server.kill();
        server.waitForFinished();
    });
    QByteArray greeting;
    await(server, "\n", greeting);

    QTcpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(QHostAddress::LocalHost, greeting.split(':').last().trimmed().toUShort());
    socket.write("GET /push HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
                 "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                 "Sec-WebSocket-Key: YmVuY2htYXJrIGNsaWVudA==\r\n\r\n");
    QByteArray replies;
    await(socket, "\r\n\r\n", replies);

    QElapsedTimer timer;
    timer.start();
    socket.write(frames);
    await(socket, "pong", replies);
    if (replies.contains("error"))
        throw hud::FileError(u"an update was refused"_s);
    return Updates / (double(timer.nsecsElapsed()) / 1e9);
}

double medianOf(QList<double> values)
{
    std::sort(values.begin(), values.end());
    return values.at(values.size() / 2);
}

} // namespace

void measureIntake()
{
    const QString dashboard = QCoreApplication::applicationDirPath() + "/hudscope"_L1;
    std::printf("small updates a second, medians of %d runs of %d\n", Runs, Updates);
    for (const char *pattern :
         {R"({"actor":"a@","attributes":{"Health":#,"MaxHealth":1000}})",
          R"({"actor":"a@","meters":[{"id":"m1","res":"hp","value":0.#}]})"}) {
        const QByteArray frames = framedUpdates(pattern);
        QList<double> bare;
        QList<double> own;
        QList<double> ratios;
        for (int run = 0; run < Runs; ++run) {
            bare << updatesPerSecond(QCoreApplication::applicationFilePath(), {u"--bare-server"_s},
                                     frames);
            own << updatesPerSecond(dashboard, {u"--port=0"_s}, frames);
            ratios << own.last() / bare.last();
        }
        std::printf("  %s\n    Hudscope %.0f, bare %.0f, %.2f times\n", pattern, medianOf(own),
                    medianOf(bare), medianOf(ratios));
    }
}

int runBareServer()
{
    QWebSocketServer server({}, QWebSocketServer::NonSecureMode);
    if (!server.listen(QHostAddress::LocalHost))
        return EXIT_FAILURE;
    QObject::connect(&server, &QWebSocketServer::newConnection, &server, [&server] {
        QWebSocket *socket = server.nextPendingConnection();
        QObject::connect(socket, &QWebSocket::textMessageReceived, socket,
                         [socket](const QString &text) {
                             if (!QJsonDocument::fromJson(text.toUtf8()).isObject())
                                 socket->sendTextMessage(u"error"_s);
                             else if (text.size() == Ping.size())
                                 socket->sendTextMessage(u"pong"_s);
                         });
    });
    std::printf("listening on 127.0.0.1:%d\n", server.serverPort());
    std::fflush(stdout);
    return QCoreApplication::exec();
}

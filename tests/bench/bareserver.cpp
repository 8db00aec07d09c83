// The baseline for a flood of updates: a server that only parses them, and answers a ping.

#include <QCoreApplication>
#include <QJsonDocument>
#include <QWebSocket>
#include <QWebSocketServer>

#include <cstdio>

using namespace Qt::StringLiterals;

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QWebSocketServer server({}, QWebSocketServer::NonSecureMode);
    if (!server.listen(QHostAddress::LocalHost))
        return EXIT_FAILURE;
    QObject::connect(&server, &QWebSocketServer::newConnection, &server, [&server] {
        QWebSocket *socket = server.nextPendingConnection();
        QObject::connect(socket, &QWebSocket::textMessageReceived, socket,
                         [socket](const QString &text) {
                             if (!QJsonDocument::fromJson(text.toUtf8()).isObject())
                                 socket->sendTextMessage(u"error"_s);
                             else if (text == R"({"type":"ping"})"_L1)
                                 socket->sendTextMessage(u"pong"_s);
                         });
    });
    std::printf("listening on 127.0.0.1:%d\n", server.serverPort());
    std::fflush(stdout);
    return QCoreApplication::exec();
}

#pragma once

#include "hub.h"

#include <QWebSocket>

namespace hud {

/// Caps frames and messages; Qt's own cap is 2 GiB.
void limitIncoming(QWebSocket &socket);

template<typename Slot>
void connectToError(QWebSocket *socket, const QObject *context, Slot slot)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    QObject::connect(socket, &QWebSocket::errorOccurred, context, slot);
#else
    QObject::connect(socket, qOverload<QAbstractSocket::SocketError>(&QWebSocket::error), context,
                     slot);
#endif
}

/// Why a socket is closed, also where Qt knows of no error.
QString whyClosed(const QWebSocket &socket);

/// An address without the parts that can hold a token, fit for a log or a screen.
QString publicText(const QUrl &url);

/// The token that an address carries, if it is long enough to be told from ordinary text.
QByteArray tokenIn(const QUrl &url);

QJsonObject errorToJson(const Receipt::Error &error);

/// Feeds an open socket's messages to the hub, and answers them, until it closes.
void receivePushes(QWebSocket *socket, Hub &hub);

/// Sends an open socket a snapshot of each source, then each message as it arrives.
void relayTo(QWebSocket *socket, Hub &hub);

} // namespace hud

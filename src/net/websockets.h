#pragma once

#include "feeds/origin.h"
#include "livestate.h"

#include <QWebSocket>

namespace hud {

/// In the request for a WebSocket, it says that a replay is going to be sent.
inline constexpr QByteArrayView ReplayHeader("x-hudscope-replay");

/// Caps frames and messages; Qt's own cap is 2 GiB.
void limitIncoming(QWebSocket &socket);

/// Why a socket is closed, also where Qt knows of no error.
QString whyClosed(const QWebSocket &socket);

/// Nothing unless the text is a `ws://` or `wss://` address.
std::optional<QUrl> parseWebSocketUrl(const QString &text);

/// The token that an address carries, if it is long enough to be told from ordinary text.
QByteArray tokenIn(const QUrl &url);

/// `type` is "error" or "warning".
QJsonObject remarkToJson(const Receipt::Remark &remark, QLatin1StringView type);

using FrameTaker = std::function<Receipt(Sender &, const QByteArray &)>;

/// Feeds an open socket's messages to the live state, and answers them, until it closes. With
/// `take`, that gets the frames instead.
void receivePushes(QWebSocket *socket, LiveState &liveState, bool isReplay = false,
                   const FrameTaker &take = {});

/// Sends an open socket a snapshot of each source, then each message as it arrives.
void relayTo(QWebSocket *socket, LiveState &liveState);

} // namespace hud

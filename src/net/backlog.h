#pragma once

class QTcpSocket;
class QWebSocket;

namespace hud {

/// To be called after sending a viewer something. Each viewer's unsent bytes have their own limit,
/// but a hundred viewers of a large state would still exhaust memory. So while this thread's hold
/// more than 128 MiB together, this drops the other one that has been behind longest.
void shareBacklog(QTcpSocket &socket);
void shareBacklog(QWebSocket &socket);

} // namespace hud

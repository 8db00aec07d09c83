#include "textfragments.h"

#include <QTcpSocket>
#include <QWebSocket>

namespace hud {
namespace {

constexpr char FirstTextFragment = 0x01;
constexpr char FirstBinaryFragment = 0x02;
constexpr qsizetype MostPeekedBytes = 512;

/// The socket's next byte begins a frame. Returns whether that still holds once Qt has read all
/// that is there.
bool relabelNextMessage(QTcpSocket &tcp)
{
    const QByteArray bytes = tcp.peek(MostPeekedBytes);
    // Qt gives no signal for a ping, so one that comes first is stepped over here.
    qsizetype start = 0;
    while (start + 1 < bytes.size() && (bytes[start] & 0x08) != 0) {
        const bool isMasked = (bytes[start + 1] & 0x80) != 0;
        start += 2 + (isMasked ? 4 : 0) + (bytes[start + 1] & 0x7F);
    }
    if (start >= bytes.size() || bytes[start] != FirstTextFragment)
        return start == tcp.bytesAvailable();
    tcp.skip(start + 1);
    tcp.ungetChar(FirstBinaryFragment);
    for (qsizetype i = start - 1; i >= 0; --i)
        tcp.ungetChar(bytes[i]);
    return false;
}

} // namespace

void takeTextFragmentsAsBinary(QWebSocket &socket)
{
    auto *tcp = socket.findChild<QTcpSocket *>();
    const auto isBetweenMessages = std::make_shared<bool>(true);
    const auto look = [tcp, isBetweenMessages] {
        *isBetweenMessages = tcp->isOpen() && relabelNextMessage(*tcp);
    };
    look();
    QObject::connect(&socket, &QWebSocket::textMessageReceived, tcp, look);
    QObject::connect(&socket, &QWebSocket::binaryMessageReceived, tcp, look);
    // Qt's own connection to this is queued, so it comes afterwards.
    QObject::connect(tcp, &QTcpSocket::readyRead, tcp, [look, isBetweenMessages] {
        if (*isBetweenMessages)
            look();
    });
}

} // namespace hud

#include "textfragments.h"

#include <QTcpSocket>
#include <QWebSocket>

namespace hud {
namespace {

constexpr char FirstTextFragment = 0x01;
constexpr char FirstBinaryFragment = 0x02;
constexpr char WholeText = '\x81';
constexpr char WholeBinary = '\x82';
constexpr qsizetype MostPeekedBytes = 512;

} // namespace

TextFragments::TextFragments(QTcpSocket *tcp)
    : QObject(tcp)
    , m_tcp(tcp)
{
    connect(tcp, &QTcpSocket::readyRead, this, [this] {
        if (m_isBetweenMessages)
            relabelNextMessage();
    });
}

void TextFragments::start(const QWebSocket &socket)
{
    connect(&socket, &QWebSocket::textMessageReceived, this, &TextFragments::relabelNextMessage);
    connect(&socket, &QWebSocket::binaryMessageReceived, this, &TextFragments::relabelNextMessage);
    relabelNextMessage();
}

/// The socket's next byte begins a frame.
void TextFragments::relabelNextMessage()
{
    if (!m_tcp->isOpen())
        return;
    // Nearly every message is one whole frame, and its first byte says so.
    if (char first = 0;
        m_tcp->peek(&first, 1) == 1 && (first == WholeText || first == WholeBinary)) {
        m_isBetweenMessages = false;
        return;
    }
    const QByteArray bytes = m_tcp->peek(MostPeekedBytes);
    // Qt gives no signal for a ping, so one that comes first is stepped over here.
    qsizetype start = 0;
    while (start + 1 < bytes.size() && (bytes[start] & 0x08) != 0) {
        const bool isMasked = (bytes[start + 1] & 0x80) != 0;
        start += 2 + (isMasked ? 4 : 0) + (bytes[start + 1] & 0x7F);
    }
    m_isBetweenMessages = start == m_tcp->bytesAvailable();
    if (start >= bytes.size() || bytes[start] != FirstTextFragment)
        return;
    m_tcp->skip(start + 1);
    m_tcp->ungetChar(FirstBinaryFragment);
    for (qsizetype i = start - 1; i >= 0; --i)
        m_tcp->ungetChar(bytes[i]);
}

} // namespace hud

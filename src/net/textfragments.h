#pragma once

#include <QObject>

class QTcpSocket;
class QWebSocket;

namespace hud {

/// Qt 6.4 decodes each fragment of a text message alone, and so closes a socket whose fragment ends
/// inside a character, which RFC 6455 allows. This relabels a fragmented text as binary just before
/// Qt reads it.
class TextFragments : public QObject
{
    Q_OBJECT

public:
    /// Before the handshake, so that it hears of new bytes before the QWebSocket does. A dialled
    /// socket cannot be reached that early.
    explicit TextFragments(QTcpSocket *tcp);

    /// As soon as the handshake is done.
    void start(const QWebSocket &socket);

private:
    void relabelNextMessage();

    QTcpSocket *m_tcp;
    bool m_isBetweenMessages = false; ///< Once Qt has read all that has come so far.
};

} // namespace hud

#pragma once

class QWebSocket;

namespace hud {

/// Qt decodes each fragment of a text message alone, and so closes a socket whose fragment ends
/// inside a character, which RFC 6455 allows. This relabels a fragmented text as binary just before
/// Qt reads it. The socket must be open, and not have read any frame yet.
void takeTextFragmentsAsBinary(QWebSocket &socket);

} // namespace hud

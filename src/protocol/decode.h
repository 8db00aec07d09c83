#pragma once

#include "field.h"

namespace hud {

/// Reads one message, apart from its `source`, which depends on those before it. It fills in a new
/// `message` where that lies, since one is large to move. Throws DecodeError.
void decodeMessage(const Field &root, Message &message);

/// Likewise, the fields of an update that describe an actor.
void decodeUpdate(const Field &root, Update &update, Remarks &remarks);
Hello decodeHello(const Field &root, Remarks &remarks);

} // namespace hud

#pragma once

#include "field.h"

namespace hud {

/// Reads one message, apart from its `source`, which depends on those before it.
/// Throws DecodeError.
Message decodeMessage(const Field &root);

/// The fields of an update that describe an actor.
Update decodeUpdate(const Field &root, QList<Complaint> &unknownNames);
Hello decodeHello(const Field &root, QList<Complaint> &unknownNames);

} // namespace hud

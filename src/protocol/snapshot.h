#pragma once

#include "contract.h"
#include "field.h"

namespace hud {

/// The `snapshot` messages that recreate a source exactly as it is at `now`: one, unless the source
/// is too big for the limit on a message. An actor is divided only if it would not fit `lineBytes`.
QList<QJsonObject> encodeSnapshot(const Source &source, Moment now,
                                  qsizetype lineBytes = limits::MessageBytes);

/// Throws DecodeError.
Snapshot decodeSnapshot(const Field &root, Remarks &remarks);

} // namespace hud

#pragma once

#include "field.h"

namespace hud {

/// The `snapshot` messages that recreate a source exactly as it is at `now`: one, unless the source
/// is too big for the limit on a message.
QList<QJsonObject> encodeSnapshot(const Source &source, Moment now);

/// Throws DecodeError.
Snapshot decodeSnapshot(const Field &root);

} // namespace hud

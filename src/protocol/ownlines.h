#pragma once

#include "entry.h"
#include "field.h"

// The lines of a recording that are not messages.
namespace hud {

bool isOwnLineType(const QString &type);

/// Fills in the entry and returns true, if the line is of such a type. Throws DecodeError.
bool decodeOwnLine(const Field &root, Entry &entry);

QJsonObject encodeOwnLine(const Entry &entry);

} // namespace hud

#pragma once

#include "field.h"

namespace hud {

/// Objects and lists become parts, such as `Position.x` and `Pips.1`. Throws DecodeError.
AttributeUpdate readAttributes(const Field &attributes);
void mergeAttributes(Attributes &attributes, const AttributeUpdate &update);

QJsonObject writeNumbers(const Attributes &attributes);
QJsonObject writeTexts(const Attributes &attributes);

} // namespace hud

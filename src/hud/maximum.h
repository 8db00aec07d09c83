#pragma once

#include "basics.h"

namespace hud {

/// What a game may call an attribute's maximum, the likeliest first.
inline QStringList likelyMaximumNames(const QString &attribute)
{
    const QString last = lastPart(attribute);
    const QString set = attribute.chopped(last.size());
    return {set + "Max"_L1 + last, attribute + "Max"_L1, set + "max_"_L1 + last,
            attribute + "_max"_L1};
}

} // namespace hud

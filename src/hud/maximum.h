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

/// The attribute whose maximum has this name, if that is one of the above.
inline QString boundedBy(const QString &maximum)
{
    if (!maximum.contains(u'x', Qt::CaseInsensitive))
        return {}; // As for most, and with nothing allocated.
    const QString last = lastPart(maximum);
    if (last.startsWith("max"_L1, Qt::CaseInsensitive))
        return maximum.chopped(last.size()) + last.mid(last.mid(3, 1) == u'_' ? 4 : 3);
    if (last.endsWith("max"_L1, Qt::CaseInsensitive))
        return maximum.chopped(last.chopped(3).endsWith(u'_') ? 4 : 3);
    return {};
}

} // namespace hud

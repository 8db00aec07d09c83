#pragma once

#include "timed.h"

namespace hud {

/// One active effect, shown or not.
struct Effect : Timed
{
    QString id;
    QStringList tags;
    int stacks = 1;
    bool inhibited = false;

    QString firstTag() const { return tags.value(0); }

    bool operator==(const Effect &) const = default;
};

} // namespace hud

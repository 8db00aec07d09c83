#include "effect.h"

#include <QMap>

namespace hud {

QStringList switchedTags(const QList<Effect> &a, const QList<Effect> &b)
{
    if (a.isSharedWith(b))
        return {};
    const auto areAlike = [](const Effect &x, const Effect &y) {
        return x.inhibited == y.inhibited && x.firstTag() == y.firstTag();
    };
    // Where each is active: 1 for the first list, 2 for the second.
    QMap<QString, int> sides;
    for (const std::span<const Effect> part : differingParts(a, b, areAlike)) {
        for (const Effect &effect : part)
            sides.insert(effect.firstTag(), 0);
    }
    for (const auto &[list, side] : {std::pair(&a, 1), std::pair(&b, 2)}) {
        for (const Effect &effect : *list) {
            if (const auto found = sides.find(effect.firstTag());
                found != sides.end() && !effect.inhibited)
                *found |= side;
        }
    }
    QStringList tags;
    for (const auto &[tag, side] : std::as_const(sides).asKeyValueRange()) {
        if (side == 1 || side == 2)
            tags.append(tag);
    }
    return tags;
}

} // namespace hud

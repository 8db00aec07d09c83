#pragma once

#include "timed.h"

#include <array>
#include <span>

namespace hud {

/// One active effect, shown or not.
struct Effect : Timed
{
    QString id;
    QStringList tags;
    int stacks = 1;
    bool inhibited = false;

    const QString &firstTag() const
    {
        static const QString none;
        return tags.isEmpty() ? none : tags.first();
    }

    bool operator==(const Effect &) const = default;
};

/// What is left of two lists without the items at their ends that `areSame` finds alike. A game
/// sends the whole list for each change, so this is mostly one item or none.
template<typename AreSame>
std::array<std::span<const Effect>, 2> differingParts(const QList<Effect> &a,
                                                      const QList<Effect> &b, AreSame areSame)
{
    const auto [firstA, firstB] = std::mismatch(a.begin(), a.end(), b.begin(), b.end(), areSame);
    const auto [lastA, lastB] = std::mismatch(a.rbegin(), std::reverse_iterator(firstA), b.rbegin(),
                                              std::reverse_iterator(firstB), areSame);
    return {std::span(a.constData() + (firstA - a.begin()), size_t(lastA.base() - firstA)),
            std::span(b.constData() + (firstB - b.begin()), size_t(lastB.base() - firstB))};
}

/// The first tags that are active in one list and not in the other, sorted.
QStringList switchedTags(const QList<Effect> &a, const QList<Effect> &b);

} // namespace hud

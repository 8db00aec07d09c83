#pragma once

#include "timed.h"

#include <QSet>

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

/// The first tags of the effects that may differ between two lists. A game sends the whole list for
/// each change, so the ends that `areSame` finds alike are skipped, which mostly leaves one or
/// none.
template<typename AreSame>
QSet<QString> touchedTags(const QList<Effect> &a, const QList<Effect> &b, AreSame areSame)
{
    if (a.isSharedWith(b))
        return {};
    const auto [firstA, firstB] = std::mismatch(a.begin(), a.end(), b.begin(), b.end(), areSame);
    const auto [lastA, lastB] = std::mismatch(a.rbegin(), std::reverse_iterator(firstA), b.rbegin(),
                                              std::reverse_iterator(firstB), areSame);
    QSet<QString> tags;
    const auto add = [&tags](const Effect &effect) { tags.insert(effect.firstTag()); };
    std::for_each(firstA, lastA.base(), add);
    std::for_each(firstB, lastB.base(), add);
    return tags;
}

/// The first tags that are active in one list and not in the other, sorted.
QStringList switchedTags(const QList<Effect> &a, const QList<Effect> &b);

} // namespace hud

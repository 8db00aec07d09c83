#pragma once

#include "color.h"
#include "effect.h"
#include "effectui.h"
#include "hidden.h"

namespace hud {

/// One icon of the effect bar: all the effects that use one UI entry, merged.
struct EffectEntry
{
    EffectUi ui;
    qint64 stacks = 0;
    double start = 0;
    std::optional<double> remaining;
    std::optional<double> remainingFraction;
    std::optional<double> elapsed; ///< Only where the entry counts up and no end is known.

    QStringList effectIds;
    bool isCooldown = false;   ///< Of a slot, which is where a screen that has the slots shows it.
    std::optional<Rgba> color; ///< The user's, instead of its kind's.

    Paint paint() const;
    QString stacksText() const;
    QString remainingText() const;
    QString elapsedText() const;
    /// Whether it looks different as the clock runs.
    bool isCounting() const;

    bool operator==(const EffectEntry &) const = default;
};

struct EffectBar
{
    QList<EffectEntry> entries;
    QList<Hidden> hidden;

    bool operator==(const EffectBar &) const = default;
};

/// Filters effects by UI entry, merges and sorts them. Earlier tables win ties.
EffectBar buildEntries(const QList<Effect> &effects, std::span<const EffectUiTable> tables,
                       double now);

} // namespace hud

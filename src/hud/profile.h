#pragma once

#include "bars.h"
#include "effectui.h"

#include <QSet>

namespace hud {

/// The parent of the console's example effects, which no game uses.
inline constexpr QLatin1StringView ExampleTagPrefix("Hudscope.Example.");

/// The user's side of the view. Each face has its own.
struct Profile
{
    EffectUiTable effectUi = exampleEffects(); ///< Comes before a source's entries.
    QList<BarSpec> bars;                       ///< The first layer of attribute bars.
    Moment countdownInterval = 250ms;
    QSet<QString> icons; ///< The names that can be drawn; any other gets a monogram.

    QString knownIcon(const QString &name) const { return icons.contains(name) ? name : QString(); }

    static EffectUiTable exampleEffects();
};

} // namespace hud

#pragma once

#include "readings.h"

namespace hud {

/// The parent of the UI entries that give a pet's symbols and skins a name and an icon.
inline constexpr QLatin1StringView SymbolTagPrefix("Symbol.");

/// Its health, and in front of that its bonus.
QList<Layer> layersOf(const Pet &pet, const Paint &paint);

QString petValueText(const Pet &pet);

/// Nothing where it has no pet. With `namesSkin`, the label has the skin's name too.
std::optional<Gauge> petGauge(const ActorView &actor, const SourceView &source,
                              const QSet<QString> &icons, bool namesSkin = false);

} // namespace hud

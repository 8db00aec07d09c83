#pragma once

#include "drawing.h"

namespace hud {

/// The first `most`.
QList<EffectCell> cellsOf(const QList<EffectEntry> &entries, qsizetype most);

/// The word by which each is told from the others, where it has no icon.
QStringList shortNamesOf(const QList<EffectCell> &cells);

/// A frame with its icon, or else with as much of `word` as fits, and its stacks on its corner.
void drawEmblem(Drawing &drawing, const EmblemPart &part, const QString &word);

struct StripStyle
{
    double largest = 0; ///< The side of an emblem.
    double smallest = 0;
    bool allowsNames = false; ///< Beneath the emblems, or else beside them.
};

/// A character's effects, as large as the box allows: they shrink, wrap, and at last leave a count
/// of the rest. Where icons are scarce, names take their place.
void drawEffectStrip(Drawing &drawing, const QRectF &box, const StripStyle &style);

} // namespace hud

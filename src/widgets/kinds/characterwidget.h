#pragma once

#include "widgets/drawing.h"

namespace hud {

/// What the widget `character` has to show.
struct CharacterHud
{
    Heading heading;
    QList<Gauge> bars;    ///< Its meters, its attribute bars and its pet.
    QList<Gauge> guests;  ///< The meters that come and go.
    QList<Gauge> numbers; ///< The attributes that have no maximum.
    bool showsEffects = false;
};

/// No smaller, however little room there is.
inline double legible(double fontSize)
{
    return std::max(10.0, fontSize);
}

/// Everything with its name and number, as large as the box allows.
void drawCharacterPanel(Drawing &drawing, CharacterHud hud, QSizeF size);

/// A name over health, and more as the box grows.
void drawCharacterRow(Drawing &drawing, const CharacterHud &hud, QSizeF size);

} // namespace hud

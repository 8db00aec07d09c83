#pragma once

#include "widgets/slotparts.h"

namespace hud {

/// What the widget `character` has to show.
struct CharacterHud
{
    Heading heading;
    QList<Gauge> bars;    ///< Its meters, its attribute bars and its pet.
    QList<Gauge> guests;  ///< The meters that come and go.
    QList<Gauge> numbers; ///< The attributes that have no maximum.
    QList<SlotLine> slots;
    bool showsEffects = false;
    bool showsSlots = false; ///< Whether it leaves room for them, as the next does for a portrait.
    bool showsPortrait = false;
};

/// Not if it would have room for none of the slots, which a row packs more tightly.
bool suitsPanel(const CharacterHud &hud, QSizeF size);

/// Everything with its name and number, as large as the box allows.
void drawCharacterPanel(Drawing &drawing, CharacterHud hud, QSizeF size);

/// A name over health, and more as the box grows.
void drawCharacterRow(Drawing &drawing, CharacterHud hud, QSizeF size);

} // namespace hud

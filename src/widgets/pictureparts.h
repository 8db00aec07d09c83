#pragma once

#include "drawing.h"

namespace hud {

/// A picture that fills its box, or one of Hudscope's own icons with some room around it.
void drawPicture(Drawing &drawing, const QString &key, const QRectF &box, const QString &name,
                 const Paint &paint);

/// What stands in for a picture: as much of a name as is readable, on one line or two. `word` is
/// the part of it that matters most.
void drawNameInBox(Drawing &drawing, const QString &key, const QRectF &box, const QString &name,
                   const QString &word, TextStyle style);

/// Its character's portrait on a plate, or else that name.
void drawPortraitPlate(Drawing &drawing, const QRectF &box, const QString &name);

} // namespace hud

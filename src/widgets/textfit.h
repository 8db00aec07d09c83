#pragma once

#include "scene.h"

namespace hud {

/// About how wide a text is. Scenes are made without fonts, for screens whose fonts are unknown.
double widthOf(QStringView text, const TextStyle &style);

/// The first that fits, or else the last.
QString firstThatFits(const QStringList &texts, const TextStyle &style, double room);

/// The style, made smaller down to `smallest` until the text fits.
TextStyle shrunkToFit(QStringView text, TextStyle style, double room, double smallest);

/// As many whole letters as fit, and at least one.
QString beginningOf(const QString &text, const TextStyle &style, double room);

/// The word of a name that best tells it from the others: the first that none of them has.
/// People shorten a name from its end, and its last word alone can mean something else.
QString tellingWord(const QString &name, const QStringList &others);

} // namespace hud

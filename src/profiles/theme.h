#pragma once

#include "hud/color.h"
#include "protocol/field.h"

#include <QMap>

namespace hud {

constexpr int ThemeFormat = 1;

const QStringList &builtInThemeNames();
/// The dark one for any other name.
Colors builtInTheme(const QString &name);

/// A theme file: its `colors` over those of its `base`. Throws DecodeError.
Colors readTheme(const QJsonObject &document);
QJsonObject writeTheme(const Colors &colors);

/// Some roles' colours. Throws DecodeError.
Colors readColors(const Field &object);
QJsonObject writeColors(const Colors &colors);

} // namespace hud

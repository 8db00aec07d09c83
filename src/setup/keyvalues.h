#pragma once

#include <QString>

#include <functional>

// Valve's KeyValues text, as in Steam's lists and a game's translations.
namespace hud::setup {

/// Visits each key that has a text value, at any depth. Both are as written between their quotes.
void readKeyValues(const QByteArray &text,
                   const std::function<void(QByteArrayView key, QByteArrayView value)> &visit);

/// A value without its escapes.
QString keyValueText(QByteArrayView value);

} // namespace hud::setup

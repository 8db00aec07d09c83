#pragma once

#include "hud/basics.h"

#include <QJsonArray>
#include <QJsonObject>

namespace hud::cs2 {

/// `tag` is without its `Cs2.`.
QJsonObject effectTagged(const QString &tag);

/// The UI entries of every effect.
QJsonArray effectEntries();

/// What is true of one player: flashed, reloading, carrying the bomb and so on.
QJsonArray statusEffects(const QJsonObject &player);

} // namespace hud::cs2

#pragma once

#include "hud/basics.h"

#include <QJsonObject>

// How Valve's games write things in their posts.
namespace hud {

/// An object's keys in the order of the numbers that they end with: `ability2` before `ability10`.
QStringList keysByNumber(const QJsonObject &object);

/// "Keeper of the Light" for `keeper_of_the_light`.
QString titleCase(const QString &snakeCase);

QString withoutPrefix(const QString &text, const QString &prefix);

/// Such as `dota2:item:blink`. Empty unless `name` looks like one of a game's internal names.
QString pictureName(const QString &kind, const QString &name);

/// How far a count has gone up since the post before; 0 if either post is without it. A count that
/// leaps was set, as by a cheat or a restored round, and stands for no events.
int riseOf(const QJsonValue &before, const QJsonValue &after);

/// The sum of a list of numbers; undefined if one is missing, or there are none.
QJsonValue totalOf(const QList<QJsonValue> &values);

} // namespace hud

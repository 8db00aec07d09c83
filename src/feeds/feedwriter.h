#pragma once

#include "feedplan.h"

// Writes the Lua of a feed from what a user has picked out of a game's JSON.
namespace hud {

/// The field of a stream's message that looks like that; empty for none.
QString kindKeyOf(const QJsonValue &message);
/// The message inside an object, under its kind. The feed does the same.
QJsonValue underItsKind(const QJsonValue &message, const QString &kindKey);

QByteArray writeFeed(const FeedPlan &plan);

} // namespace hud

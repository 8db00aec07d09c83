#pragma once

#include "hud/basics.h"

#include <QJsonObject>

namespace hud::dota {

struct Team
{
    QString id; ///< Empty for none.
    QString name;
    QString color;
};

/// By the game's number: 2 is Radiant, 3 is Dire, and a custom game has more from 6 on.
Team teamNumbered(int number);
/// For "radiant" and "dire". Any other text gives none, and so cannot reach a message.
Team teamCalled(const QJsonValue &name);

/// One player's share of a post, whichever layout it has.
struct Seat
{
    QString id;
    /// The N of `playerN`, by which events name a player. Only a spectator is told it.
    std::optional<int> number;
    Team team;
    QJsonObject player;
    QJsonObject hero;
    QJsonObject abilities;
    QJsonObject items;
    QJsonObject courier;
};

/// Everyone for a spectator, in the order of their teams; else the player alone, or nobody.
QList<Seat> seatsOf(const QJsonObject &body);
bool isSpectated(const QList<Seat> &seats);

constexpr QLatin1StringView RoshanId("roshan");

} // namespace hud::dota

#pragma once

#include "cs2teams.h"

namespace hud::cs2 {

/// Finds what has happened from one post of a match to the next.
class EventFinder
{
public:
    /// The `mark` and `event` messages for this post. The first has marks alone.
    QList<QJsonObject> follow(const QJsonObject &body, const Players &players);

private:
    struct Tally
    {
        QJsonValue kills;
        QJsonValue deaths;
        bool isDeathTold = false;
    };

    QList<QJsonObject> roundChanges(const QJsonObject &body) const;
    QList<QJsonObject> killsAndDeaths(const Players &players, bool seesEveryone);

    std::optional<QJsonObject> m_round;
    QHash<QString, Tally> m_tallies;
};

} // namespace hud::cs2

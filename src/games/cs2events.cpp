#include "cs2events.h"

#include "actordiffer.h"
#include "gsifields.h"

namespace hud::cs2 {

QList<QJsonObject> EventFinder::follow(const QJsonObject &body, const Players &players)
{
    QList<QJsonObject> messages = killsAndDeaths(players, isObserved(body));
    messages += roundChanges(body);
    m_round = body["round"_L1].toObject();
    return messages;
}

QList<QJsonObject> EventFinder::roundChanges(const QJsonObject &body) const
{
    const auto changed = [&](QLatin1StringView field) {
        const QJsonValue value = body["round"_L1][field];
        return m_round && value == m_round->value(field) ? QString() : value.toString();
    };
    QList<QJsonObject> messages;
    const auto mark = [&](const QString &text) {
        messages.append({{u"type"_s, u"mark"_s}, {u"text"_s, text}});
    };
    const auto objective = [&](const QString &text) {
        mark(text);
        if (m_round)
            messages.append(objectiveMessage(text));
    };
    if (changed("phase"_L1) == "live"_L1 && body["map"_L1]["phase"_L1] != "warmup"_L1)
        mark(u"Round %1"_s.arg(qint64(body["map"_L1]["round"_L1].toInt()) + 1));
    if (const QString bomb = changed("bomb"_L1);
        bomb == "planted"_L1 || bomb == "defused"_L1 || bomb == "exploded"_L1)
        objective("Bomb "_L1 + bomb);
    if (const QString winner = sideName(changed("win_team"_L1)); !winner.isEmpty())
        objective(winner + " win"_L1);
    return messages;
}

QList<QJsonObject> EventFinder::killsAndDeaths(const Players &players, bool seesEveryone)
{
    struct Party
    {
        QString id;
        QString side;
    };
    QList<Party> victims;
    QList<Party> killers; // Once for each kill.
    const QHash<QString, Tally> earlier = std::exchange(m_tallies, {});
    for (const auto &[id, player] : players) {
        const QJsonValue stats = player["match_stats"_L1];
        Tally &tally = m_tallies[id] = {stats["kills"_L1], stats["deaths"_L1], isDead(player)};
        const auto before = earlier.constFind(id);
        if (before == earlier.constEnd())
            continue;
        const Party party{id, player["team"_L1].toString()};
        killers += QList<Party>(riseOf(before->kills, tally.kills), party);
        // The bomb's victims are not counted, and a player may be back before any post shows them
        // dead.
        if (!before->isDeathTold && (isDead(player) || riseOf(before->deaths, tally.deaths) > 0)) {
            tally.isDeathTold = true;
            victims.append(party);
        }
    }

    QList<QJsonObject> events;
    if (!seesEveryone) {
        for (const Party &killer : std::as_const(killers))
            events.append(deathMessage({}, killer.id));
    }
    // No post names a killer. It is certain only if one enemy gained a kill for each who fell.
    const auto killerOf = [&](const Party &victim) {
        QStringList enemies;
        for (const Party &killer : std::as_const(killers)) {
            if (killer.side != victim.side)
                enemies.append(killer.id);
        }
        const auto fallen = std::count_if(victims.cbegin(), victims.cend(),
                                          [&](const Party &it) { return it.side == victim.side; });
        const bool isCertain = enemies.size() == fallen && enemies.count(enemies.first()) == fallen;
        return isCertain ? enemies.first() : QString();
    };
    for (const Party &victim : std::as_const(victims))
        events.append(deathMessage(victim.id, seesEveryone ? killerOf(victim) : QString()));
    return events;
}

} // namespace hud::cs2

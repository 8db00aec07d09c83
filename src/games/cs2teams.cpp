#include "cs2teams.h"

namespace hud::cs2 {
namespace {

bool isSide(const QString &team)
{
    return team == "CT"_L1 || team == "T"_L1;
}

} // namespace

QString idIn(const QJsonValue &value)
{
    return value.isDouble() ? QString::number(value.toInteger()) : value.toString();
}

QString sideName(const QString &side)
{
    if (side == "CT"_L1)
        return u"Counter-Terrorists"_s;
    return side == "T"_L1 ? u"Terrorists"_s : QString();
}

QString teamId(const QString &side)
{
    return isSide(side) ? side.toLower() : QString();
}

bool isObserved(const QJsonObject &body)
{
    return !body["allplayers"_L1].toObject().isEmpty();
}

bool isDead(const QJsonObject &player)
{
    return player["state"_L1]["health"_L1].toDouble(1) <= 0;
}

QJsonObject teamIn(const QJsonObject &map, const QString &side)
{
    return map["team_"_L1 + side.toLower()].toObject();
}

void TeamNames::follow(const QJsonObject &body, const Players &players)
{
    const QJsonObject map = body["map"_L1].toObject();
    const QJsonObject ct = teamIn(map, u"CT"_s);
    const QJsonObject t = teamIn(map, u"T"_s);
    const BySide<QString> posted{ct["name"_L1].toString(), t["name"_L1].toString()};
    const BySide<QJsonValue> scores{ct["score"_L1], t["score"_L1]};
    const bool isIntermission = map["phase"_L1] == "intermission"_L1;
    const bool isPlaying = body["round"_L1]["phase"_L1] == "live"_L1;
    const bool haveNamesChanged = posted != m_posted;
    const bool haveNamesMoved = haveNamesChanged && posted == m_posted.swapped();

    // Sides change between rounds. Any other change of the names is somebody setting them.
    if (map["phase"_L1] == "warmup"_L1 || (haveNamesChanged && (!haveNamesMoved || isPlaying))) {
        m_shown = posted;
        m_teamOfPlayer.clear();
    } else if (haveChangedSides(players, haveNamesMoved || isIntermission || m_wasIntermission
                                             || scores == m_scores.swapped())) {
        m_shown = m_shown.swapped();
    }
    m_posted = posted;
    m_scores = scores;
    m_wasIntermission = isIntermission;

    // Between rounds the players may cross one by one, so only a round settles who is with whom.
    QHash<QString, QString> teams;
    for (const auto &[id, player] : players) {
        const QString side = player["team"_L1].toString();
        if (isSide(side))
            teams[id] = isPlaying ? nameOn(side) : m_teamOfPlayer.value(id, nameOn(side));
    }
    if (!teams.isEmpty())
        m_teamOfPlayer = teams;
}

QString TeamNames::shownOn(const QString &side) const
{
    return nameOn(side).isEmpty() ? sideName(side) : nameOn(side);
}

QString TeamNames::nameOn(const QString &side) const
{
    if (side == "CT"_L1)
        return m_shown.ct;
    return side == "T"_L1 ? m_shown.t : QString();
}

bool TeamNames::haveChangedSides(const Players &players, bool isExpected) const
{
    int stayed = 0;
    int crossed = 0;
    for (const auto &[id, player] : players) {
        const QString side = player["team"_L1].toString();
        const auto team = m_teamOfPlayer.constFind(id);
        if (team != m_teamOfPlayer.constEnd() && isSide(side))
            ++(*team == nameOn(side) ? stayed : crossed);
    }
    // One player alone may simply have joined the other team.
    return crossed > stayed && (crossed > 1 || isExpected);
}

} // namespace hud::cs2

#pragma once

#include "hud/basics.h"

#include <QHash>
#include <QJsonObject>

namespace hud::cs2 {

/// Each with their id.
using Players = QList<std::pair<QString, QJsonObject>>;

/// Steam ids come as text, and at times as numbers.
QString idIn(const QJsonValue &value);
/// Whether the post lists every player.
bool isObserved(const QJsonObject &body);
bool isDead(const QJsonObject &player);

/// Both are empty unless the side is "CT" or "T".
QString teamId(const QString &side);
QString sideName(const QString &side);

/// The section of `map` for the side "CT" or "T".
QJsonObject teamIn(const QJsonObject &map, const QString &side);

/// Keeps the teams' names with their players. When those change sides, the game may move the names
/// sooner, later or not at all.
class TeamNames
{
public:
    void follow(const QJsonObject &body, const Players &players);
    /// The team's name, or else the side's.
    QString shownOn(const QString &side) const;

private:
    template<typename Value>
    struct BySide
    {
        Value ct;
        Value t;

        BySide swapped() const { return {t, ct}; }
        bool operator==(const BySide &) const = default;
    };

    /// Empty for a team without a name.
    QString nameOn(const QString &side) const;
    bool haveChangedSides(const Players &players, bool isExpected) const;

    BySide<QString> m_posted;
    BySide<QString> m_shown;
    BySide<QJsonValue> m_scores;
    bool m_wasIntermission = false;
    QHash<QString, QString> m_teamOfPlayer;
};

} // namespace hud::cs2

#pragma once

#include "hud/basics.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

namespace hud::cs2 {

/// The UI entries of every effect below.
QJsonArray effectEntries();

/// The weapon in a player's hands; empty if there is none.
QJsonObject heldWeapon(const QJsonObject &player);

/// What is true of one player: flashed, reloading, carrying the bomb and so on.
QJsonArray statusEffects(const QJsonObject &player);

/// The round's phase and the bomb. They count down where the game gives a time, which it does only
/// to observers, and up elsewhere.
class MatchTimers
{
public:
    /// `now` is the source's clock.
    QJsonArray effectsOf(const QJsonObject &body, double now);

private:
    struct Timer
    {
        double start = 0;
        std::optional<double> end;
        std::optional<double> left; ///< As last posted.
        double leftSince = 0;
    };

    void run(const QString &tag, std::optional<double> left);

    double m_now = 0;
    int m_round = 0;
    QHash<QString, Timer> m_timers;
    QHash<QString, Timer> m_earlierTimers;
    QJsonArray m_effects;
};

} // namespace hud::cs2

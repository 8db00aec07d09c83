#pragma once

#include "wowunits.h"

#include <QJsonObject>

namespace hud::wow {

/// Follows encounters, keystone runs, arena matches and the rounds of a solo shuffle.
class Match
{
public:
    /// Takes a line that the units have had.
    void apply(const Event &event, Units &units, Time now);
    /// Ends one that is being played, with no winner.
    void abandon(Time now);
    /// For after the source's clock has jumped.
    void repeatClock(Time now);

    /// Empty for none.
    std::string_view teamOf(const Unit &unit, Side side) const;

    /// The messages that go before the events of their moment, and those that go after.
    std::string takeOpening() { return std::exchange(m_opening, {}); }
    std::string takeNews() { return std::exchange(m_news, {}); }

private:
    enum Kind { None, Encounter, Keystone, Arena, Shuffle };

    void begin(Kind kind, const QJsonObject &attributes, Time now);
    void end(std::string_view winner, Time clock);
    void beginArena(Fields fields, Time now);
    void endArena(Fields fields, Time now);
    void beginEncounter(Fields fields, Time now);
    void endEncounter(Fields fields, Time now);
    void endKeystone(Fields fields, Time now);
    void changeZone(Fields fields, Time now);
    void enlist(const Event &combatant, const Unit *logger);
    void countDeath(const Unit &unit, Side side, Time now);
    std::string_view teamNumbered(std::string_view number) const;
    QJsonArray teams() const;
    void say(QJsonObject message, const QString &type = u"match"_s);
    bool isInArena() const { return m_playing == Arena || m_playing == Shuffle; }

    bool m_hasTeams = false;
    Kind m_playing = None;
    Time m_start{};
    std::string m_place;
    int m_round = 0;
    int m_alliesKills = 0;
    int m_enemiesKills = 0;
    std::unordered_map<std::string, std::string> m_arenaTeams; ///< Their numbers, by GUID.
    std::string m_alliesNumber;                                ///< Empty while unknown.
    std::string m_opening;
    std::string m_news;
};

} // namespace hud::wow

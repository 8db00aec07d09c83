#pragma once

#include "wowcombat.h"
#include "wowdeclarations.h"
#include "wowmatch.h"

namespace hud::wow {

/// Writes the messages that bring a reader up to date, and no more than those.
class MessageWriter
{
public:
    void setAdvancedLogging(bool isOn) { m_hasAdvancedLogging = isOn; }
    void addMark(const QString &text) { m_marks.append(text); }
    /// Has the next `write` say the time, even if nothing changed.
    void addPing() { m_wantsPing = true; }

    /// Has the clock step back by so much and then carry on, which the checks report.
    void writeStepBack(Time step, Time now, std::string &text);
    void write(Units &units, Combat &combat, Match &match, Time now, std::string &text);

private:
    struct PetSaid
    {
        qint64 serial = 0;
        std::string name;
        Gauge health;
    };

    /// What the messages so far have said of an actor.
    struct Said
    {
        std::string guid;
        std::string name;
        Side side = Side::Other;
        std::string_view group;
        std::string_view team;
        bool isNpc = false;
        bool isDead = false;
        Vitals vitals;
        qint64 auraChanges = 0;
        PetSaid pet;
    };

    void writeDeclarations(Messages &json, Units &units);
    void writeActor(Messages &json, const Unit &unit, const Units &units, const Match &match);
    std::string_view groupOf(Side side) const;
    static void writeVitals(Json &json, const Vitals &vitals, Vitals &said);
    static void writeAuras(Json &json, const Unit &unit);
    static void writePet(Json &json, const Unit *pet, PetSaid &said);
    void writeRoster(Messages &json, const Unit *logger);

    Time m_now{};
    std::optional<Time> m_saidTime;
    bool m_hasAdvancedLogging = true;
    std::optional<bool> m_saidAdvancedLogging;
    QStringList m_marks;
    bool m_wantsPing = false;
    std::unordered_map<qint64, Said> m_actors; ///< By serial.
    std::optional<Time> m_rosterDue;
    std::vector<std::string> m_newlyDead;
    Declarations m_declarations;
};

} // namespace hud::wow

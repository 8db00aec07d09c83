#pragma once

#include "wowunits.h"

#include <set>

namespace hud::wow {

inline constexpr QLatin1StringView SourceId("wow");

/// Writes the messages that bring a reader up to date with the units, and no more than those.
class MessageWriter
{
public:
    void setAdvancedLogging(bool isOn) { m_hasAdvancedLogging = isOn; }
    void addMark(const QString &text) { m_marks.append(text); }
    /// Has the next `write` say the time, even if nothing changed.
    void addPing() { m_wantsPing = true; }

    /// Has the clock step back by so much and then carry on, which the checks report.
    void writeStepBack(Time step, Time now, std::string &text);
    void write(Units &units, Time now, std::string &text);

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
        bool isDead = false;
        Vitals vitals;
        qint64 auraChanges = 0;
        PetSaid pet;
    };

    class Json;

    void open(Json &json);
    void writeHello(Json &json, Units &units);
    void writeBars(Json &json) const;
    void declarePowers(Json &json, const Unit &unit);
    void clearAuraEntries(Json &json, Units &units);
    void writeAuraEntries(Json &json, const Unit &unit);
    void writeActor(Json &json, const Unit &unit, Side side);
    std::string_view groupOf(Side side) const;
    static void writeVitals(Json &json, const Vitals &vitals, Vitals &said);
    static void writeAuras(Json &json, const Unit &unit);
    static void writePet(Json &json, const Unit *pet, PetSaid &said);
    void writeRoster(Json &json, const Unit *logger);

    Time m_now{};
    std::optional<Time> m_saidTime;
    bool m_hasAdvancedLogging = true;
    std::optional<bool> m_saidAdvancedLogging;
    QStringList m_marks;
    bool m_wantsPing = false;
    std::unordered_map<qint64, Said> m_actors; ///< By serial.
    std::optional<Time> m_rosterDue;
    std::unordered_map<qint64, bool> m_declaredAuras; ///< Whether each has its real name.
    std::set<qint64> m_unknownPowers;
};

} // namespace hud::wow

#pragma once

#include "wowauras.h"
#include "wowpowers.h"

#include <memory>
#include <string>
#include <vector>

namespace hud::wow {

struct Vitals
{
    Gauge health;
    std::optional<qint64> shield;
    Powers powers;

    bool operator==(const Vitals &) const = default;
};

/// In the order of the roster.
enum class Side { Logger, Party, Raid, EnemyPlayer, Enemy, Other };

struct Unit
{
    std::string guid;
    std::string name;
    qint64 serial = 0;
    bool isPlayer = false;
    bool isNpc = false; ///< Whether its name is the game's own, and so tells of no person.
    quint32 flags = 0;  ///< 0 while only a list of auras has told of it.
    Time lastSeen{};
    std::optional<Time> diedAt;
    Vitals vitals;
    Auras auras;
    std::string owner;
    bool isSummoned = false;
    const Unit *pet = nullptr;
    bool isInEvent = false;
    std::string lastBlow; ///< Who dealt it and with what, as members of a message.
    Time lastBlowAt{};
    bool isChanged = false;

    /// A player's pet, guardian or totem.
    bool isServant() const;
    bool isTruePet() const;
};

/// The units that a log has told of lately.
class Units
{
public:
    struct Changes
    {
        std::vector<Unit *> changed;
        std::vector<qint64> dropped; ///< Their serials.
    };

    /// Returns false, and does nothing, for any other unit.
    bool introduceLogger(const Mention &mention);
    void apply(const Event &event, Time now);
    void dropLongGone(Time now);
    /// Keeps nothing but who the logging player is.
    void startAfresh();
    /// Makes an actor of a unit that an event is going to name.
    void involve(Unit &unit);
    /// Has every unit count as changed.
    void touchAll();

    /// Calls `use` with the changes since the last call.
    template<typename Use>
    void takeChanges(Use use)
    {
        use(std::as_const(m_changes));
        for (Unit *unit : m_changes.changed)
            unit->isChanged = false;
        m_changes.changed.clear();
        m_changes.dropped.clear();
    }

    /// The player whose game wrote the log, once known.
    const Unit *logger() const { return m_logger; }
    bool hasCompany() const { return m_units.size() > (m_logger ? 1 : 0); }
    Side sideOf(const Unit &unit) const;
    bool isActor(const Unit &unit) const;
    Unit *find(std::string_view guid) const;

private:
    bool isPlayersName(std::string_view name) const;
    Unit *see(const Mention &mention, Time now);
    void touch(Unit &unit);
    void enter(const Event &place);
    void applyCast(Unit &caster, qint64 spell, Time now);
    void applyBlock(const Block &block, Time now);
    void setOwner(Unit &unit, std::string_view owner);
    void offerAsPet(const Unit &unit);
    Time patienceFor(const Unit &unit) const;
    template<typename Predicate>
    void dropIf(Predicate isGone);
    void makeRoom();

    std::unordered_map<std::string_view, std::unique_ptr<Unit>> m_units;
    Unit *m_logger = nullptr;
    qint64 m_serials = 0;
    std::string m_instance;
    bool m_isInArena = false;
    Changes m_changes;
};

} // namespace hud::wow

#include "wowunits.h"

namespace hud::wow {
namespace {

// How long a unit stays after the log last named it. No line says that one has left.
constexpr Time GroupPatience = 10min;
constexpr Time PetPatience = 2min;
constexpr Time StrangerPatience = 2min;
constexpr Time CreaturePatience = 30s;
constexpr Time GuardianPatience = 15s;
constexpr Time CorpsePatience = 5s;
/// A pet this much quieter than another of its kind has been sent away.
constexpr Time PetHandover = 10s;
/// Spells that a death sets off are logged as cast by the dead.
constexpr Time LastCasts = 2s;

// Well within the contract's limits, and far above a real fight.
constexpr size_t MostUnits = 1500;

/// The aura of a player who has released their spirit.
constexpr qint64 GhostSpell = 8326;

bool isPlayerGuid(std::string_view guid)
{
    return guid.starts_with("Player-");
}

/// Not a pet, which its owner may have named.
bool isCreatureGuid(std::string_view guid)
{
    return !isPlayerGuid(guid) && !guid.starts_with("Pet-");
}

/// A player under your mind control is yours too, but has the type of a pet.
bool isLogger(const Mention &mention)
{
    return (mention.flags & IsMine) && (mention.flags & IsPlayerType) && isPlayerGuid(mention.guid);
}

/// The game has a player or a pet that it cannot see for a neutral outsider.
bool isOutOfSight(const Unit &unit, quint32 flags)
{
    return (unit.isPlayer || (unit.flags & IsPlayerControlled))
           && !(flags & (IsMine | InParty | InRaid | IsFriendly | IsHostile));
}

bool showsPowerOf(const Block &block, const Unit &unit, qint64 type)
{
    return block.guid == unit.guid
           && std::any_of(block.powers.begin(), block.powers.end(),
                          [&](const PowerReading &it) { return it.type == type && it.max > 0; });
}

void die(Unit &unit, Time now)
{
    unit.diedAt = now;
    unit.vitals.health.value = 0;
    if (unit.vitals.shield)
        unit.vitals.shield = 0;
}

void reviveWithUnknownHealth(Unit &unit)
{
    if (std::exchange(unit.diedAt, {}))
        unit.vitals.health = {};
}

void followGhost(Unit &unit, const Event &aura, Time now)
{
    if (aura.spell != GhostSpell)
        return;
    if (aura.kind == Event::AuraRemoved)
        reviveWithUnknownHealth(unit);
    else if (!unit.diedAt)
        die(unit, now);
}

bool isBetterPet(const Unit &unit, const Unit &current)
{
    if (unit.diedAt || current.diedAt)
        return !unit.diedAt && (unit.isTruePet() || !current.isTruePet());
    if (unit.isTruePet() != current.isTruePet())
        return unit.isTruePet();
    return unit.lastSeen - current.lastSeen > PetHandover;
}

} // namespace

bool Unit::isServant() const
{
    return !isPlayer && ((flags & IsPlayerControlled) || isPlayerGuid(owner));
}

bool Unit::isTruePet() const
{
    return (flags & IsPet) || guid.starts_with("Pet-");
}

bool Units::introduceLogger(const Mention &mention)
{
    return isLogger(mention) && see(mention, {});
}

void Units::apply(const Event &event, Time now)
{
    if (event.kind == Event::ArenaStart || event.kind == Event::ZoneChange)
        return enter(event);
    if (m_units.size() >= MostUnits)
        makeRoom();
    Unit *source = see(event.source, now);
    Unit *target = see(event.target, now);
    if (event.block && event.block->maxHealth > 0)
        applyBlock(*event.block, now);
    if (event.kind == Event::Cast && source)
        applyCast(*source, event.spell, now);
    if (!target || event.kind == Event::Cast || event.kind == Event::Involvement)
        return;

    if (event.kind == Event::Death) {
        die(*target, now);
        offerAsPet(*target);
    } else if (event.kind == Event::Summon) {
        target->isSummoned = true;
        setOwner(*target, event.source.guid);
    } else if (event.kind == Event::Combatant) {
        target->auras.relist(event.listedAuras, now);
    } else if (event.kind >= Event::AuraApplied) {
        target->auras.apply(event, now);
        followGhost(*target, event, now);
    } else if (event.powerChange && event.block
               && !showsPowerOf(*event.block, *target, event.powerChange->type)) {
        target->vitals.powers.change(*event.powerChange);
    }
    touch(*target);
}

/// No line tells of those who come back to life on the way, or of the auras that they lose.
void Units::enter(const Event &place)
{
    const bool isNewRound = place.kind == Event::ArenaStart;
    const bool isElsewhere = std::exchange(m_instance, place.fields[1]) != place.fields[1];
    if (!isNewRound && !isElsewhere)
        return;
    if (std::exchange(m_isInArena, isNewRound) || isNewRound) {
        for (const auto &[guid, unit] : m_units) {
            unit->auras.clear();
            if (unit->isPlayer && std::exchange(unit->diedAt, {}))
                unit->vitals.health.value = unit->vitals.health.max;
        }
        touchAll();
    } else if (m_logger && !m_logger->auras.has(GhostSpell)) {
        reviveWithUnknownHealth(*m_logger);
        touch(*m_logger);
    }
}

void Units::applyCast(Unit &caster, qint64 spell, Time now)
{
    caster.vitals.powers.cast(spell);
    // Without advanced logging, nothing else shows that the dead are back.
    if (caster.diedAt && caster.vitals.health.max == 0 && now - *caster.diedAt > LastCasts) {
        caster.diedAt.reset();
        touch(caster);
    }
}

Side Units::sideOf(const Unit &unit) const
{
    if (&unit == m_logger)
        return Side::Logger;
    if (unit.flags & (IsMine | InParty))
        return Side::Party;
    if (unit.flags & InRaid)
        return Side::Raid;
    if ((unit.flags & IsFriendly) || isOutOfSight(unit, unit.flags))
        return Side::Other;
    return unit.isPlayer ? Side::EnemyPlayer : Side::Enemy;
}

bool Units::isActor(const Unit &unit) const
{
    if (unit.isPlayer && sideOf(unit) <= Side::Raid)
        return true;
    if (unit.isServant())
        return false;
    const bool isOnlyListed = unit.flags == 0 && unit.name.empty();
    return unit.isInEvent
           || (!isOnlyListed
               && (unit.vitals.health.max > 0 || unit.auras.changes() > 0 || unit.pet));
}

void Units::involve(Unit &unit)
{
    if (!std::exchange(unit.isInEvent, true))
        touch(unit);
}

/// With or without its realm. Some bosses make copies of players, which bear their names.
bool Units::isPlayersName(std::string_view name) const
{
    return std::ranges::any_of(m_units, [name](const auto &entry) {
        const std::string_view own = entry.second->name;
        return entry.second->isPlayer && own.starts_with(name)
               && (own.size() == name.size() || own[name.size()] == '-');
    });
}

Unit *Units::find(std::string_view guid) const
{
    const auto found = m_units.find(guid);
    return found == m_units.end() ? nullptr : found->second.get();
}

Unit *Units::see(const Mention &mention, Time now)
{
    if (mention.guid.empty())
        return nullptr;
    Unit *unit = find(mention.guid);
    if (!unit) {
        auto made = std::make_unique<Unit>();
        unit = made.get();
        unit->guid = mention.guid;
        unit->serial = ++m_serials;
        unit->isPlayer = isPlayerGuid(mention.guid);
        unit->isNpc = isCreatureGuid(mention.guid);
        m_units.emplace(unit->guid, std::move(made));
        if (unit->isPlayer) {
            for (const auto &[guid, other] : m_units) {
                if (other->owner == unit->guid)
                    offerAsPet(*other);
            }
        }
    }
    unit->lastSeen = now;
    if (!unit->name.empty() && isOutOfSight(*unit, mention.flags))
        return unit;
    if (!mention.name.empty() && unit->name != mention.name) {
        unit->name = mention.name;
        unit->isNpc = isCreatureGuid(mention.guid) && !isPlayersName(mention.name);
        touch(*unit);
    }
    if (std::exchange(unit->flags, mention.flags) != mention.flags)
        touch(*unit);
    if (isLogger(mention) && unit != m_logger) {
        if (Unit *former = std::exchange(m_logger, unit)) {
            former->flags = IsFriendly;
            touch(*former);
        }
        touch(*unit);
    }
    return unit;
}

void Units::touch(Unit &unit)
{
    if (!std::exchange(unit.isChanged, true))
        m_changes.changed.push_back(&unit);
}

void Units::touchAll()
{
    for (const auto &[guid, unit] : m_units)
        touch(*unit);
}

void Units::applyBlock(const Block &block, Time now)
{
    Unit *unit = find(block.guid);
    if (!unit)
        return;
    unit->lastSeen = now;
    // Blows that were on their way are logged in the same instant as the death, or after it.
    if (unit->diedAt == now)
        return;
    if (block.health > 0)
        unit->diedAt.reset();
    unit->vitals.health = {block.health, block.maxHealth};
    unit->vitals.shield = block.shield;
    unit->vitals.powers.read(block);
    if (!block.owner.empty() || !unit->isSummoned)
        setOwner(*unit, block.owner);
    offerAsPet(*unit);
    touch(*unit);
}

void Units::setOwner(Unit &unit, std::string_view owner)
{
    if (unit.isPlayer || unit.owner == owner || unit.guid == owner)
        return;
    if (Unit *former = find(unit.owner); former && former->pet == &unit) {
        former->pet = nullptr;
        touch(*former);
    }
    unit.owner = owner;
}

/// Also passes a pet's change on to its owner.
void Units::offerAsPet(const Unit &unit)
{
    Unit *owner = unit.owner.empty() || unit.vitals.health.max == 0 ? nullptr : find(unit.owner);
    if (!owner)
        return;
    if (owner->pet ? isBetterPet(unit, *owner->pet) : !unit.diedAt)
        owner->pet = &unit;
    if (owner->pet == &unit)
        touch(*owner);
}

Time Units::patienceFor(const Unit &unit) const
{
    if (unit.isServant())
        return unit.isTruePet() ? PetPatience : GuardianPatience;
    if (!unit.isPlayer)
        return CreaturePatience;
    return sideOf(unit) <= Side::Raid ? GroupPatience : StrangerPatience;
}

template<typename Predicate>
void Units::dropIf(Predicate isGone)
{
    std::vector<Unit *> gone;
    for (const auto &[guid, unit] : m_units) {
        if (isGone(*unit))
            gone.push_back(unit.get());
    }
    if (gone.empty())
        return;
    for (Unit *unit : gone)
        setOwner(*unit, {});
    for (Unit *unit : gone) {
        if (unit->isChanged)
            std::erase(m_changes.changed, unit);
        m_changes.dropped.push_back(unit->serial);
        m_units.erase(m_units.find(unit->guid));
    }
    for (const auto &[guid, unit] : m_units)
        offerAsPet(*unit);
}

void Units::dropLongGone(Time now)
{
    dropIf([&](const Unit &unit) {
        const bool isOldCorpse =
            !unit.isPlayer && unit.diedAt && now - *unit.diedAt > CorpsePatience;
        return &unit != m_logger && (isOldCorpse || now - unit.lastSeen > patienceFor(unit));
    });
}

void Units::startAfresh()
{
    const Unit logger = m_logger ? *std::exchange(m_logger, nullptr) : Unit();
    dropIf([](const Unit &) { return true; });
    introduceLogger({logger.guid, logger.name, logger.flags});
}

/// Drops the quarter that matter least: strangers before the group, and the quietest first.
void Units::makeRoom()
{
    const auto worth = [this](const Unit &unit) {
        return std::tuple(&unit == m_logger, patienceFor(unit), unit.lastSeen, unit.serial);
    };
    std::vector<decltype(worth(Unit()))> worths;
    worths.reserve(m_units.size());
    for (const auto &[guid, unit] : m_units)
        worths.push_back(worth(*unit));
    const auto least = worths.begin() + std::ssize(worths) / 4;
    std::nth_element(worths.begin(), least, worths.end());
    dropIf([&](const Unit &unit) { return worth(unit) < *least; });
}

} // namespace hud::wow

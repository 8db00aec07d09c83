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
constexpr size_t MostAuras = 256;

bool isPlayerGuid(std::string_view guid)
{
    return guid.starts_with("Player-");
}

/// A player under your mind control is yours too, but has the type of a pet.
bool isLogger(const Mention &mention)
{
    return (mention.flags & IsMine) && (mention.flags & IsPlayerType) && isPlayerGuid(mention.guid);
}

void applyAura(Unit &target, const Event &event, Time now)
{
    const std::string_view casterGuid = event.source.guid;
    const size_t caster = casterGuid.empty() ? 0 : std::hash<std::string_view>()(casterGuid);
    std::vector<Aura> &auras = target.auras;
    auto aura = std::find_if(auras.begin(), auras.end(), [&](const Aura &it) {
        return it.spell == event.spell && it.caster == caster;
    });
    // A caster who is out of sight goes unnamed.
    if (aura == auras.end() && event.kind != Event::AuraApplied) {
        aura = std::find_if(auras.begin(), auras.end(), [&](const Aura &it) {
            return it.spell == event.spell && (it.caster == 0 || caster == 0);
        });
    }

    if (event.kind == Event::AuraRemoved) {
        if (aura == auras.end())
            return;
        auras.erase(aura);
    } else if (aura == auras.end()) {
        if (auras.size() == MostAuras)
            auras.erase(auras.begin());
        auras.push_back(
            {event.spell, event.isDebuff, caster, std::string(event.spellName), now, event.stacks});
    } else {
        if (event.kind != Event::AuraStacked)
            aura->start = now;
        if (event.kind != Event::AuraRefreshed)
            aura->stacks = event.stacks;
    }
    ++target.auraChanges;
}

void die(Unit &unit, Time now)
{
    unit.diedAt = now;
    unit.vitals.health.value = 0;
    if (unit.vitals.shield)
        unit.vitals.shield = 0;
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
    if (m_units.size() >= MostUnits)
        makeRoom();
    Unit *source = see(event.source, now);
    Unit *target = see(event.target, now);
    if (event.block && event.block->maxHealth > 0)
        applyBlock(*event.block, now);

    if (event.kind == Event::Cast) {
        // Without advanced logging, nothing else shows that the dead are back.
        if (source && source->diedAt && source->vitals.health.max == 0
            && now - *source->diedAt > LastCasts) {
            source->diedAt.reset();
            touch(*source);
        }
        return;
    }
    if (!target || event.kind == Event::Involvement)
        return;
    if (event.kind == Event::Death) {
        die(*target, now);
        offerAsPet(*target);
    } else if (event.kind == Event::Summon) {
        target->isSummoned = true;
        setOwner(*target, event.source.guid);
    } else {
        applyAura(*target, event, now);
    }
    touch(*target);
}

Side Units::sideOf(const Unit &unit) const
{
    if (&unit == m_logger)
        return Side::Logger;
    if (unit.flags & (IsMine | InParty))
        return Side::Party;
    if (unit.flags & InRaid)
        return Side::Raid;
    if (unit.flags & IsFriendly)
        return Side::Other;
    return unit.isPlayer ? Side::EnemyPlayer : Side::Enemy;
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
        m_units.emplace(unit->guid, std::move(made));
        if (unit->isPlayer) {
            for (const auto &[guid, other] : m_units) {
                if (other->owner == unit->guid)
                    offerAsPet(*other);
            }
        }
    }
    unit->lastSeen = now;
    if (!mention.name.empty() && unit->name != mention.name) {
        unit->name = mention.name;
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
    for (const PowerReading &power : block.powers) {
        for (size_t i = 0; i < PowerKinds.size(); ++i) {
            if (PowerKinds[i].type == power.type && power.max > 0)
                unit->vitals.powers[i] = {power.value, power.max};
        }
    }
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

#include "wowlayouts.h"

#include <array>
#include <map>

namespace hud::wow {
namespace {

constexpr qsizetype UnitFields = 9;
constexpr qsizetype SpellFields = 12;

QString encounterStart(Fields fields)
{
    return u"%1: pull"_s.arg(nameText(fields[2]));
}

QString encounterEnd(Fields fields)
{
    return (fields[5] == "1" ? u"%1: kill"_s : u"%1: wipe"_s).arg(nameText(fields[2]));
}

QString arenaStart(Fields fields)
{
    return u"Arena match begins: %1"_s.arg(nameText(fields[3]));
}

QString arenaEnd(Fields)
{
    return u"Arena match ends"_s;
}

QString keystoneStart(Fields fields)
{
    return u"Keystone run begins: %1 +%2"_s.arg(nameText(fields[1]), nameText(fields[4]));
}

/// The game also logs an end of no length before each start.
QString keystoneEnd(Fields fields)
{
    return fields[4] == "0" ? QString() : u"Keystone run ends"_s;
}

QString zoneChange(Fields fields)
{
    return u"Zone: %1"_s.arg(nameText(fields[2]));
}

using LayoutTable = std::map<std::string, Layout>;

/// Most names join a prefix, which says whether a spell is named, to a suffix.
void addCombatEvents(LayoutTable &table)
{
    struct Suffix
    {
        const char *name;
        qsizetype fields;
        Event::Kind kind = Event::Involvement;
        bool hasBlock = false;
        Hit::Kind hit = Hit::None;
    };
    static constexpr std::array Suffixes{
        Suffix{"_DAMAGE", 9, Event::Involvement, true, Hit::Spell},
        Suffix{"_DAMAGE_LANDED", 9, Event::Involvement, true},
        Suffix{"_HEAL", 4, Event::Involvement, true, Hit::Heal},
        Suffix{"_ENERGIZE", 2, Event::Gain, true},
        Suffix{"_DRAIN", 3, Event::Drain, true},
        Suffix{"_LEECH", 3, Event::Drain, true},
        Suffix{"_CAST_SUCCESS", 0, Event::Cast, true},
        Suffix{"_SUMMON", 0, Event::Summon},
        Suffix{"_AURA_APPLIED", 1, Event::AuraApplied},
        Suffix{"_AURA_REFRESH", 1, Event::AuraRefreshed},
        Suffix{"_AURA_APPLIED_DOSE", 2, Event::AuraStacked},
        Suffix{"_AURA_REMOVED_DOSE", 2, Event::AuraStacked},
        Suffix{"_AURA_REMOVED", 1, Event::AuraRemoved},
        Suffix{"_AURA_BROKEN", 1},
        Suffix{"_AURA_BROKEN_SPELL", 4},
        Suffix{"_MISSED", 1},
        Suffix{"_ABSORBED", 5},
        Suffix{"_HEAL_ABSORBED", 8},
        Suffix{"_CAST_START", 0},
        Suffix{"_CAST_FAILED", 1},
        Suffix{"_INTERRUPT", 3},
        Suffix{"_DISPEL", 4},
        Suffix{"_DISPEL_FAILED", 3},
        Suffix{"_STOLEN", 4},
        Suffix{"_EXTRA_ATTACKS", 1},
        Suffix{"_INSTAKILL", 0, Event::Involvement, false, Hit::Instakill},
        Suffix{"_DURABILITY_DAMAGE", 0},
        Suffix{"_DURABILITY_DAMAGE_ALL", 0},
        Suffix{"_CREATE", 0},
        Suffix{"_RESURRECT", 0},
        Suffix{"_EMPOWER_START", 0},
        Suffix{"_EMPOWER_END", 0},
        Suffix{"_EMPOWER_INTERRUPT", 0},
    };
    for (const std::string prefix : {"SPELL", "SPELL_PERIODIC", "SPELL_BUILDING", "RANGE"}) {
        for (const Suffix &suffix : Suffixes) {
            table[prefix + suffix.name] = {suffix.kind, SpellFields + suffix.fields,
                                           suffix.hasBlock ? SpellFields : 0, nullptr, suffix.hit};
            // These credit a share of the line before them to another player.
            table[prefix + suffix.name + "_SUPPORT"] = {};
        }
    }
    table["DAMAGE_SHIELD"] = table["DAMAGE_SPLIT"] = table["SPELL_DAMAGE"];
    table["DAMAGE_SHIELD_MISSED"] = table["SPELL_MISSED"];
    using WithoutSpell = std::pair<std::string, Hit::Kind>;
    for (const auto &[name, hit] : {WithoutSpell("SWING_DAMAGE", Hit::Swing),
                                    WithoutSpell("SWING_DAMAGE_LANDED", Hit::LandedSwing),
                                    WithoutSpell("ENVIRONMENTAL_DAMAGE", Hit::Environment)}) {
        table[name] = {Event::Involvement, UnitFields + 9, UnitFields, nullptr, hit};
        table[name + "_SUPPORT"] = {};
    }
    table["SWING_MISSED"] = {Event::Involvement, UnitFields + 1};
}

LayoutTable allLayouts()
{
    LayoutTable table{
        {"COMBAT_LOG_VERSION", {Event::Header, 4}},
        {"UNIT_DIED", {Event::Death, UnitFields}},
        {"UNIT_DESTROYED", {Event::Death, UnitFields}},
        {"UNIT_DISSIPATES", {Event::Death, UnitFields}},
        {"PARTY_KILL", {Event::Involvement, UnitFields}},
        {"ENCOUNTER_START", {Event::EncounterStart, 5, 0, encounterStart}},
        {"ENCOUNTER_END", {Event::EncounterEnd, 6, 0, encounterEnd}},
        {"ARENA_MATCH_START", {Event::ArenaStart, 5, 0, arenaStart}},
        {"ARENA_MATCH_END", {Event::ArenaEnd, 3, 0, arenaEnd}},
        {"CHALLENGE_MODE_START", {Event::KeystoneStart, 5, 0, keystoneStart}},
        {"CHALLENGE_MODE_END", {Event::KeystoneEnd, 5, 0, keystoneEnd}},
        {"ZONE_CHANGE", {Event::ZoneChange, 4, 0, zoneChange}},
        {"COMBATANT_INFO", {Event::Combatant}},
    };
    addCombatEvents(table);
    for (const char *name :
         {"EMOTE", "ENCHANT_APPLIED", "ENCHANT_REMOVED", "MAP_CHANGE", "MAP_FLOOR_START",
          "MAP_FLOOR_END", "STAGGER_CLEAR", "STAGGER_PREVENTED", "UNIT_LOYALTY",
          "WORLD_MARKER_PLACED", "WORLD_MARKER_REMOVED"})
        table[name] = {};
    return table;
}

} // namespace

const Layout *layoutOf(std::string_view line)
{
    static const LayoutTable table = allLayouts();
    static const std::unordered_map<std::string_view, Layout> hashed(table.begin(), table.end());
    const std::string_view event = line.substr(0, line.find(','));
    if (const auto found = hashed.find(event); found != hashed.end())
        return &found->second;
    // An uploader puts fields of its own before the game's header, or in its place.
    if (line.find(",COMBAT_LOG_VERSION,") != line.npos)
        return &hashed.at("COMBAT_LOG_VERSION");
    static const Layout ignored;
    return event.ends_with("_LOG_VERSION") ? &ignored : nullptr;
}

} // namespace hud::wow

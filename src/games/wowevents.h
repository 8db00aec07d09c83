#pragma once

#include "hud/basics.h"

#include <QVarLengthArray>

#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace hud::wow {

using Fields = std::span<const std::string_view>;

enum UnitFlag : quint32 {
    IsMine = 0x1,
    InParty = 0x2,
    InRaid = 0x4,
    IsFriendly = 0x10,
    IsHostile = 0x40,
    IsPlayerControlled = 0x100,
    IsPlayerType = 0x400,
    IsPet = 0x1000,
};

/// A unit as a line names it. No unit has an empty GUID.
struct Mention
{
    std::string_view guid;
    std::string_view name;
    quint32 flags = 0;
};

struct PowerReading
{
    qint64 type = 0;
    qint64 value = 0;
    qint64 max = 0;
    qint64 cost = 0; ///< Of a cast. `value` is from before it was paid.
};

/// What a line says that its target gained or lost.
struct PowerChange
{
    qint64 type = 0;
    double amount = 0; ///< In the units that the game shows, unlike all other numbers of a power.
    qint64 max = 0;    ///< 0 if the line has none.
    bool hasOverflowed = false;
};

/// What a line says was done to its target's health.
struct Hit
{
    enum Kind {
        None,
        Spell,
        Swing,
        LandedSwing, ///< A swing from its target's side. The log may have either line, or both.
        Environment,
        Instakill, ///< Has no amount.
        Heal,
    };

    Kind kind = None;
    std::string_view ability;
    qint64 amount = 0; ///< Without overhealing.
    bool hasOverkill = false;
};

/// One of the auras that a player has as a fight begins.
struct ListedAura
{
    std::string_view caster;
    qint64 spell = 0;
    std::optional<int> stacks;
};

/// What advanced logging adds about one unit. With it off, the numbers are all 0.
struct Block
{
    std::string_view guid;
    std::string_view owner;
    qint64 health = 0;
    qint64 maxHealth = 0;
    std::optional<qint64> shield;
    QVarLengthArray<PowerReading, 4> powers;
    qsizetype width = 0; ///< In fields.
};

/// One line, after its timestamp. It points into the line's text.
struct Event
{
    enum Kind {
        Ignored,
        Header,
        EncounterStart,
        EncounterEnd,
        KeystoneStart,
        KeystoneEnd,
        ArenaEnd,
        ArenaStart, ///< From here on, they have a bearing on the units.
        ZoneChange,
        Combatant,   ///< Lists its target's auras.
        Involvement, ///< Tells of its units, and perhaps has a block.
        Cast,
        Gain,
        Drain,
        Summon,
        Death,
        AuraApplied,
        AuraRefreshed,
        AuraStacked,
        AuraRemoved,
    };

    Kind kind = Ignored;
    Mention source;
    Mention target;
    std::optional<Block> block;
    std::optional<PowerChange> powerChange;
    Hit hit;
    std::vector<ListedAura> listedAuras;
    std::string_view arenaTeam; ///< Of a combatant: 0 or 1.
    qint64 spell = 0;
    std::string_view spellName;
    bool isDebuff = false;
    int stacks = 1;
    bool hasAdvancedLogging = false; ///< A header's word.
    QString landmark;
    Fields fields; ///< Of a landmark, until the next line is read.

    bool beginsMatch() const
    {
        return kind == EncounterStart || kind == KeystoneStart || kind == ArenaStart;
    }
};

/// Thrown for a line that cannot be used.
struct BadLine
{
    QString why;
    bool isUnknownEvent = false;
};

/// Whether the text begins with the name of an event that is known, and a comma.
bool startsWithEvent(std::string_view text);

/// Whether it begins with the game's header or an uploader's, which need no timestamp.
bool startsWithHeader(std::string_view text);

inline constexpr size_t MostNameBytes = 240;

/// A name in a log as text, of a length that is fit to show.
QString nameText(std::string_view name);

struct Layout;

class EventReader
{
public:
    /// Checks all that it returns, so that a bad line changes nothing. Throws BadLine.
    Event read(std::string_view text, bool isFinished);

private:
    void split(std::string_view text);
    void checkLength(const Layout &layout, bool isFinished);
    Mention mentionAt(qsizetype index) const;
    void readUnitEvent(const Layout &layout, Event &event);
    std::optional<Block> readBlock(const Layout &layout);
    Hit readHit(const Layout &layout, const Event &event) const;
    void readAura(Event &event) const;

    QVarLengthArray<std::string_view, 64> m_fields;
    std::unordered_map<const Layout *, qsizetype> m_fewestFields;
    bool m_hasBlocks = false;
};

} // namespace hud::wow

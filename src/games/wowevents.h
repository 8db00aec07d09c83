#pragma once

#include "hud/basics.h"

#include <QVarLengthArray>

#include <string_view>
#include <unordered_map>

namespace hud::wow {

enum UnitFlag : quint32 {
    IsMine = 0x1,
    InParty = 0x2,
    InRaid = 0x4,
    IsFriendly = 0x10,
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
};

/// One line, after its timestamp. It points into the line's text.
struct Event
{
    enum Kind {
        Ignored,
        Header,
        Landmark,
        Involvement, ///< Tells of its units, and perhaps has a block.
        Cast,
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
    qint64 spell = 0;
    std::string_view spellName;
    bool isDebuff = false;
    int stacks = 1;
    bool hasAdvancedLogging = false; ///< A header's word.
    QString landmark;
};

/// Thrown for a line that cannot be used.
struct BadLine
{
    QString why;
    bool isUnknownEvent = false;
};

/// Whether the text begins with the name of an event that is known, and a comma.
bool startsWithEvent(std::string_view text);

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
    std::optional<Block> readBlock(const Layout &layout);
    void readAura(Event &event) const;

    QVarLengthArray<std::string_view, 64> m_fields;
    std::unordered_map<const Layout *, qsizetype> m_fewestFields;
    bool m_hasBlocks = false;
};

} // namespace hud::wow

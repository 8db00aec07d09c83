#include "wowevents.h"

#include "wowlayouts.h"

#include <charconv>

namespace hud::wow {
namespace {

constexpr std::string_view NoUnit = "0000000000000000";

[[noreturn]] void rejectAsCutShort()
{
    throw BadLine{u"the line is cut short"_s};
}

[[noreturn]] void rejectField(QLatin1StringView what)
{
    throw BadLine{u"the line is damaged: %1 cannot be read"_s.arg(what)};
}

template<typename Number = qint64>
Number numberIn(std::string_view field, QLatin1StringView what, int base = 10)
{
    Number number = 0;
    const char *end = field.data() + field.size();
    const auto [stop, error] = std::from_chars(field.data(), end, number, base);
    if (error != std::errc() || stop != end)
        rejectField(what);
    return number;
}

/// Also the guarantee that it can stand in JSON as it is.
bool isGuid(std::string_view field)
{
    constexpr size_t Longest = 80;
    const auto isAllowed = [](char c) {
        return (c >= '0' && c <= '9') || c == '-' || (c >= 'A' && c <= 'Z')
               || (c >= 'a' && c <= 'z');
    };
    return field == NoUnit
           || (field.size() <= Longest && field.find('-') != field.npos && field.front() >= 'A'
               && std::all_of(field.begin(), field.end(), isAllowed));
}

std::string_view guidIn(std::string_view field)
{
    if (field == NoUnit || field == "nil")
        return {};
    if (!isGuid(field))
        rejectField("a unit's GUID"_L1);
    return field;
}

/// The first item of a list, which is removed from it.
std::string_view takeItem(std::string_view &list, char separator)
{
    const std::string_view item = list.substr(0, list.find(separator));
    list.remove_prefix(std::min(list.size(), item.size() + 1));
    return item;
}

qint64 takePower(std::string_view &list)
{
    return numberIn(takeItem(list, '|'), "a unit's power"_L1);
}

double amountIn(std::string_view field)
{
    bool isNumber = false;
    const double amount = QByteArrayView(field.data(), qsizetype(field.size())).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(amount))
        rejectField("an amount of power"_L1);
    return amount;
}

/// Of the fields after the block. A gain's are the amount, the overflow, the type and the maximum;
/// a drain's have the type second. Older logs have no overflow and no maximum.
PowerChange powerChangeIn(Fields fields, bool isGain)
{
    const bool hasOverflow = isGain && fields.size() > 2;
    PowerChange change;
    change.amount = isGain ? amountIn(fields[0]) : -amountIn(fields[0]);
    change.hasOverflowed = hasOverflow && amountIn(fields[1]) > 0;
    change.type = numberIn(fields[hasOverflow ? 2 : 1], "a power's type"_L1);
    change.max = fields.size() > 3 ? numberIn(fields[3], "a power's maximum"_L1) : 0;
    return change;
}

/// The line's last list has a caster and a spell for each aura, and in newer logs its stacks.
Event combatantIn(std::string_view text)
{
    if (std::count(text.begin(), text.end(), '[') > std::count(text.begin(), text.end(), ']'))
        rejectAsCutShort();
    Event event;
    takeItem(text, ',');
    event.target.guid = guidIn(takeItem(text, ','));
    event.arenaTeam = text.substr(0, text.find(','));
    const size_t opening = text.rfind('[');
    if (opening == text.npos)
        return event;
    std::string_view list = text.substr(opening + 1, text.find(']', opening) - opening - 1);
    while (!list.empty()) {
        const std::string_view caster = takeItem(list, ',');
        if (!isGuid(caster) && caster != "nil")
            return event; // A version whose last list is of something else.
        ListedAura aura{
            guidIn(caster), numberIn<quint32>(takeItem(list, ','), "a spell's id"_L1), {}};
        std::string_view rest = list;
        if (const std::string_view next = takeItem(rest, ',');
            !next.empty() && !isGuid(next) && next != "nil") {
            aura.stacks = std::max(1, numberIn<int>(next, "the number of stacks"_L1));
            list = rest;
        }
        event.listedAuras.push_back(aura);
    }
    event.kind = Event::Combatant;
    return event;
}

[[noreturn]] void rejectEventName(std::string_view name)
{
    constexpr size_t Longest = 60;
    const auto isAllowed = [](char c) { return (c >= 'A' && c <= 'Z') || c == '_'; };
    if (name.empty() || name.size() > Longest || !std::all_of(name.begin(), name.end(), isAllowed))
        rejectField("its event"_L1);
    throw BadLine{u"unknown event %1; all lines with it are skipped"_s.arg(nameText(name)), true};
}

} // namespace

bool startsWithEvent(std::string_view text)
{
    return text.find(',') != text.npos && layoutOf(text);
}

bool startsWithHeader(std::string_view text)
{
    return takeItem(text, ',').ends_with("_LOG_VERSION");
}

QString nameText(std::string_view name)
{
    return QString::fromUtf8(name.data(), qsizetype(std::min(name.size(), MostNameBytes)))
        .replace("\\\""_L1, "\""_L1);
}

Event EventReader::read(std::string_view text, bool isFinished)
{
    const size_t comma = text.find(',');
    if (comma == text.npos)
        rejectAsCutShort();
    const Layout *layout = layoutOf(text);
    if (!layout)
        rejectEventName(text.substr(0, comma));
    if (layout->kind == Event::Combatant)
        return combatantIn(text);

    Event event;
    event.kind = layout->kind;
    if (event.kind == Event::Ignored)
        return event;
    split(text);
    checkLength(*layout, isFinished);
    if (event.kind == Event::Header) {
        const auto *key = std::find(m_fields.cbegin(), m_fields.cend() - 1, "ADVANCED_LOG_ENABLED");
        event.hasAdvancedLogging = key == m_fields.cend() - 1 || key[1] != "0";
    } else if (layout->landmark) {
        event.fields = {m_fields.constData(), size_t(m_fields.size())};
        event.landmark = layout->landmark(event.fields);
    } else {
        readUnitEvent(*layout, event);
    }
    return event;
}

void EventReader::readUnitEvent(const Layout &layout, Event &event)
{
    event.source = mentionAt(1);
    event.target = mentionAt(5);
    if (layout.blockAt > 0) // To leave it out says the same as to fill it with zeros.
        event.block = readBlock(layout).value_or(Block());
    if (layout.hit != Hit::None)
        event.hit = readHit(layout, event);
    if (event.kind >= Event::AuraApplied)
        readAura(event);
    if (event.kind == Event::Cast)
        event.spell = numberIn<quint32>(m_fields[9], "the spell's id"_L1);
    const bool changesPower = event.kind == Event::Gain || event.kind == Event::Drain;
    if (changesPower && event.block && event.block->maxHealth > 0) {
        const Fields fields(m_fields.constData(), m_fields.size());
        event.powerChange = powerChangeIn(fields.subspan(layout.blockAt + event.block->width),
                                          event.kind == Event::Gain);
    }
    // Unconscious, as in Feign Death.
    if (event.kind == Event::Death && m_fields.size() > 9 && m_fields.last() == "1")
        event.kind = Event::Involvement;
}

void EventReader::split(std::string_view text)
{
    m_fields.clear();
    const char *const end = text.data() + text.size();
    for (const char *at = text.data();; ++at) {
        if (at == end)
            rejectAsCutShort();
        const bool isQuoted = *at == '"';
        const char *const first = isQuoted ? ++at : at;
        if (isQuoted) {
            while (at != end && !(*at == '"' && (at + 1 == end || at[1] == ',')))
                at += *at == '\\' && at + 1 != end ? 2 : 1;
            if (at == end)
                rejectAsCutShort();
        } else {
            while (at != end && *at != ',')
                ++at;
        }
        m_fields.append({first, size_t(at - first)});
        at += isQuoted ? 1 : 0;
        if (at == end)
            return;
    }
}

/// Versions differ in their last fields, so a line without its line break is also held to the
/// shortest of its kind so far.
void EventReader::checkLength(const Layout &layout, bool isFinished)
{
    if (m_fields.size() < layout.fields)
        rejectAsCutShort();
    qsizetype &fewest = m_fewestFields.try_emplace(&layout, m_fields.size()).first->second;
    if (!isFinished && m_fields.size() < fewest)
        rejectAsCutShort();
    fewest = std::min(fewest, m_fields.size());
}

Mention EventReader::mentionAt(qsizetype index) const
{
    std::string_view flags = m_fields[index + 2];
    flags.remove_prefix(flags.starts_with("0x") ? 2 : 0);
    const std::string_view name = m_fields[index + 1];
    return {guidIn(m_fields[index]), name == "nil" ? std::string_view() : name,
            numberIn<quint32>(flags, "a unit's flags"_L1, 16)};
}

std::optional<Block> EventReader::readBlock(const Layout &layout)
{
    // The block has grown over the years, always between the armour and the power. Its first
    // decimal point is in the position, which has four power fields before it and five from it on.
    constexpr qsizetype NarrowestPosition = 11;
    constexpr qsizetype FieldsFromPosition = 5;
    const Fields fields(m_fields.constData() + layout.blockAt, m_fields.size() - layout.blockAt);
    if (fields.empty() || !isGuid(fields[0])) {
        if (m_hasBlocks && fields.size() <= 1)
            rejectAsCutShort();
        return {};
    }
    const auto isDecimal = [](std::string_view field) { return field.find('.') != field.npos; };
    qsizetype position = NarrowestPosition;
    while (position < std::ssize(fields) && !isDecimal(fields[position]))
        ++position;
    if (m_fields.size() < layout.fields + position + FieldsFromPosition)
        rejectAsCutShort();

    Block block;
    block.guid = fields[0] == NoUnit ? std::string_view() : fields[0];
    block.owner = guidIn(fields[1]);
    block.health = numberIn(fields[2], "a unit's health"_L1);
    block.maxHealth = numberIn(fields[3], "a unit's health"_L1);
    block.width = position + FieldsFromPosition;
    // Only in these two widths is the shield's place known.
    if (block.width == 17 || block.width == 19)
        block.shield = numberIn(fields[position - 5], "a unit's shield"_L1);
    std::string_view types = fields[position - 4];
    std::string_view values = fields[position - 3];
    std::string_view maxima = fields[position - 2];
    std::string_view costs = layout.kind == Event::Cast ? fields[position - 1] : "";
    while (!types.empty() && !values.empty() && !maxima.empty()) {
        block.powers.append({takePower(types), takePower(values), takePower(maxima),
                             costs.empty() ? 0 : takePower(costs)});
    }
    m_hasBlocks = true;
    return block;
}

/// After the block come the amount, in newer logs the amount before all modifiers, and the excess.
Hit EventReader::readHit(const Layout &layout, const Event &event) const
{
    Hit hit;
    hit.kind = layout.hit;
    const bool isSwing = hit.kind == Hit::Swing || hit.kind == Hit::LandedSwing;
    hit.ability = isSwing ? "Melee" : m_fields[10];
    if (!event.block)
        return hit;
    Fields fields =
        Fields(m_fields.constData(), m_fields.size()).subspan(layout.blockAt + event.block->width);
    if (hit.kind == Hit::Environment) {
        hit.ability = fields[0];
        fields = fields.subspan(1);
    }
    const bool hasBaseAmount = std::ssize(fields) > layout.fields - layout.blockAt;
    hit.amount = std::max<qint64>(0, numberIn(fields[0], "the amount"_L1));
    const qint64 excess = numberIn(fields[hasBaseAmount ? 2 : 1], "the amount"_L1);
    if (hit.kind == Hit::Heal)
        hit.amount -= std::clamp<qint64>(excess, 0, hit.amount);
    else
        hit.hasOverkill = excess > 0;
    return hit;
}

void EventReader::readAura(Event &event) const
{
    event.spell = numberIn<quint32>(m_fields[9], "the spell's id"_L1);
    event.spellName = m_fields[10];
    event.isDebuff = m_fields[12] == "DEBUFF";
    if (!event.isDebuff && m_fields[12] != "BUFF")
        rejectField("the aura's kind"_L1);
    // In the other events, this field is the size of a shield.
    if (event.kind == Event::AuraStacked)
        event.stacks = numberIn<int>(m_fields[13], "the number of stacks"_L1);
}

} // namespace hud::wow

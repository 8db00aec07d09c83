#include "wowpowers.h"

namespace hud::wow {
namespace {

constexpr size_t MostPowers = 48;
constexpr qint64 ArcaneCharges = 16;
constexpr qint64 ArcaneBarrage = 44425;

} // namespace

std::span<const PowerKind> knownPowerKinds()
{
    constexpr bool StartsFull = true;
    static const std::vector<PowerKind> kinds{
        {0, "Mana", "Mana", "drop", "mana", 1, StartsFull},
        {1, "Rage", "Rage", "flame", "#e8743b", 10},
        {2, "Focus", "Focus", "target", "#f0a05a", 1, StartsFull},
        {3, "Energy", "Energy", "bolt", "#ecd444", 1, StartsFull},
        {6, "RunicPower", "Runic power", "snowflake", "#3cc8e6", 10},
        {8, "AstralPower", "Astral power", "moon", "#8c9cf5", 10},
        {11, "Maelstrom", "Maelstrom", "wind", "#3c96e6"},
        {13, "Insanity", "Insanity", "brain", "#a06ce6", 100},
        {17, "Fury", "Fury", "flame", "#c864f0"},
        {18, "Pain", "Pain", "flame", "#f09c28", 10},
        {4, "ComboPoints", "Combo points", "sword", "warning"},
        {5, "Runes", "Runes", "hex", "#9aa8c0", 1, StartsFull},
        {7, "SoulShards", "Soul shards", "gem", "#b482dc", 10},
        {9, "HolyPower", "Holy power", "sun", "#f0dc8c"},
        {12, "Chi", "Chi", "leaf", "#82e6c8"},
        {ArcaneCharges, "ArcaneCharges", "Arcane charges", "sparkles", "#8c78fa"},
        {19, "Essence", "Essence", "star", "#64c8be", 1, StartsFull},
        {14, "BurningEmbers", "Burning embers", "flame", "#f07832", 10},
        {15, "DemonicFury", "Demonic fury", "flame", "#a050c8"},
        {26, "Balance", "Balance", "moon", "#8c9cf5"},
        {28, "ShadowOrbs", "Shadow orbs", "gem", "#a06ce6"},
        {10, "AlternatePower", "Alternate power", "star", "outline"},
    };
    return kinds;
}

PowerKind powerKindOf(qint64 type)
{
    for (const PowerKind &kind : knownPowerKinds()) {
        if (kind.type == type)
            return kind;
    }
    const std::string number = std::to_string(type);
    return {type, "Power" + number, "Power " + number, "star", "accent"};
}

void Powers::read(const Block &block)
{
    for (const PowerReading &power : block.powers)
        set(power.type, {power.value, power.max});
    for (const PowerReading &power : block.powers) {
        if (power.cost > 0) {
            const qint64 value = of(power.type).value;
            set(power.type, {value > power.cost ? value - power.cost : 0, power.max});
        }
    }
}

void Powers::change(const PowerChange &change)
{
    const PowerKind kind = powerKindOf(change.type);
    const Gauge before = of(change.type);
    const qint64 max = change.max > 0 ? change.max : before.max;
    if (change.hasOverflowed)
        return set(change.type, {max, max});
    // A change says nothing of how much there is, unless that began at 0.
    if (before.max == 0 && (kind.startsFull || change.amount < 0))
        return;
    const double value = std::round(double(before.value) + change.amount * kind.scaleFor(max));
    set(change.type, {value >= double(max) ? max : qint64(std::max(0.0, value)), max});
}

void Powers::cast(qint64 spell)
{
    if (spell == ArcaneBarrage)
        set(ArcaneCharges, {0, of(ArcaneCharges).max});
}

Gauge Powers::of(qint64 type) const
{
    const auto found = std::ranges::find(m_gauges, type, &List::value_type::first);
    return found == m_gauges.end() ? Gauge() : found->second;
}

/// Negative types stand for no power, and for health.
void Powers::set(qint64 type, Gauge gauge)
{
    if (type < 0 || gauge.max <= 0)
        return;
    const auto found = std::ranges::find(m_gauges, type, &List::value_type::first);
    if (found != m_gauges.end())
        found->second = gauge;
    else if (m_gauges.size() < MostPowers)
        m_gauges.emplace_back(type, gauge);
}

} // namespace hud::wow

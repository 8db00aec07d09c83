#include "meter.h"

#include <array>

namespace hud {
namespace {

struct WellKnownMeter
{
    QStringView res;
    QLatin1StringView label;
    QLatin1StringView role;
    bool comesAndGoes = false;
};

const WellKnownMeter *wellKnown(const QString &res)
{
    static constexpr std::array<WellKnownMeter, 10> Meters{{
        {u"hp", "Health"_L1, "health"_L1},
        {u"health", "Health"_L1, "health"_L1},
        {u"mp", "Mana"_L1, "mana"_L1},
        {u"mana", "Mana"_L1, "mana"_L1},
        {u"stam", "Stamina"_L1, "stamina"_L1},
        {u"stamina", "Stamina"_L1, "stamina"_L1},
        {u"nrj", "Energy"_L1, "warning"_L1},
        {u"h\u00e4st", "Horse"_L1, "horse"_L1, true},
        {u"horse", "Horse"_L1, "horse"_L1, true},
        {u"mount", "Mount"_L1, "mount"_L1, true},
    }};
    const QString part = lastPart(res, u'/');
    const auto *found =
        std::find_if(Meters.begin(), Meters.end(),
                     [&](const WellKnownMeter &known) { return known.res == part; });
    return found == Meters.end() ? nullptr : found;
}

} // namespace

std::optional<double> Meter::value() const
{
    return segments.isEmpty() ? std::nullopt : segments.first().value;
}

bool Meter::matches(const QString &filter) const
{
    return filter.isNull() || (!res.isEmpty() && res.contains(filter));
}

bool Meter::isHealth() const
{
    return matches(u"hp"_s) || matches(u"health"_s);
}

QString Meter::label() const
{
    if (!name.isEmpty())
        return name;
    const WellKnownMeter *known = wellKnown(res);
    return known ? QString(known->label) : lastPart(res, u'/');
}

bool Meter::comesAndGoes() const
{
    const WellKnownMeter *known = wellKnown(res);
    return known && known->comesAndGoes;
}

QString Meter::colorRole() const
{
    if (const WellKnownMeter *known = wellKnown(res))
        return known->role;
    return isHealth() ? u"health"_s : u"accent"_s;
}

QList<Meter> clamped(QList<Meter> meters)
{
    const auto isOutOfRange = [](const Segment &segment) {
        return segment.value && *segment.value != clampFraction(*segment.value);
    };
    const auto needsClamping = [&](const Meter &meter) {
        return std::any_of(meter.segments.begin(), meter.segments.end(), isOutOfRange);
    };
    // The usual list is in range, and stays shared.
    if (std::none_of(meters.cbegin(), meters.cend(), needsClamping))
        return meters;
    for (Meter &meter : meters) {
        for (Segment &segment : meter.segments) {
            if (isOutOfRange(segment))
                segment.value = clampFraction(*segment.value);
        }
    }
    return meters;
}

QList<MeterEvent> meterEvents(const QList<Meter> &before, const QList<Meter> &after)
{
    QList<MeterEvent> events;
    for (qsizetype i = 0; i < before.size(); ++i) {
        if (!findById(after, before.at(i).id, i))
            events.append({MeterEvent::Removed, before.at(i)});
    }
    for (qsizetype i = 0; i < after.size(); ++i) {
        const Meter &meter = after.at(i);
        const Meter *earlier = findById(before, meter.id, i);
        if (!earlier)
            events.append({MeterEvent::Added, meter});
        else if (earlier->segments != meter.segments)
            events.append({MeterEvent::Changed, meter});
    }
    return events;
}

} // namespace hud

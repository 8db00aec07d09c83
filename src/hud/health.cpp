#include "health.h"

namespace hud {

namespace {

std::optional<Health> healthFrom(const Attribute *value, const Attribute *max)
{
    if (!value || !max || max->value <= 0)
        return {};
    return Health{
        clampFraction(value->value / max->value), value->value, max->value, value->name, {}};
}

} // namespace

std::optional<Health> healthOf(const Actor &actor)
{
    const Attributes &attributes = actor.attributes;
    if (auto health = healthFrom(attributes.find(u"Health"_s), attributes.find(u"MaxHealth"_s)))
        return health;
    const auto meter = std::find_if(actor.meters.begin(), actor.meters.end(),
                                    [](const Meter &candidate) { return candidate.isHealth(); });
    if (meter != actor.meters.end() && meter->value())
        return Health{clampFraction(*meter->value()), {}, {}, {}, meter->id};
    for (const QString &name : {u"hp"_s, u"health"_s}) {
        const Attribute *value = attributes.find(name);
        if (auto health = healthFrom(value, value ? attributes.maximumOf(name) : nullptr))
            return health;
    }
    return {};
}

} // namespace hud

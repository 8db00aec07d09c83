#include "health.h"

namespace hud {

std::optional<Health> healthOf(const Actor &actor)
{
    const Attribute *value = actor.attributes.find(u"Health"_s);
    const Attribute *max = actor.attributes.find(u"MaxHealth"_s);
    if (value && max && max->value > 0)
        return Health{clampFraction(value->value / max->value), value->value, max->value, {}};

    const auto meter = std::find_if(actor.meters.begin(), actor.meters.end(),
                                    [](const Meter &candidate) { return candidate.isHealth(); });
    if (meter == actor.meters.end() || !meter->value())
        return {};
    return Health{clampFraction(*meter->value()), {}, {}, meter->id};
}

bool showsHealth(const BarSpec &bar)
{
    return sameName(bar.attribute, u"Health");
}

} // namespace hud

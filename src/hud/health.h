#pragma once

#include "state.h"

namespace hud {

/// An actor's health, for party rows, alerts and scripts.
struct Health
{
    double fraction = 0;
    std::optional<double> value; ///< With `max`, only where attributes give it.
    std::optional<double> max;
    QString meterId; ///< Only where a meter gives it.

    bool operator==(const Health &) const = default;
};

/// `Health` over `MaxHealth`, else the first segment of the first health meter.
std::optional<Health> healthOf(const Actor &actor);

bool showsHealth(const BarSpec &bar);

} // namespace hud

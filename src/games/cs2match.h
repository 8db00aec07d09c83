#pragma once

#include "cs2teams.h"
#include "cs2timers.h"

namespace hud::cs2 {

/// The teams, the map, the round and its times, for a post that has a `map`.
WholeMatch matchOf(const QJsonObject &body, const Players &players, const TeamNames &names,
                   const RoundTimers &timers);

} // namespace hud::cs2

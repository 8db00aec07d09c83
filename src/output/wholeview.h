#pragma once

#include "hud/view.h"
#include "outputs.h"

namespace hud {

/// Every source, live or replayed, each under its own profile: what `/state` reports.
View wholeView(const Outputs &outputs);

} // namespace hud

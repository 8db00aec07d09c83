#pragma once

#include "hud/view.h"
#include "studio.h"

namespace hud {

/// Every source, live or replayed, each under its own profile: what `/state` reports.
View wholeView(const Studio &studio);

} // namespace hud

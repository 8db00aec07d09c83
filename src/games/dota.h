#pragma once

#include "gsi.h"

namespace hud {

std::unique_ptr<GsiAdapter> makeDotaAdapter();

} // namespace hud

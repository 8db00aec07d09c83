#pragma once

#include "gsi.h"

namespace hud {

std::unique_ptr<GsiAdapter> makeCs2Adapter();

} // namespace hud

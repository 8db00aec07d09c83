#pragma once

#include "gsi.h"

namespace hud {

std::unique_ptr<GsiAdapter> makeCs2Adapter(const QJsonObject &constants);

} // namespace hud

#pragma once

#include "gsi.h"

namespace hud {

std::unique_ptr<GsiAdapter> makeDotaAdapter(const QJsonObject &constants);

} // namespace hud

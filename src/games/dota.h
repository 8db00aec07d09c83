#pragma once

#include "gsi.h"

namespace hud {

std::unique_ptr<GsiAdapter> makeDotaAdapter();

/// The cfg file that makes the game post to this port. It leaves out `events`, which carries chat.
QString dotaConfig(quint16 port, const QString &token = {});

} // namespace hud

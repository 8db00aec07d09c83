#pragma once

#include "catalog.h"

namespace hud {

/// By the Brodgar client in that folder, whose properties may have moved things.
AddonPlaces placeHavenAddon(const QString &client);

} // namespace hud

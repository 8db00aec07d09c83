#pragma once

#include "gamelog.h"

namespace hud {

/// An adapter, if this is the beginning of a World of Warcraft combat log.
std::unique_ptr<LogAdapter> makeWowAdapter(std::string_view beginning);

} // namespace hud

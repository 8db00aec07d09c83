#pragma once

#include "games/catalog.h"

#include <chrono>
#include <optional>

/// Waits until a game is heard from: by the Hudscope on the game's port, or else by one that is
/// started for the while. False once patience runs out or a signal ends the wait. Throws FileError.
bool awaitFirstData(const hud::Game &game, const hud::Link &link,
                    std::optional<std::chrono::milliseconds> patience);

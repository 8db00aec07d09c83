#pragma once

#include "hud/view.h"

/// What a HudModel hands an actor's models each time that it is refreshed.
struct ActorFrame
{
    hud::ActorView actor;
    std::shared_ptr<const hud::Profile> profile;
    double countdownTime = 0;
    /// Set between two ticks of a running clock. Countdowns then stay as they are, so that a stream
    /// of messages does not redraw them at its own rate.
    bool holdsCountdowns = false;
};

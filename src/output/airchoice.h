#pragma once

#include "hud/state.h"

namespace hud {

/// What the user has sent to the overlay. Nothing else that they do changes it.
struct AirChoice
{
    QString source; ///< Pinned. Empty follows the live game.
    QString actor;  ///< Shown instead of the game's focus.
    bool showsReplay = false;
    bool showsConsole = false;
    /// With no window to send it from, the demo fills in until a game comes.
    bool isDemoAStandIn = false;

    bool operator==(const AirChoice &) const = default;
};

/// The pinned source; else `followed` while it is live; else the first live game with a character;
/// else still `followed`. Empty for none.
QString sourceOnAir(const State &state, Moment now, const AirChoice &choice,
                    const QString &followed);

/// That source alone, with the console's effects and bars only if they were sent too.
State stateOnAir(State state, const QString &source, bool showsConsole);

} // namespace hud

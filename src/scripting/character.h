#pragma once

#include "item.h"

namespace hud::lua {

inline constexpr std::array CharacterKinds{Kind::Meter,     Kind::Attribute, Kind::Text, Kind::Bar,
                                           Kind::RawEffect, Kind::Effect,    Kind::Slot};

/// One actor, which scripts call a session.
struct Character : Holder
{
    Actor actor; ///< As far as the script has been told.
    ActorView view;
    qint64 revision = -1; ///< The world's, when the countdowns were last worked out.
    qint64 pulsesAtReset = 0;

    /// Brings every list up to `view`, and notes what changed. `time` is the game's.
    void show(double time, QList<Notice> &notices);
    /// Moves on only what counts down.
    void showCountdowns(const ActorView &later, double time);
};

/// The meters that scripts see: the actor's own, or else one that stands for its health attributes.
QList<Meter> metersForScripts(const Actor &actor);

} // namespace hud::lua

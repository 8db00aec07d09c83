#pragma once

#include "bars.h"
#include "meter.h"

namespace hud {

/// One script's share of the local layer on one actor. It lies beside what the game sent and goes
/// when the actor does, but it is never relayed.
struct ScriptLayer
{
    QString script;
    Attributes attributes;
    QList<BarSpec> bars;
    QList<Meter> heldMeters; ///< Only their ids and segments count.

    bool isEmpty() const
    {
        return attributes.list().isEmpty() && bars.isEmpty() && heldMeters.isEmpty();
    }

    bool operator==(const ScriptLayer &) const = default;
};

struct Actor;

/// The actor as its scripts have it shown. An attribute of the game's wins over a derived one.
Actor withScripts(Actor actor);

} // namespace hud

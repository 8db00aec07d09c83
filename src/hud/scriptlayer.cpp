#include "scriptlayer.h"

#include "state.h"

namespace hud {

Actor withScripts(Actor actor)
{
    for (const ScriptLayer &layer : std::as_const(actor.scripted)) {
        for (const Attribute &derived : layer.attributes.list()) {
            if (!actor.attributes.find(derived.name))
                actor.attributes.set(derived.name, derived.value);
        }
        actor.bars.append(layer.bars);
        for (const Meter &held : layer.heldMeters) {
            if (const qsizetype index = indexOfId(actor.meters, held.id); index >= 0)
                actor.meters[index].segments = held.segments;
        }
    }
    actor.scripted = {};
    return actor;
}

} // namespace hud

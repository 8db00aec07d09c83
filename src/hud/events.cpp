#include "events.h"

namespace hud {

int ActorDelta::pulse() const
{
    if (!after || !after->pet)
        return NoPulse;
    const bool isSamePet = before && before->pet && before->pet->id == after->pet->id;
    const qint64 earlierPulses = isSamePet ? before->pet->pulseCount : 0;
    return after->pet->pulseCount > earlierPulses ? after->pet->lastPulse : NoPulse;
}

void keepTheLatest(QList<Event> &events)
{
    if (events.size() > MostWaitingEvents)
        events.remove(0, events.size() - MostWaitingEvents / 2);
}

void appendEvents(QList<Event> &events, const Delta &delta)
{
    const auto shownMeters = [](const std::optional<Actor> &actor) {
        return actor ? clamped(withScripts(*actor).meters) : QList<Meter>();
    };
    for (const ActorDelta &actor : delta.actors) {
        const ActorKey subject{delta.id(), actor.id()};
        for (MeterEvent &event : meterEvents(shownMeters(actor.before), shownMeters(actor.after)))
            events.append({subject, std::move(event)});
        if (const int pulse = actor.pulse(); pulse != NoPulse && !delta.isRestored)
            events.append({subject, PulseEvent{pulse}});
    }
}

} // namespace hud

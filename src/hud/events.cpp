#include "events.h"

#include "weight.h"

namespace hud {
namespace {

/// Some 4,000 changes of meters, which is more than a game makes between two frames.
constexpr qint64 FloodWeight = qint64(2) << 20;

void appendMeterEvents(QList<Event> &events, const QString &source, const QString &actor,
                       const Glimpse &before, const Glimpse &after)
{
    QList<MeterEvent> changes = meterEvents(before.meters, after.meters);
    if (changes.isEmpty())
        return;
    if (events.isEmpty())
        events.reserve(changes.size());
    for (MeterEvent &change : changes)
        events.emplaceBack(Event{{source, actor}, std::move(change)});
}

} // namespace

int ActorDelta::pulse() const
{
    if (!after || !after->pet)
        return NoPulse;
    return Glimpse(&*after).pulseSince(Glimpse(pointerTo(before)));
}

Glimpse::Glimpse(const Actor *actor)
{
    if (!actor)
        return;
    meters = clamped(actor->scripted.isEmpty() ? actor->meters : withScripts(*actor).meters);
    if (actor->pet) {
        petId = actor->pet->id;
        pulseCount = actor->pet->pulseCount;
        lastPulse = actor->pet->lastPulse;
    }
}

int Glimpse::pulseSince(const Glimpse &before) const
{
    return pulseCount > (petId == before.petId ? before.pulseCount : 0) ? lastPulse : NoPulse;
}

void appendEvents(QList<Event> &events, const QString &source, const QString &actor,
                  const Glimpse &before, const Glimpse &after)
{
    if (!before.meters.isSharedWith(after.meters))
        appendMeterEvents(events, source, actor, before, after);
    if (const int pulse = after.pulseSince(before); pulse != NoPulse)
        events.append({{source, actor}, PulseEvent{pulse}});
}

void appendEvents(QList<Event> &events, const Delta &delta)
{
    for (const ActorDelta &actor : delta.actors) {
        const Glimpse before(pointerTo(actor.before));
        const Glimpse after(pointerTo(actor.after));
        if (delta.isRestored)
            appendMeterEvents(events, delta.id(), actor.id(), before, after);
        else
            appendEvents(events, delta.id(), actor.id(), before, after);
    }
}

void EventQueue::append(const Event &event)
{
    const auto *meter = std::get_if<MeterEvent>(&event.what);
    if (meter && meter->kind == MeterEvent::Changed && m_weight > FloodWeight)
        return;
    m_events.append(event);
    m_weight += weightOf(event);
    while (m_weight > MostWeight)
        m_weight -= weightOf(m_events.takeFirst());
}

void EventQueue::append(const QList<Event> &events)
{
    if (const qint64 weight = m_events.isEmpty() ? weightOf(events) : MostWeight;
        weight <= FloodWeight) {
        m_events = events; // The usual case, in which nothing is copied.
        m_weight = weight;
        return;
    }
    for (const Event &event : events)
        append(event);
}

} // namespace hud

#pragma once

#include "state.h"

#include <variant>

namespace hud {

/// An actor before and after one message. A side is missing where the actor was.
struct ActorDelta
{
    std::optional<Actor> before;
    std::optional<Actor> after;

    const QString &id() const { return after ? after->id : before->id; }
    /// The pulse that took the pet from one side to the other, if any.
    int pulse() const;
};

/// What one message did to one source.
struct Delta
{
    std::optional<Source> before; ///< Both sides leave out their actors.
    std::optional<Source> after;
    QList<ActorDelta> actors;
    bool isRestored = false; ///< From a snapshot, whose pulses happened long ago.

    const QString &id() const { return after ? after->id : before->id; }
};

struct PulseEvent
{
    int pulse = NoPulse;

    bool operator==(const PulseEvent &) const = default;
};

struct MarkEvent
{
    QString text;

    bool operator==(const MarkEvent &) const = default;
};

/// An alert that a script raised.
struct AlertEvent
{
    QString text;
    bool flashes = true;
    QString sound;
    bool notifies = false;
    bool isOnAir = false;

    bool operator==(const AlertEvent &) const = default;
};

/// Something that happened, which the latest state alone would not show.
struct Event
{
    ActorKey subject;
    std::variant<MeterEvent, PulseEvent, MarkEvent, AlertEvent> what;

    bool operator==(const Event &) const = default;
};

void appendEvents(QList<Event> &events, const Delta &delta);

/// Only a face that has stopped taking events reaches this; its state still converges.
constexpr qsizetype MostWaitingEvents = 100000;
void keepTheLatest(QList<Event> &events);

/// What a face is given to show: the latest state, and what happened on the way to it, in order.
struct Publication
{
    State state;
    QList<Event> events;
};

} // namespace hud

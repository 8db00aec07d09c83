#pragma once

#include "state.h"

#include <QSet>

#include <utility>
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
    std::optional<Source> before; ///< Both sides leave out their actors and their recent past.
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

} // namespace hud

// A flood makes thousands in one turn of the event loop, and their list then grows without copying.
Q_DECLARE_TYPEINFO(hud::Event, Q_RELOCATABLE_TYPE);

namespace hud {

/// As much of an actor as events are about, which is far cheaper to keep than a copy of it.
struct Glimpse
{
    /// Null stands for an actor that is not there.
    explicit Glimpse(const Actor *actor);

    /// The pulse that led here from an earlier glimpse, if any.
    int pulseSince(const Glimpse &before) const;

    QList<Meter> meters; ///< As shown.
    QString petId;
    qint64 pulseCount = 0;
    int lastPulse = NoPulse;
};

void appendEvents(QList<Event> &events, const QString &source, const QString &actor,
                  const Glimpse &before, const Glimpse &after);
void appendEvents(QList<Event> &events, const Delta &delta);

/// Events that wait to be taken, in bounded memory. In a flood it first leaves out changes
/// of meters, whose outcome the state shows, and once it is full it drops the oldest events.
class EventQueue
{
public:
    static constexpr qint64 MostWeight = qint64(32) << 20;

    void append(const Event &event);
    void append(const QList<Event> &events);
    QList<Event> take() { return std::exchange(*this, {}).m_events; }

    const QList<Event> &events() const { return m_events; }
    qint64 weight() const { return m_weight; }

private:
    QList<Event> m_events;
    qint64 m_weight = 0;
};

/// What a view is given to show: the latest state, and what happened on the way to it, in order.
struct Publication
{
    State state;
    EventQueue events;
    QSet<QString> replayed; ///< The sources that are fed from a file, or by the demo.
};

} // namespace hud

#pragma once

#include "events.h"

// State as a flat list of named values, which is how testers search it, plot it and export it.
namespace hud {

enum class Section {
    Source,
    Actor,
    Meters,
    Attributes,
    Effects,
    Bars,
    Pet,
    Slots,
    Match,
    MatchAttributes,
    Teams,
    Timers,
    // These two are not in the state. The index and `diff` make them from the messages.
    Events,
    Clocks
};

QString sectionName(Section section);

/// An item's main value has no `field`: a meter's fill, an attribute, an effect's stacks, a slot's
/// name, a team's score, a timer's time left as sent.
/// Effects go by their first tag, since their ids rarely outlive one application.
struct ValueKey
{
    QString source;
    QString actor;
    Section section = Section::Source;
    QString item;
    QString field;

    /// The item and the field, such as "hp#1 color".
    QString label() const;
    /// With its kind, unless it is an attribute: "Health", "effect Poison duration".
    QString name() const;

    bool operator==(const ValueKey &) const = default;
};

inline size_t qHash(const ValueKey &key, size_t seed = 0)
{
    return qHashMulti(seed, key.source, key.actor, int(key.section), key.item, key.field);
}

/// The first alternative is a value that is absent.
using Value = std::variant<std::monostate, double, bool, QString>;

/// Independent of the locale; empty for an absent value.
QString valueText(const Value &value);
/// The same on one line, with a sign for an absent value.
QString shownText(const Value &value);

struct ValueChange
{
    ValueKey key;
    Value before;
    Value after;

    bool operator==(const ValueChange &) const = default;
};

/// The pet's item that changes with every pulse, even to the value that it had.
inline constexpr QLatin1StringView PulseItem("pulse");

QList<ValueChange> valueChanges(const QList<Delta> &deltas);

/// Every value, each as a change from nothing.
QList<ValueChange> valuesOf(const Source &source, const Actor &actor);
QList<ValueChange> ownValuesOf(const Source &source);
QList<ValueChange> valuesOf(const State &state);

} // namespace hud

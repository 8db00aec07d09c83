#pragma once

#include "hud/state.h"

#include <bitset>
#include <variant>

namespace hud {

/// Why a message was refused, or what is odd about one that was not.
struct Complaint
{
    QString path; ///< Such as `effects[2].stacks`; empty for the message as a whole.
    QString message;

    QString text() const { return path.isEmpty() ? message : path + ": "_L1 + message; }

    bool operator==(const Complaint &) const = default;
};

// In the types below, an empty optional is a field that was not sent.

struct AttributeUpdate
{
    bool clearsAll = false;
    QList<AttributeChange> changes;

    /// How many of them set a value.
    qsizetype valueCount() const
    {
        return std::count_if(changes.begin(), changes.end(),
                             [](const AttributeChange &it) { return it.value.index() != 0; });
    }
};

struct Update
{
    std::optional<QString> actor; ///< Nothing when the message holds only the common fields.
    ActorFacts facts;
    std::bitset<ActorFactTable.size()> sentFacts; ///< By their position in the table.
    std::optional<QList<Meter>> meters;
    AttributeUpdate attributes;
    std::optional<QList<Effect>> effects;
    std::optional<QList<BarSpec>> bars;
    std::optional<QList<Slot>> slots;
    bool removesPet = false;
    PetUpdate pet;
};

struct MatchUpdate
{
    std::optional<std::optional<Phase>> phase; ///< The inner one is empty if it is cleared.
    std::optional<std::optional<double>> clock;
    std::optional<int> clockRate;
    std::optional<QString> winner;
    AttributeUpdate attributes;
    std::optional<QList<Team>> teams;
    std::optional<QList<Timer>> timers;
};

struct Hello
{
    std::optional<QString> name;
    std::optional<double> heartbeat; ///< Zero withdraws the promise.
    bool wantsWarnings = false;
    bool clearsEffectUi = false;
    QList<EffectUi> effectUi;
    std::optional<QList<BarSpec>> bars;
};

struct Roster
{
    std::optional<QStringList> actors;
    std::optional<QString> focus;
};

struct Mark
{
    QString text;
    Moment age{}; ///< How long before its own entry it lies, for one put in the rewound history.
};

struct Ping
{
};

struct Reset
{
};

struct Snapshot
{
    Source source; ///< Its moments count from the snapshot's own, so they are at most zero.
    /// A source too big for one message goes on in further ones, with more actors and entries.
    bool continues = false;
    /// An actor too big for one goes on likewise: the lists here add to those that it has.
    bool extendsActors = false;
};

/// Or a `match` or an `event` that has nothing of one, and so means something else to its game.
struct UnknownType
{
    QString name;
};

/// A field that is left out for its shape.
struct Misfit
{
    QString path;
    Complaint why;
};

/// An attribute that was a number and becomes a text, or the reverse.
struct TypeChange
{
    QString name;
    bool becomesText = false;
};

struct Shape;

struct UnknownField
{
    QString path;
    QString name;
    const Shape *owner = nullptr;
};

/// What is odd about a message that is accepted all the same.
struct Remarks
{
    QList<Complaint> unknownNames; ///< Kinds, roles and conditions that fell back to a default.
    QList<UnknownField> unknownFields;
    QList<Misfit> misfits;
    QList<TypeChange> typeChanges;
};

struct Message
{
    std::optional<double> time;
    std::optional<double> rate;
    std::optional<qint64> seq;
    std::variant<Update, Hello, Roster, Mark, Ping, Reset, Snapshot, MatchUpdate, GameEvent,
                 UnknownType>
        body;
    Remarks remarks;
};

} // namespace hud

#pragma once

#include "hud/view.h"

#include <QVariant>

#include <array>
#include <memory>

// What scripts hold on to. Unlike state, these have identity: each stays one object while it is
// listed, and keeps its last values afterwards.
namespace hud::lua {

struct Target
{
    bool exists = true;
};

struct MergedEffect
{
    EffectEntry entry;
    QList<SentTiming> sent; ///< Of its effects. Unlike the entry, it does not change with time.
};

struct RawEffect
{
    Effect effect;
    double time = 0; ///< The game's, for the countdown.
};

/// In the order of `Item::Data`.
enum class Kind { Meter, Attribute, Bar, RawEffect, Effect };
inline constexpr std::array AllKinds{Kind::Meter, Kind::Attribute, Kind::Bar, Kind::RawEffect,
                                     Kind::Effect};

/// The name of an item's type in Lua, with which its events begin.
const char *typeName(Kind kind);

struct Item : Target
{
    using Data = std::variant<Meter, Attribute, Bar, RawEffect, MergedEffect>;

    ActorKey owner;
    QString key;
    qsizetype index = 0; ///< From 1.
    Data data;
    bool isHeld = false; ///< Whether the script swallowed this meter's latest update.

    Kind kind() const { return Kind(data.index()); }
    template<typename T>
    const T &as() const
    {
        return std::get<T>(data);
    }
};

using Items = QList<std::shared_ptr<Item>>;

/// An event on its way to the script's handlers.
struct Notice
{
    QByteArray name;
    const char *type = nullptr; ///< Of the first argument, if that is an object.
    std::shared_ptr<Target> subject;
    std::optional<ActorKey> owner; ///< Its session is the next argument.
    QVariant detail;               ///< The last argument, if there is one.
};

/// One actor, which scripts call a session.
struct Character : Target
{
    ActorKey key;
    Actor actor; ///< As far as the script has been told.
    ActorView view;
    qint64 revision = -1; ///< The world's, when the countdowns were last worked out.
    qint64 pulsesAtReset = 0;
    std::array<Items, AllKinds.size()> lists;

    const Items &items(Kind kind) const { return lists.at(size_t(kind)); }
    std::shared_ptr<Item> find(Kind kind, const QString &key) const;

    /// Brings every list up to `view`, and notes what changed. `time` is the game's.
    void show(double time, QList<Notice> &notices);
    /// Moves on only what counts down.
    void showCountdowns(const ActorView &later, double time);
};

/// The meters that scripts see: the actor's own, or else one that stands for its health attributes.
QList<Meter> metersForScripts(const Actor &actor);

} // namespace hud::lua

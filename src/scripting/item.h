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

/// An event on its way to the script's handlers.
struct Notice
{
    QByteArray name;
    const char *type = nullptr; ///< Of the first argument, if that is an object.
    std::shared_ptr<Target> subject;
    ActorKey owner;  ///< If it names an actor, that session is the next argument.
    QVariant detail; ///< The last argument, if there is one.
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

/// In the order of `ItemData`.
enum class Kind { Meter, Attribute, Bar, RawEffect, Effect, Text, Slot, Team, MatchTimer };
using ItemData = std::variant<Meter, Attribute, Bar, RawEffect, MergedEffect, TextAttribute,
                              SlotView, TeamView, TimerView>;

/// The name of an item's type in Lua, with which its events begin.
const char *typeName(Kind kind);

struct Item;
using Items = QList<std::shared_ptr<Item>>;

/// What has collections: a character, a match or a team.
struct Holder : Target
{
    ActorKey key; ///< The character's, or only the source of a match.
    std::array<Items, std::variant_size_v<ItemData>> lists;

    const Items &items(Kind kind) const { return lists.at(size_t(kind)); }
    std::shared_ptr<Item> find(Kind kind, const QString &id) const;

    /// Brings one list up to date. Removals are noted first, then the rest in their order.
    void relist(Kind kind, QList<ItemData> listed, QList<Notice> &notices);
    void relist(const Attributes &attributes, QList<Notice> &notices);
};

/// Its `key` is that of its holder.
struct Item : Holder
{
    QString id;
    qsizetype index = 0; ///< From 1.
    ItemData data;
    bool isHeld = false; ///< Whether the script swallowed this meter's latest update.

    Kind kind() const { return Kind(data.index()); }
    template<typename T>
    const T &as() const
    {
        return std::get<T>(data);
    }
};

template<typename T, typename Convert = std::identity>
QList<ItemData> dataOf(const QList<T> &values, Convert convert = {})
{
    QList<ItemData> data;
    data.reserve(values.size());
    for (const T &value : values)
        data.emplaceBack(convert(value));
    return data;
}

} // namespace hud::lua

#include "api.h"

namespace hud::lua {
namespace {

struct Collection
{
    Kind kind;
    const char *verb;
    const char *type;
    QList<const char *> holders{"Session"};
};

QList<Collection> allCollections()
{
    return {{Kind::Meter, "meter", "MeterCollection"},
            {Kind::Attribute, "attribute", "AttributeCollection", {"Session", "Match", "Team"}},
            {Kind::Text, "text", "TextCollection", {"Session", "Match", "Team"}},
            {Kind::Bar, "bar", "BarCollection"},
            {Kind::RawEffect, "rawEffect", "RawEffectCollection"},
            {Kind::Effect, "effect", "EffectCollection"},
            {Kind::Slot, "slot", "SlotCollection"},
            {Kind::Team, "team", "TeamCollection", {"Match"}},
            {Kind::MatchTimer, "timer", "MatchTimerCollection", {"Match"}}};
}

bool itemMatches(const Item &item, const QString &filter)
{
    const auto isInAny = [&](const QStringList &texts) { return !texts.filter(filter).isEmpty(); };
    return filter.isNull()
           || std::visit(Overloaded{
                             [&](const Meter &it) { return it.matches(filter); },
                             [&](const Attribute &it) { return it.name.contains(filter); },
                             [&](const TextAttribute &it) { return it.name.contains(filter); },
                             [&](const Bar &it) {
                                 return isInAny({it.spec.id, it.spec.name});
                             },
                             [&](const RawEffect &it) { return isInAny(it.effect.tags); },
                             [&](const MergedEffect &it) {
                                 return isInAny({it.entry.ui.tag, it.entry.ui.name});
                             },
                             [&](const auto &it) {
                                 return isInAny({it.id, it.name});
                             },
                         },
                         item.data);
}

/// Null for no filter, and for a function.
QString textFilter(const Call &call)
{
    if (!call.has(2) || lua_isfunction(call.lua, 2))
        return {};
    luaL_argexpected(call.lua, lua_type(call.lua, 2) == LUA_TSTRING, 2, "string or function");
    const QString text = call.text(2);
    return text.isNull() ? u""_s : text;
}

} // namespace

Binder::Type defineSection(Runtime &runtime, lua_State *lua, const char *name, const char *type)
{
    runtime.binder.pushFunction(
        lua, [&runtime, type, only = std::make_shared<Target>()](const Call &call) {
            return runtime.binder.pushInterned(call.lua, type, only);
        });
    lua_setfield(lua, -2, name);
    return runtime.binder.type(lua, type);
}

void defineSearch(Binder &binder, Binder::Type &type, const char *memberType,
                  std::function<QList<Member>(const Call &, const QString &)> members)
{
    const auto search = [&binder, memberType, members](const Call &call, bool wantsAll) {
        QList<std::shared_ptr<Target>> found;
        for (const Member &member : members(call, textFilter(call))) {
            bool matches = member.matchesText;
            if (lua_isfunction(call.lua, 2)) {
                lua_pushvalue(call.lua, 2);
                binder.pushInterned(call.lua, memberType, member.target);
                lua_call(call.lua, 1, 1);
                matches = lua_toboolean(call.lua, -1);
                lua_pop(call.lua, 1);
            }
            if (matches)
                found.append(member.target);
            if (matches && !wantsAll)
                break;
        }
        return found;
    };
    type.method("count",
                [search](const Call &call) { return call.give(search(call, true).size()); });
    type.method("find", [&binder, memberType, search](const Call &call) {
        return binder.pushInterned(call.lua, memberType, search(call, false).value(0));
    });
    type.method("list", [&binder, memberType, search](const Call &call) {
        const auto found = search(call, true);
        lua_createtable(call.lua, int(found.size()), 0);
        for (qsizetype i = 0; i < found.size(); ++i) {
            binder.pushInterned(call.lua, memberType, found.at(i));
            lua_rawseti(call.lua, -2, i + 1);
        }
        return 1;
    });
}

void defineCollections(Runtime &runtime, lua_State *lua)
{
    Binder &binder = runtime.binder;
    for (const Collection &collection : allCollections()) {
        const Kind kind = collection.kind;
        for (const char *holder : collection.holders)
            binder.type(lua, holder).method(collection.verb, binder.selfAs(collection.type));

        Binder::Type type = binder.type(lua, collection.type);
        defineSearch(binder, type, typeName(kind), [kind](const Call &call, const QString &filter) {
            QList<Member> members;
            for (const auto &item : call.self<Holder>()->items(kind))
                members.append({item, itemMatches(*item, filter)});
            return members;
        });
        type.method("get", [&binder, kind](const Call &call) {
            if (kind == Kind::Meter) {
                call.fail(u"session:meter() has no verb 'get' — meters can share a resource name, "
                          "so a meter has no key: search with session:meter():find(needle), or "
                          "take a position with session:meter():list()[n]"_s);
            }
            return binder.pushInterned(call.lua, typeName(kind),
                                       call.self<Holder>()->find(kind, call.text(2)));
        });

        binder.type(lua, typeName(kind))
            .getter<Item>("exists", [](const Item &item) { return item.exists; })
            .method("session", [&runtime](const Call &call) {
                const ActorKey &key = call.self<Item>()->key;
                return key.actor.isEmpty() ? call.give({}) : runtime.pushSession(call.lua, key);
            });
    }
}

} // namespace hud::lua

#include "api.h"

#include "profiles/sounds.h"
#include "protocol/contract.h"
#include "protocol/sections.h"

namespace hud::lua {
namespace {

/// What one script may add to one character.
constexpr qsizetype MostAdded = 64;

ScriptLayer layerOf(const Runtime &runtime, const Character &character)
{
    for (const ScriptLayer &layer : character.actor.scripted) {
        if (layer.script == runtime.name())
            return layer;
    }
    return {};
}

/// Says nothing where nothing changes, so a script may repeat itself without filling a recording.
int changeCharacter(Runtime &runtime, const Character &character,
                    const decltype(ScriptAction::deed) &deed)
{
    if (runtime.world.change({runtime.name(), character.key, deed}))
        runtime.act(character.key, deed);
    return 0;
}

int deriveAttribute(Runtime &runtime, const Call &call)
{
    const auto character = call.object<Character>(1, "Session");
    const QString name = call.text(2);
    luaL_argcheck(call.lua, !name.isEmpty(), 2, "expected a name");
    std::optional<double> value;
    if (call.has(3) && std::isfinite(luaL_checknumber(call.lua, 3)))
        value = lua_tonumber(call.lua, 3);

    if (character->actor.attributes.find(name))
        call.fail(u"the game has an attribute '%1' itself; choose another name"_s.arg(name));
    const Attributes derived = layerOf(runtime, *character).attributes;
    if (value && !derived.find(name) && derived.list().size() >= MostAdded)
        call.fail(u"a script can derive %1 attributes for a character"_s.arg(MostAdded));
    return changeCharacter(runtime, *character, ScriptAction::Derive{name, value});
}

/// A table of plain values, as the message that it imitates.
QJsonObject flatObject(const Call &call, int index)
{
    luaL_checktype(call.lua, index, LUA_TTABLE);
    QJsonObject object;
    for (lua_pushnil(call.lua); lua_next(call.lua, index); lua_pop(call.lua, 1)) {
        const int value = lua_gettop(call.lua);
        const QString key = call.describe(value - 1);
        if (lua_isboolean(call.lua, value))
            object[key] = bool(lua_toboolean(call.lua, value));
        else if (lua_type(call.lua, value) == LUA_TSTRING)
            object[key] = call.text(value);
        else if (lua_isnumber(call.lua, value) && std::isfinite(lua_tonumber(call.lua, value)))
            object[key] = lua_tonumber(call.lua, value);
        else
            call.fail(u"%1: expected text, a finite number or a boolean"_s.arg(key));
    }
    return object;
}

int declareBar(Runtime &runtime, const Call &call)
{
    const auto character = call.object<Character>(1, "Session");
    BarSpec bar;
    QList<Complaint> complaints;
    try {
        bar = readBar(Field(flatObject(call, 2)), complaints);
    } catch (const DecodeError &error) {
        complaints.prepend(error.complaint);
    }
    if (!complaints.isEmpty())
        call.fail(complaints.first().text());
    const QList<BarSpec> bars = layerOf(runtime, *character).bars;
    const auto isReplaced = [&](const BarSpec &it) { return sameName(it.id, bar.id); };
    if (bars.size() >= MostAdded && std::none_of(bars.begin(), bars.end(), isReplaced))
        call.fail(u"a script can add %1 bars to a character"_s.arg(MostAdded));
    return changeCharacter(runtime, *character, bar);
}

int raiseAlert(Runtime &runtime, const Call &call)
{
    static const QStringList known{u"flash"_s, u"sound"_s, u"notify"_s, u"onAir"_s};
    const QString text = call.text(1);
    QJsonObject options = call.has(2) ? flatObject(call, 2) : QJsonObject();
    for (const QString &key : options.keys()) {
        if (!known.contains(key))
            call.fail(u"there is no option '%1'; there are %2"_s.arg(key, known.join(", "_L1)));
    }
    options["text"_L1] = text;
    AlertEvent alert;
    try {
        alert = readAlertEvent(Field(options));
    } catch (const DecodeError &error) {
        call.fail(error.complaint.text());
    }
    if (!alert.sound.isEmpty() && !soundNames().contains(alert.sound))
        call.fail(
            u"there is no sound '%1'; there are %2"_s.arg(alert.sound, soundNames().join(", "_L1)));
    // The overlay shows only what concerns its own game.
    const auto current = runtime.subject().source.isEmpty() ? runtime.world.current() : nullptr;
    runtime.act(current ? current->key : runtime.subject(), alert);
    return 0;
}

int expectCondition(Runtime &runtime, const Call &call)
{
    luaL_checkany(call.lua, 1);
    const int line = Sandbox::of(call.lua).line();
    const ActorKey subject =
        call.has(3) ? call.object<Character>(3, "Session")->key : runtime.subject();
    const bool holds = lua_toboolean(call.lua, 1);
    if (!holds) {
        const QString message = call.has(2) ? call.describe(2) : u"expectation failed"_s;
        runtime.act(subject, ScriptAction::Failure{true, line, message});
    }
    return call.give(holds);
}

int logArguments(Runtime &runtime, const Call &call, int first)
{
    QString text;
    for (int i = first; i <= lua_gettop(call.lua) && text.size() < limits::StringCharacters; ++i)
        text += (i > first ? " "_L1 : ""_L1) + call.describe(i);
    runtime.log(text.left(limits::StringCharacters));
    return 0;
}

} // namespace

void defineActions(Runtime &runtime, lua_State *lua)
{
    const auto add = [&](const char *name, int (*function)(Runtime &, const Call &)) {
        runtime.binder.pushFunction(
            lua, [&runtime, function](const Call &call) { return function(runtime, call); });
        lua_setfield(lua, -2, name);
    };
    add("derive", deriveAttribute);
    add("bar", declareBar);
    add("expect", expectCondition);
    add("now", [](Runtime &it, const Call &call) { return call.give(toSeconds(it.world.now())); });
    add("alert", raiseAlert);
    add("mark", [](Runtime &it, const Call &call) {
        it.act({}, Mark{call.text(1)});
        return 0;
    });
    defineSection(runtime, lua, "log", "Log").method("write", [&runtime](const Call &call) {
        logArguments(runtime, call, 2);
        return call.giveSelf();
    });

    lua_pushglobaltable(lua);
    add("print", [](Runtime &it, const Call &call) { return logArguments(it, call, 1); });
    lua_pop(lua, 1);
}

} // namespace hud::lua

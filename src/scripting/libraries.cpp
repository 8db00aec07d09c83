#include "sandbox.h"

#include <lualib.h>

#include <array>
#include <string_view>

namespace hud::lua {
namespace {

/// Hands the arguments on to the library's function that the running one replaced.
int callReplaced(lua_State *lua)
{
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

/// Replaces a function of the table on top of the stack.
void replaceFunction(lua_State *lua, const char *name, lua_CFunction replacement)
{
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, replacement, 1);
    lua_setfield(lua, -2, name);
}

void removeFunction(lua_State *lua, const char *name)
{
    lua_pushnil(lua);
    lua_setfield(lua, -2, name);
}

void dropFraction(lua_State *lua, int index)
{
    if (lua_isinteger(lua, index) || !lua_isnumber(lua, index))
        return;
    constexpr double Largest = 9e18;
    const double number = lua_tonumber(lua, index);
    lua_pushinteger(lua,
                    std::isnan(number) ? 0 : lua_Integer(std::clamp(number, -Largest, Largest)));
    lua_replace(lua, index);
}

/// Addons were written for a Lua whose `%d` takes any number, where 5.4 raises an error.
int formatWholeParts(lua_State *lua)
{
    size_t size = 0;
    const char *text = luaL_checklstring(lua, 1, &size);
    const std::string_view format(text, size);
    int argument = 1;
    for (size_t at = format.find('%'); at < size; at = format.find('%', at + 1)) {
        at = format.find_first_not_of("-+ #.0123456789", at + 1);
        if (at >= size)
            break;
        if (format[at] != '%' && ++argument <= lua_gettop(lua)
            && std::string_view("cdiouxX").find(format[at]) != std::string_view::npos)
            dropFraction(lua, argument);
    }
    return callReplaced(lua);
}

/// Lua runs finalizers with its hooks off, where nothing could stop them.
int setMetatableWithoutFinalizer(lua_State *lua)
{
    if (lua_istable(lua, 2)) {
        lua_pushliteral(lua, "__gc");
        luaL_argcheck(lua, lua_rawget(lua, 2) == LUA_TNIL, 2, "scripts cannot use __gc");
        lua_pop(lua, 1);
    }
    return callReplaced(lua);
}

/// The same goes for a message handler, when it is the hook that raised the error.
int xpcallUnlessStopped(lua_State *lua)
{
    const auto handle = [](lua_State *state) {
        if (!Sandbox::of(state).isStopped()) {
            lua_pushvalue(state, lua_upvalueindex(1));
            lua_insert(state, 1);
            lua_call(state, lua_gettop(state) - 1, 1);
        }
        return 1;
    };
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_pushcclosure(lua, handle, 1);
    lua_replace(lua, 2);
    return callReplaced(lua);
}

int collectWithoutTuning(lua_State *lua)
{
    static constexpr std::array<const char *, 4> Options{"collect", "count", "step", nullptr};
    luaL_checkoption(lua, 1, "collect", Options.data());
    return callReplaced(lua);
}

} // namespace

void openLibraries(lua_State *lua)
{
    luaL_requiref(lua, LUA_GNAME, luaopen_base, 1);
    for (const char *name : {"dofile", "load", "loadfile", "print", "warn"})
        removeFunction(lua, name);
    replaceFunction(lua, "collectgarbage", collectWithoutTuning);
    replaceFunction(lua, "setmetatable", setMetatableWithoutFinalizer);
    replaceFunction(lua, "xpcall", xpcallUnlessStopped);

    luaL_requiref(lua, LUA_STRLIBNAME, luaopen_string, 1);
    removeFunction(lua, "dump");
    replaceFunction(lua, "format", formatWholeParts);

    // A fixed seed, so that a check gives the same answer every time.
    luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, 1);
    lua_getfield(lua, -1, "randomseed");
    lua_pushinteger(lua, 0);
    lua_call(lua, 1, 0);

    luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, 1);
    luaL_requiref(lua, LUA_UTF8LIBNAME, luaopen_utf8, 1);
    lua_settop(lua, 0);
}

} // namespace hud::lua

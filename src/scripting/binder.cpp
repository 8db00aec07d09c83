#include "binder.h"

#include "protocol/contract.h"

namespace hud::lua {
namespace {

using Handle = std::shared_ptr<Target>;

// Fields of a type's metatable, which scripts cannot reach.
constexpr const char *MethodsField = "__index";
constexpr const char *InternedField = "interned";
constexpr const char *PinsTable = "pins";

Handle &handleAt(lua_State *lua, int index)
{
    return *static_cast<Handle *>(lua_touserdata(lua, index));
}

/// A whole number is an integer, so that it prints as "200" and not as "200.0". Huge ones stay
/// floats, since integers wrap when they are multiplied.
void pushNumber(lua_State *lua, double number)
{
    if (number == std::trunc(number) && std::abs(number) < 0x1p32)
        lua_pushinteger(lua, lua_Integer(number));
    else
        lua_pushnumber(lua, number);
}

QString cutText(const char *text, size_t size)
{
    constexpr qsizetype LongestCharacter = 4;
    const qsizetype bytes = std::min(qsizetype(size), LongestCharacter * limits::StringCharacters);
    QString cut = QString::fromUtf8(text, bytes).left(limits::StringCharacters);
    if (!cut.isEmpty() && cut.back().isHighSurrogate())
        cut.chop(1);
    return cut;
}

} // namespace

void push(lua_State *lua, const QVariant &value)
{
    luaL_checkstack(lua, 3, nullptr);
    switch (value.typeId()) {
    case QMetaType::UnknownType:
        lua_pushnil(lua);
        break;
    case QMetaType::Bool:
        lua_pushboolean(lua, value.toBool());
        break;
    case QMetaType::QString: {
        const QByteArray text = value.toString().toUtf8();
        lua_pushlstring(lua, text.constData(), text.size());
        break;
    }
    case QMetaType::QStringList:
    case QMetaType::QVariantList: {
        lua_newtable(lua);
        lua_Integer index = 0;
        for (const QVariant &item : value.toList()) {
            push(lua, item);
            lua_rawseti(lua, -2, ++index);
        }
        break;
    }
    case QMetaType::QVariantMap: {
        lua_newtable(lua);
        const QVariantMap fields = value.toMap();
        for (auto it = fields.begin(); it != fields.end(); ++it) {
            push(lua, it.value());
            lua_setfield(lua, -2, qUtf8Printable(it.key()));
        }
        break;
    }
    default:
        pushNumber(lua, value.toDouble());
    }
}

QString Call::text(int index) const
{
    size_t size = 0;
    const char *text = luaL_checklstring(lua, index, &size);
    return cutText(text, size);
}

QString Call::describe(int index) const
{
    size_t size = 0;
    const char *text = luaL_tolstring(lua, index, &size);
    const QString described = cutText(text, size);
    lua_pop(lua, 1);
    return described;
}

double Call::finite(int index) const
{
    const double number = luaL_checknumber(lua, index);
    luaL_argcheck(lua, std::isfinite(number), index, "expected a finite number");
    return number;
}

int Call::give(const QVariant &value) const
{
    push(lua, value);
    return 1;
}

int Call::giveSelf() const
{
    lua_settop(lua, 1);
    return 1;
}

void Call::fail(const QString &message) const
{
    luaL_error(lua, "%s", qUtf8Printable(message));
    Q_UNREACHABLE();
}

std::shared_ptr<Target> Call::target(int index) const
{
    // A table with weak keys can still hold a handle that has been collected.
    const Handle &handle = handleAt(lua, index);
    luaL_argcheck(lua, handle, index, "the object has been collected");
    return handle;
}

Binder::Type::Type(Binder &binder, lua_State *lua, const char *name)
    : m_binder(binder)
    , m_lua(lua)
    , m_name(name)
{
    if (luaL_newmetatable(lua, name)) {
        lua_newtable(lua);
        lua_setfield(lua, -2, MethodsField);
        lua_pushstring(lua, name);
        lua_setfield(lua, -2, "__metatable");
        lua_pushcfunction(lua, [](lua_State *state) {
            handleAt(state, 1).reset();
            return 0;
        });
        lua_setfield(lua, -2, "__gc");

        lua_newtable(lua);
        push(lua, QVariantMap{{u"__mode"_s, u"v"_s}});
        lua_setmetatable(lua, -2);
        lua_setfield(lua, -2, InternedField);

        const QString text = QString::fromLatin1(name);
        method("__tostring", [text](const Call &call) { return call.give(text); });
        method("__newindex",
               [text](const Call &call) -> int { call.fail(u"a %1 is read-only"_s.arg(text)); });
    }
    lua_pop(lua, 1);
}

Binder::Type &Binder::Type::method(const char *name, Function function)
{
    const int top = lua_gettop(m_lua);
    luaL_getmetatable(m_lua, m_name);
    if (!QByteArrayView(name).startsWith("__"))
        lua_getfield(m_lua, -1, MethodsField);
    m_binder.pushFunction(m_lua, [type = m_name, function = std::move(function)](const Call &call) {
        luaL_checkudata(call.lua, 1, type);
        return function(call);
    });
    lua_setfield(m_lua, -2, name);
    lua_settop(m_lua, top);
    return *this;
}

void Binder::pushFunction(lua_State *lua, Function function)
{
    const auto call = [](lua_State *state) {
        return (*static_cast<Function *>(lua_touserdata(state, lua_upvalueindex(1))))({state});
    };
    lua_pushlightuserdata(lua, &m_functions.emplace_back(std::move(function)));
    lua_pushcclosure(lua, call, 1);
}

int Binder::pushFresh(lua_State *lua, const char *type, std::shared_ptr<Target> target)
{
    // The collector sees a handle's few bytes and not what they keep alive, and would come too
    // late.
    constexpr int TargetKibibytes = 2;
    lua_gc(lua, LUA_GCSTEP, TargetKibibytes);
    new (lua_newuserdatauv(lua, sizeof(Handle), 0)) Handle(std::move(target));
    luaL_setmetatable(lua, type);
    return 1;
}

int Binder::pushInterned(lua_State *lua, const char *type, const std::shared_ptr<Target> &target)
{
    if (!target) {
        lua_pushnil(lua);
        return 1;
    }
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    luaL_getmetatable(lua, type);
    lua_getfield(lua, -1, InternedField);
    if (lua_rawgetp(lua, -1, target.get()) == LUA_TNIL) {
        lua_pop(lua, 1);
        pushFresh(lua, type, target);
        lua_pushvalue(lua, -1);
        lua_rawsetp(lua, -3, target.get());
        pin(lua);
    }
    lua_replace(lua, -3);
    lua_pop(lua, 1);
    return 1;
}

Binder::Function Binder::selfAs(const char *type)
{
    return [this, type](const Call &call) {
        return pushInterned(call.lua, type, call.self<Target>());
    };
}

/// Keeps the handle on top of the stack alive while its target exists, even if the script holds it
/// only weakly. Those of targets that are gone are let go whenever their number has doubled.
void Binder::pin(lua_State *lua)
{
    constexpr qsizetype FewestToSweep = 256;
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, PinsTable);
    if (++m_pins > m_pinsAtNextSweep) {
        lua_pushnil(lua);
        while (lua_next(lua, -2)) {
            lua_pop(lua, 1);
            if (!handleAt(lua, -1)->exists) {
                lua_pushvalue(lua, -1);
                lua_pushnil(lua);
                lua_rawset(lua, -4);
                --m_pins;
            }
        }
        m_pinsAtNextSweep = std::max(FewestToSweep, 2 * m_pins);
    }
    lua_pushvalue(lua, -2);
    lua_pushboolean(lua, true);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

} // namespace hud::lua

#pragma once

#include "item.h"
#include "sandbox.h"

#include <deque>

namespace hud::lua {

/// Nothing is nil; lists and maps become new tables.
void push(lua_State *lua, const QVariant &value);

/// A call from a script. What reads an argument raises Lua's usual error if it is of another type.
struct Call
{
    lua_State *lua;

    /// The object whose method this is. The binder has checked its type.
    template<typename T>
    std::shared_ptr<T> self() const
    {
        return std::static_pointer_cast<T>(target(1));
    }
    template<typename T>
    std::shared_ptr<T> object(int index, const char *type) const
    {
        luaL_checkudata(lua, index, type);
        return std::static_pointer_cast<T>(target(index));
    }

    bool has(int index) const { return !lua_isnoneornil(lua, index); }
    /// A string or a number, cut to the length that a message may have.
    QString text(int index) const;
    /// Any value, as `tostring` gives it.
    QString describe(int index) const;
    double finite(int index) const;

    int give(const QVariant &value) const;
    int giveSelf() const;
    [[noreturn]] void fail(const QString &message) const;

private:
    std::shared_ptr<Target> target(int index) const;
};

/// Gives C++ objects to Lua as read-only handles, each of a named type with its methods.
class Binder
{
public:
    using Function = std::function<int(const Call &)>;

    /// One type while it is being defined.
    class Type
    {
    public:
        Type(Binder &binder, lua_State *lua, const char *name);

        /// A name that begins with two underscores is a metamethod's.
        Type &method(const char *name, Function function);

        /// A method that only reads a value from its object.
        template<typename T, typename Read>
        Type &getter(const char *name, Read read)
        {
            return method(name,
                          [read](const Call &call) { return call.give(read(*call.self<T>())); });
        }

    private:
        Binder &m_binder;
        lua_State *m_lua;
        const char *m_name;
    };

    /// Makes the type, or opens it again for more methods.
    Type type(lua_State *lua, const char *name) { return {*this, lua, name}; }

    void pushFunction(lua_State *lua, Function function);
    /// Pushes a handle that equals no other. Returns 1, as a function that gives it would.
    static int pushFresh(lua_State *lua, const char *type, std::shared_ptr<Target> target);
    /// Pushes the one handle of that type on that target, or nil for no target.
    int pushInterned(lua_State *lua, const char *type, const std::shared_ptr<Target> &target);
    /// A method that gives the one handle of another type on its own object's target.
    Function selfAs(const char *type);

private:
    void pin(lua_State *lua);

    std::deque<Function> m_functions;
    qsizetype m_pins = 0;
    qsizetype m_pinsAtNextSweep = 0;
};

} // namespace hud::lua

#pragma once

#include "runtime.h"

namespace hud::lua {

// Each defines its types, and adds its functions to the table on top of the stack: `hud`.
void defineSessions(Runtime &runtime, lua_State *lua);
void defineCollections(Runtime &runtime, lua_State *lua);
void defineMeters(Runtime &runtime, lua_State *lua);
void defineStatus(Runtime &runtime, lua_State *lua);
void definePet(Runtime &runtime, lua_State *lua);
void defineMatch(Runtime &runtime, lua_State *lua);
void defineEvents(Runtime &runtime, lua_State *lua);
void defineActions(Runtime &runtime, lua_State *lua);
void defineNever(Runtime &runtime, lua_State *lua);

/// Fails an expectation for each character of whom something that is prohibited begins to hold.
void enforceProhibitions(Runtime &runtime, const QList<Delta> &deltas);
/// Reports those that could never have failed, for a misspelt name.
void reviewProhibitions(Runtime &runtime);

/// Offers the meters that an update would change to the script's filters, before it is applied.
void filterMeterUpdates(Runtime &runtime, const Entry &entry);
QByteArrayList petEventNames();

/// The events under which the agenda keeps message filters begin with this.
inline constexpr const char *MessagePrefix = "message:";

/// Adds `hud.<name>()`, which always gives the same object, and returns that object's type.
Binder::Type defineSection(Runtime &runtime, lua_State *lua, const char *name, const char *type);

struct Member
{
    std::shared_ptr<Target> target;
    bool matchesText = true;
};

/// Adds `list`, `count` and `find`. `members` is given the filter, or a null string if that is no
/// text.
void defineSearch(Binder &binder, Binder::Type &type, const char *memberType,
                  std::function<QList<Member>(const Call &, const QString &)> members);

/// A value that is both a method of its own and a field of `info()`.
template<typename T>
struct Property
{
    const char *name;
    std::function<QVariant(const T &)> read;
};

template<typename T>
QVariantMap snapshot(const T &value, const QList<Property<T>> &properties)
{
    QVariantMap fields;
    for (const Property<T> &property : properties)
        fields.insert(QString::fromLatin1(property.name), property.read(value));
    return fields;
}

/// Adds a method for each property, and `info`. `valueOf` finds the value that a call is about.
template<typename T, typename ValueOf>
void defineProperties(Binder::Type &type, const QList<Property<T>> &properties, ValueOf valueOf)
{
    for (const Property<T> &property : properties) {
        type.method(property.name, [valueOf, read = property.read](const Call &call) {
            return call.give(read(valueOf(call)));
        });
    }
    type.method("info", [valueOf, properties](const Call &call) {
        return call.give(snapshot<T>(valueOf(call), properties));
    });
}

inline QVariant orNil(const std::optional<double> &number)
{
    return number ? QVariant(*number) : QVariant();
}

inline QVariant orNil(const QString &text)
{
    return text.isEmpty() ? QVariant() : QVariant(text);
}

/// Times are kept to the microsecond; further digits are only the noise of adding doubles.
inline QVariant timeOrNil(const std::optional<double> &seconds)
{
    return seconds ? QVariant(roundedToMicroseconds(*seconds)) : QVariant();
}

inline QVariant indexOrNil(const Item &item)
{
    return item.exists ? QVariant(item.index) : QVariant();
}

} // namespace hud::lua

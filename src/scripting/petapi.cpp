#include "api.h"

namespace hud::lua {
namespace {

/// A value that the pet's own game has a getter and a "dirty" event for.
struct GameProperty
{
    const char *name;
    const char *getter;
    const char *event;
    QVariant (*read)(const Pet &);
    const char *otherEvent = nullptr; ///< Where the game and its reference name it differently.
};

// clang-format off
constexpr std::array GameProperties{
    GameProperty{"symbol", "GetSymbol", "clientpethealthsymboldirty", [](const Pet &it) { return QVariant(it.symbol.value); }},
    GameProperty{"symbol2", "GetSymbol2", "clientpethealthsymbol2dirty", [](const Pet &it) { return QVariant(it.symbol2.value); }},
    GameProperty{"status", nullptr, "clientpethealthstatusdirty", [](const Pet &it) { return QVariant(it.status()); }},
    GameProperty{"overTime", "GetOverTime", nullptr, [](const Pet &it) { return QVariant(it.overTime()); }},
    GameProperty{"maxHealth", "GetMaxHealth", "clientpetmaxhealthdirty", [](const Pet &it) { return QVariant(it.maxHealth); }},
    GameProperty{"percent", "GetPercent", "clientpethealthdirty", [](const Pet &it) { return QVariant(it.shownPercent()); }},
    GameProperty{"maxBonus", "GetMaxBonus", "clientpetmaxbonusdirty", [](const Pet &it) { return orNil(it.shownMaxBonus()); }},
    GameProperty{"percentBonus", "GetPercentBonus", "clientpetbonusdirty", [](const Pet &it) { return orNil(it.shownBonusPercent()); }, "clientpetbonuspctdirty"},
    GameProperty{"skin", nullptr, "clientpetskindirty", [](const Pet &it) { return QVariant(it.skin.value); }},
};
// clang-format on
constexpr const char *PulseDirty = "clientpethealthpulsedirty";

const QList<Property<Pet>> &petProperties()
{
    static const QList<Property<Pet>> all = [] {
        QList<Property<Pet>> properties{
            {"id", [](const Pet &it) { return orNil(it.id); }},
            {"name", [](const Pet &it) { return orNil(it.name); }},
            {"health", [](const Pet &it) { return it.maxHealth > 0 ? it.health() : QVariant(); }},
        };
        for (const GameProperty &property : GameProperties)
            properties.append({property.name, property.read});
        return properties;
    }();
    return all;
}

/// With no pet, the bar is still there, at its defaults.
Pet petOf(const Call &call)
{
    return call.self<Character>()->actor.pet.value_or(Pet());
}

} // namespace

void definePet(Runtime &runtime, lua_State *lua)
{
    Binder &binder = runtime.binder;
    binder.type(lua, "Session").method("pet", binder.selfAs("Pet"));

    Binder::Type type = binder.type(lua, "Pet");
    defineProperties(type, petProperties(), petOf);
    for (const GameProperty &property : GameProperties) {
        if (property.getter) {
            type.method(property.getter, [read = property.read](const Call &call) {
                return call.give(read(petOf(call)));
            });
        }
    }
    using Owner = const Character &;
    type.method("session", binder.selfAs("Session"))
        .getter<Character>("exists", [](Owner it) { return it.actor.pet.has_value(); })
        .getter<Character>("GetDebugString", [](Owner it) { return petDebugString(it.actor.pet); })
        .getter<Character>("__tostring",
                           [](Owner it) { return u"Pet(%1)"_s.arg(petDebugString(it.actor.pet)); })
        .method("GetPulse",
                [](const Call &call) {
                    const Pet pet = petOf(call);
                    const bool isReset = pet.pulseCount == call.self<Character>()->pulsesAtReset;
                    return call.give(isReset ? int(NoPulse) : pet.lastPulse);
                })
        .method("ResetPulse", [](const Call &call) {
            call.self<Character>()->pulsesAtReset = petOf(call).pulseCount;
            return 0;
        });
}

QByteArrayList petEventNames()
{
    QByteArrayList names{"PetAdded", "PetRemoved", "PetChanged", "PetPulsed", PulseDirty};
    for (const GameProperty &property : GameProperties) {
        for (const char *event : {property.event, property.otherEvent}) {
            if (event)
                names.append(event);
        }
    }
    return names;
}

void notePetChanges(const std::shared_ptr<Character> &owner, const ActorDelta &delta,
                    bool isRestored, QList<Notice> &notices)
{
    const std::optional<Pet> before = delta.before ? delta.before->pet : std::nullopt;
    const std::optional<Pet> after = delta.after ? delta.after->pet : std::nullopt;
    if (before == after)
        return;
    const auto note = [&](const char *name, const QVariant &detail = {}) {
        notices.append({name, "Pet", owner, owner->key, detail});
    };
    const auto differs = [&](const auto &property) {
        return property.read(before.value_or(Pet())) != property.read(after.value_or(Pet()));
    };

    if (!before || !after || before->id != after->id) {
        owner->pulsesAtReset = 0;
        if (before)
            note("PetRemoved", snapshot(*before, petProperties()));
        if (after)
            note("PetAdded");
    } else if (std::any_of(petProperties().begin(), petProperties().end(), differs)) {
        note("PetChanged", snapshot(*before, petProperties()));
    }
    for (const GameProperty &property : GameProperties) {
        for (const char *event : {property.event, property.otherEvent}) {
            if (event && differs(property))
                note(event);
        }
    }
    if (const int pulse = delta.pulse(); pulse != NoPulse && !isRestored) {
        note("PetPulsed", pulse);
        note(PulseDirty);
    }
}

} // namespace hud::lua

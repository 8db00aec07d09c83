#include "api.h"

namespace hud::lua {
namespace {

/// Food is nothing of its own in the state. A game gives it as attributes and an effect.
QVariant foodAttribute(const Actor &actor, const QString &name, double unitsPerWhole = 1)
{
    const Attribute *attribute = actor.attributes.find(name);
    return attribute ? QVariant(attribute->value / unitsPerWhole) : QVariant();
}

QVariant hungerLabel(const Character &character)
{
    for (const EffectEntry &entry : character.view.effects.entries) {
        if (entry.ui.tag.startsWith("Haven.Hunger."_L1, Qt::CaseInsensitive))
            return entry.ui.name;
    }
    return {};
}

QVariantList foodNumbers(const Actor &actor)
{
    return {foodAttribute(actor, u"Fep"_s), foodAttribute(actor, u"MaxFep"_s),
            foodAttribute(actor, u"Hunger"_s, 1000), foodAttribute(actor, u"FoodEfficacy"_s, 100)};
}

enum FoodNumber { FepTotal, FepCap, HungerLevel, FoodEfficacy };

bool hasFood(const Actor &actor)
{
    return actor.attributes.find(u"Fep"_s) || actor.attributes.find(u"MaxFep"_s);
}

const Character &characterOf(const Call &call)
{
    return *call.self<Character>();
}

void defineFood(Binder &binder, lua_State *lua)
{
    const auto number = [](FoodNumber which) {
        return [which](const Character &it) { return foodNumbers(it.actor).at(which); };
    };
    const QList<Property<Character>> fep{{"total", number(FepTotal)}, {"cap", number(FepCap)}};
    const QList<Property<Character>> hunger{
        {"level", number(HungerLevel)}, {"efficacy", number(FoodEfficacy)}, {"label", hungerLabel}};
    Binder::Type fepType = binder.type(lua, "Fep");
    defineProperties(fepType, fep, characterOf);
    Binder::Type hungerType = binder.type(lua, "Hunger");
    defineProperties(hungerType, hunger, characterOf);

    binder.type(lua, "Food")
        .method("fep", binder.selfAs("Fep"))
        .method("hunger", binder.selfAs("Hunger"))
        .getter<Character>("exists", [](const Character &it) { return hasFood(it.actor); })
        .getter<Character>("info", [fep, hunger](const Character &it) {
            QVariantMap points = snapshot(it, fep);
            points.insert(u"entries"_s, QVariantList()); // No game says what the points are of.
            return QVariantMap{{u"fep"_s, points}, {u"hunger"_s, snapshot(it, hunger)}};
        });
    binder.type(lua, "Char").method("food", [&binder](const Call &call) {
        const auto character = call.self<Character>();
        return binder.pushInterned(call.lua, "Food",
                                   hasFood(character->actor) ? character : nullptr);
    });
}

QList<Property<Character>> sessionProperties(const World &world)
{
    using Self = const Character &;
    const auto fromSource = [&world](auto read) {
        return [&world, read](Self it) {
            const Source *source = findById(world.state().sources, it.key.source);
            return source && it.exists ? QVariant(read(*source, world.now())) : QVariant();
        };
    };
    QList<Property<Character>> properties{
        {"id", [](Self it) { return it.key.actor; }},
        {"user", [](Self it) { return it.key.actor; }},
        {"source", [](Self it) { return orNil(it.key.source); }},
        {"exists", [](Self it) { return it.exists; }},
        {"character", [](Self it) { return orNil(it.actor.name); }},
        {"name", [](Self it) { return it.view.name.isEmpty() ? it.key.actor : it.view.name; }},
        {"health", [](Self it) { return it.view.health ? it.view.health->fraction : QVariant(); }},
        {"stale", fromSource([](const Source &it, Moment now) { return it.isStale(now); })},
        {"time",
         fromSource([](const Source &it, Moment now) { return timeOrNil(it.clock.timeAt(now)); })},
    };
    const Overloaded valueOf{[](const QString &text) { return orNil(text); },
                             [](bool flag) { return QVariant(flag); }};
    forEachActorFact([&](size_t, QLatin1StringView key, auto member) {
        if (key != "name"_L1) // That is `character` here, as in the Brodgar client.
            properties.append({key.data(), [=](Self it) { return valueOf(it.actor.*member); }});
    });
    return properties;
}

} // namespace

void defineSessions(Runtime &runtime, lua_State *lua)
{
    Binder &binder = runtime.binder;
    World &world = runtime.world;
    Binder::Type sessions = defineSection(runtime, lua, "session", "Sessions");
    defineSearch(binder, sessions, "Session", [&world](const Call &, const QString &filter) {
        QList<Member> members;
        for (const auto &character : world.characters())
            members.append({character, filter.isNull() || character->key.actor.contains(filter)});
        return members;
    });
    sessions
        .method("current",
                [&runtime](const Call &call) {
                    const std::shared_ptr<Character> current = runtime.world.current();
                    runtime.hasMissedCharacter = runtime.hasMissedCharacter || !current;
                    return runtime.binder.pushInterned(call.lua, "Session", current);
                })
        .method("get", [&binder, &world](const Call &call) {
            const QString id = call.text(2);
            return binder.pushInterned(call.lua, "Session",
                                       call.has(3) ? world.character({call.text(3), id})
                                                   : world.characterInAnyGame(id));
        });

    Binder::Type session = binder.type(lua, "Session");
    defineProperties(session, sessionProperties(world), characterOf);
    session.method("char", binder.selfAs("Char"))
        .getter<Character>("__tostring",
                           [](const Character &it) { return u"Session(%1)"_s.arg(it.key.actor); });
    defineFood(binder, lua);
}

void noteFoodChange(const std::shared_ptr<Character> &owner, const Actor &before,
                    QList<Notice> &notices)
{
    if (hasFood(owner->actor) && foodNumbers(owner->actor) != foodNumbers(before))
        notices.append({"FepChanged", "Food", owner, owner->key, {}});
}

} // namespace hud::lua

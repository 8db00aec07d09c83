#include "api.h"

namespace hud::lua {
namespace {

/// Reads a property from the part of an item that `Part` names.
template<typename Part, typename Read>
Property<Item> itemProperty(const char *name, Read read)
{
    return {name, [read](const Item &item) { return QVariant(read(item.as<Part>())); }};
}

QList<Property<Item>> attributeProperties()
{
    return {itemProperty<Attribute>("name", [](const Attribute &it) { return it.name; }),
            itemProperty<Attribute>("value", [](const Attribute &it) { return it.value; })};
}

QList<Property<Item>> barProperties()
{
    const auto of = [](const char *name, auto read) { return itemProperty<Bar>(name, read); };
    return {of("id", [](const Bar &it) { return it.spec.id; }),
            of("name", [](const Bar &it) { return it.spec.name; }),
            of("attribute", [](const Bar &it) { return it.spec.attribute; }),
            of("icon", [](const Bar &it) { return orNil(it.spec.icon); }),
            of("color", [](const Bar &it) { return it.spec.paint.text(); }),
            of("priority", [](const Bar &it) { return it.spec.priority; }),
            of("value", [](const Bar &it) { return orNil(it.value); }),
            of("max", [](const Bar &it) { return orNil(it.max); }),
            of("fraction", [](const Bar &it) { return orNil(it.fraction()); }),
            {"index", indexOrNil}};
}

QList<Property<Item>> rawEffectProperties()
{
    using Raw = const RawEffect &;
    const auto of = [](const char *name, auto read) { return itemProperty<RawEffect>(name, read); };
    return {
        of("id", [](Raw it) { return it.effect.id; }),
        of("tags", [](Raw it) { return it.effect.tags; }),
        of("stacks", [](Raw it) { return it.effect.stacks; }),
        of("inhibited", [](Raw it) { return it.effect.inhibited; }),
        of("start", [](Raw it) { return timeOrNil(it.effect.start()); }),
        of("duration", [](Raw it) { return orNil(it.effect.sent.duration); }),
        of("remaining", [](Raw it) { return timeOrNil(it.effect.remaining(it.time)); }),
        of("remainingFraction",
           [](Raw it) { return timeOrNil(it.effect.remainingFraction(it.time)); }),
        {"index", indexOrNil},
    };
}

QList<Property<Item>> effectProperties()
{
    using Entry = const EffectEntry &;
    const auto of = [](const char *name, auto read) {
        return itemProperty<MergedEffect>(
            name, [read](const MergedEffect &it) { return read(it.entry); });
    };
    return {
        of("tag", [](Entry it) { return it.ui.tag; }),
        of("name", [](Entry it) { return it.ui.name; }),
        of("description", [](Entry it) { return it.ui.description; }),
        of("icon", [](Entry it) { return orNil(it.ui.icon); }),
        of("kind", [](Entry it) { return kindName(it.ui.kind); }),
        of("priority", [](Entry it) { return it.ui.priority; }),
        of("stacks", [](Entry it) { return it.stacks; }),
        of("stacksText", [](Entry it) { return it.stacksText(); }),
        of("start", [](Entry it) { return timeOrNil(it.start); }),
        of("remaining", [](Entry it) { return timeOrNil(it.remaining); }),
        of("remainingFraction", [](Entry it) { return timeOrNil(it.remainingFraction); }),
        of("remainingText", [](Entry it) { return it.remainingText(); }),
        {"index", indexOrNil},
    };
}

/// Whether the item has that tag or a child of it, as a UI entry for the tag would find.
int hasTag(const Call &call)
{
    const Item &item = *call.self<Item>();
    const QStringList tags = item.kind() == Kind::RawEffect
                                 ? item.as<RawEffect>().effect.tags
                                 : QStringList{item.as<MergedEffect>().entry.ui.tag};
    const std::array tables{EffectUiTable({EffectUi{call.text(2)}})};
    return call.give(matchEffectUi(tags, tables).ui != nullptr);
}

} // namespace

void defineStatus(Runtime &runtime, lua_State *lua)
{
    const auto define = [&](Kind kind, const QList<Property<Item>> &properties) {
        const bool countsDown = kind == Kind::RawEffect || kind == Kind::Effect;
        Binder::Type type = runtime.binder.type(lua, typeName(kind));
        defineProperties(type, properties,
                         [&runtime, countsDown](const Call &call) -> const Item & {
                             const Item &item = *call.self<Item>();
                             if (countsDown)
                                 runtime.world.refresh(item.owner);
                             return item;
                         });
        type.getter<Item>("__tostring", [kind, key = properties.first().read](const Item &item) {
            return u"%1(%2)"_s.arg(QLatin1StringView(typeName(kind)), key(item).toString());
        });
        if (countsDown)
            type.method("hasTag", hasTag);
    };
    define(Kind::Attribute, attributeProperties());
    define(Kind::Bar, barProperties());
    define(Kind::RawEffect, rawEffectProperties());
    define(Kind::Effect, effectProperties());
}

} // namespace hud::lua

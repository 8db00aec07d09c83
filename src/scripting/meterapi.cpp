#include "api.h"

#include "protocol/merge.h"

namespace hud::lua {
namespace {

/// A segment is only a place in its meter, which is read again on every call.
struct Band : Target
{
    std::shared_ptr<Item> meter;
    qsizetype index = 0;

    const Segment *segment() const
    {
        const QList<Segment> &segments = meter->as<Meter>().segments;
        return index < segments.size() ? &segments.at(index) : nullptr;
    }
};

/// New segments that are on their way to a meter.
struct MeterMessage : Target
{
    std::shared_ptr<Item> meter;
    QList<Segment> segments;
    bool isSwallowed = false;
};

QVariant colorTable(const std::optional<Rgba> &color)
{
    if (!color)
        return {};
    return QVariantMap{
        {u"r"_s, color->r}, {u"g"_s, color->g}, {u"b"_s, color->b}, {u"a"_s, color->a}};
}

QVariantMap segmentInfo(const Segment &segment)
{
    return {{u"value"_s, orNil(segment.value)}, {u"color"_s, colorTable(segment.color)}};
}

QVariantList segmentInfos(const QList<Segment> &segments)
{
    QVariantList infos;
    for (const Segment &segment : segments)
        infos.append(segmentInfo(segment));
    return infos;
}

QVariantMap meterInfo(const Item &item)
{
    const Meter &meter = item.as<Meter>();
    QVariantMap info = segmentInfo(meter.segments.value(0));
    info.insert({{u"res"_s, orNil(meter.res)},
                 {u"index"_s, indexOrNil(item)},
                 {u"segments"_s, segmentInfos(meter.segments)}});
    return info;
}

void defineSegments(Binder &binder, lua_State *lua)
{
    Binder::Type collection = binder.type(lua, "SegmentCollection");
    defineSearch(binder, collection, "Segment", [](const Call &call, const QString &filter) {
        if (!filter.isNull())
            call.fail(u"a segment has no name: filter with a function, or take list()[n]"_s);
        const auto meter = call.self<Item>();
        QList<Member> bands;
        // Each is a new target, and so a new handle, which nothing has to keep alive.
        for (qsizetype i = 0; i < meter->as<Meter>().segments.size(); ++i)
            bands.append({std::make_shared<Band>(Band{{false}, meter, i})});
        return bands;
    });

    const auto ifThere = [](auto read) {
        return [read](const Band &band) {
            return band.segment() ? QVariant(read(*band.segment())) : QVariant();
        };
    };
    binder.type(lua, "Segment")
        .getter<Band>("index", [](const Band &band) { return band.index + 1; })
        .getter<Band>("value", ifThere([](const Segment &it) { return orNil(it.value); }))
        .getter<Band>("color", ifThere([](const Segment &it) { return colorTable(it.color); }))
        .getter<Band>("info", ifThere(segmentInfo))
        .getter<Band>("__tostring",
                      [](const Band &band) { return u"Segment(%1)"_s.arg(band.index + 1); });
}

void defineWidgets(Binder &binder, lua_State *lua)
{
    const QList<Property<Item>> properties{
        {"type", [](const Item &) { return u"IMeter"_s; }},
        {"exists", [](const Item &item) { return item.exists; }},
        {"label", [](const Item &item) { return orNil(item.as<Meter>().label()); }},
        {"role", [](const Item &item) { return item.as<Meter>().colorRole(); }},
    };
    Binder::Type widget = binder.type(lua, "Widget");
    defineProperties(widget, properties,
                     [](const Call &call) -> const Item & { return *call.self<Item>(); });
    widget.method("meter", binder.selfAs("Meter"));

    const auto meterAs = [&binder](const char *type) {
        return [&binder, type](const Call &call) {
            return binder.pushInterned(call.lua, type, call.self<MeterMessage>()->meter);
        };
    };
    binder.type(lua, "Message")
        .getter<MeterMessage>("msg", [](const MeterMessage &) { return u"set"_s; })
        .getter<MeterMessage>("segments",
                              [](const MeterMessage &it) { return segmentInfos(it.segments); })
        .method("widget", meterAs("Widget"))
        .method("meter", meterAs("Meter"))
        .method("preventDefault", [](const Call &call) {
            call.self<MeterMessage>()->isSwallowed = true;
            return call.giveSelf();
        });
}

} // namespace

void defineMeters(Runtime &runtime, lua_State *lua)
{
    Binder &binder = runtime.binder;
    binder.type(lua, "Meter")
        .getter<Item>("res", [](const Item &item) { return orNil(item.as<Meter>().res); })
        .getter<Item>("name", [](const Item &item) { return orNil(item.as<Meter>().label()); })
        .getter<Item>("index", indexOrNil)
        .getter<Item>("info", meterInfo)
        .getter<Item>("__tostring",
                      [](const Item &item) {
                          const QString &res = item.as<Meter>().res;
                          return u"Meter(%1)"_s.arg(res.isEmpty() ? u"?"_s : res);
                      })
        .method("segment",
                [](const Call &call) {
                    return Binder::pushFresh(call.lua, "SegmentCollection", call.self<Item>());
                })
        .method("widget", [&runtime](const Call &call) {
            const auto meter = call.self<Item>();
            const bool isDrawn = meter->exists && runtime.world.setting().hasWindow;
            return runtime.binder.pushInterned(call.lua, "Widget", isDrawn ? meter : nullptr);
        });
    defineSegments(binder, lua);
    defineWidgets(binder, lua);
}

void filterMeterUpdates(Runtime &runtime, const Entry &entry)
{
    const auto *update = entry.body<Update>();
    if (!update || !update->actor)
        return;
    const auto character = runtime.world.character({entry.source, *update->actor});
    const Items meters = character->items(Kind::Meter);
    const Callbacks filters = runtime.agenda.handlersOf(MessagePrefix + "set"_ba)
                              + runtime.agenda.handlersOf(MessagePrefix + "*"_ba);
    const auto isHeld = [](const auto &meter) { return meter->isHeld; };
    if (filters.isEmpty() && std::none_of(meters.begin(), meters.end(), isHeld))
        return;

    Actor updated = character->actor;
    updateActor(updated, *update, 0);
    const QList<Meter> coming = metersForScripts(withScripts(updated));
    if (!update->meters && coming == metersForScripts(withScripts(character->actor)))
        return;
    for (const auto &meter : meters) {
        const Meter *next = findById(coming, meter->id);
        const QList<Segment> shown = meter->as<Meter>().segments;
        if (!next || (next->segments == shown && !meter->isHeld))
            continue;
        const auto message =
            std::make_shared<MeterMessage>(MeterMessage{{}, meter, next->segments});
        const auto pushMessage = [&](lua_State *lua) {
            return Binder::pushFresh(lua, "Message", message)
                   + runtime.pushSession(lua, meter->key);
        };
        for (const auto &filter : filters)
            runtime.call(filter, pushMessage, meter->key);
        if (message->isSwallowed == meter->isHeld)
            continue;
        meter->isHeld = message->isSwallowed;
        const ScriptAction::Hold hold{meter->id,
                                      meter->isHeld ? std::optional(shown) : std::nullopt};
        runtime.run([&](lua_State *) { runtime.act(meter->key, hold); });
    }
}

} // namespace hud::lua

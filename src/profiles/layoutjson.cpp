#include "layoutjson.h"

#include "document.h"
#include "profilejson.h"
#include "protocol/sections.h"

namespace hud {
namespace {

constexpr double FarthestOffset = 10000;

const QStringList &playerNameChoices()
{
    static const QStringList names{u"show"_s, u"hide"_s, u"replace"_s};
    return names;
}

QPointF readPoint(const Field &pair, double min, double max, QPointF fallback)
{
    if (!pair.isSent())
        return fallback;
    if (pair.json().toArray().size() != 2)
        pair.expected(u"two numbers, as [x, y]"_s);
    QList<double> values;
    pair.forEachItem(
        2, [&](const Field &item) { values << readInRange(item.required(), min, max, 0); });
    return {values.at(0), values.at(1)};
}

} // namespace

Widget readWidget(const Field &item)
{
    Widget widget =
        Widget::standard(WidgetKind(readChoice(item["kind"_L1].required(), widgetKindNames(), 0)));
    widget.style = WidgetStyle(readChoice(item["style"_L1], widgetStyleNames(), int(widget.style)));
    widget.isEnabled = item["enabled"_L1].boolean().value_or(true);
    widget.anchor = readPoint(item["anchor"_L1], 0, 1, widget.anchor);
    widget.offset = readPoint(item["offset"_L1], -FarthestOffset, FarthestOffset, widget.offset);
    widget.width = readInRange(item["width"_L1], NarrowestWidget, WidestWidget, widget.width);
    widget.scale = readInRange(item["scale"_L1], SmallestScale, LargestScale, widget.scale);
    widget.actor = item["actor"_L1].id().value_or(QString());
    widget.group = item["group"_L1].text().value_or(QString());
    widget.limit = int(item["limit"_L1].whole(1, 100).value_or(widget.limit));
    return widget;
}

QJsonObject writeWidget(const Widget &widget)
{
    return {{u"id"_s, widget.id},
            {u"kind"_s, widgetKindNames().at(int(widget.kind))},
            {u"style"_s, widgetStyleNames().at(int(widget.style))},
            {u"enabled"_s, widget.isEnabled},
            {u"anchor"_s, QJsonArray{widget.anchor.x(), widget.anchor.y()}},
            {u"offset"_s, QJsonArray{widget.offset.x(), widget.offset.y()}},
            {u"width"_s, widget.width},
            {u"scale"_s, widget.scale},
            {u"actor"_s, widget.actor},
            {u"group"_s, widget.group},
            {u"limit"_s, widget.limit}};
}

OverlayOptions readOverlayOptions(const Field &object)
{
    OverlayOptions options;
    options.size = {int(object["width"_L1].whole(160, 8192).value_or(options.size.width())),
                    int(object["height"_L1].whole(90, 8192).value_or(options.size.height()))};
    options.opacity = readInRange(object["opacity"_L1], 0, 1, options.opacity);
    options.backgroundOpacity =
        readInRange(object["backgroundOpacity"_L1], 0, 1, options.backgroundOpacity);
    options.keyColor = readColor(object["keyColor"_L1]);
    options.hidesWhenStale = object["hideWhenStale"_L1].boolean().value_or(false);
    options.frameCap = int(object["frameCap"_L1].whole(1, 240).value_or(options.frameCap));
    options.delay = toMoment(readInRange(object["delay"_L1], 0, toSeconds(LongestDelay), 0));
    options.names = PlayerNames(readChoice(object["playerNames"_L1], playerNameChoices(), 0));
    return options;
}

QJsonObject writeOverlayOptions(const OverlayOptions &options)
{
    return {{u"width"_s, options.size.width()},
            {u"height"_s, options.size.height()},
            {u"opacity"_s, options.opacity},
            {u"backgroundOpacity"_s, options.backgroundOpacity},
            {u"keyColor"_s, options.keyColor ? options.keyColor->text() : QJsonValue()},
            {u"hideWhenStale"_s, options.hidesWhenStale},
            {u"frameCap"_s, options.frameCap},
            {u"delay"_s, toSeconds(options.delay)},
            {u"playerNames"_s, playerNameChoices().at(int(options.names))}};
}

} // namespace hud

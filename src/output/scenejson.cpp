#include "scenejson.h"

#include "profiles/iconfiles.h"
#include "profiles/sounds.h"
#include "protocol/sections.h"

#include <QFile>

namespace hud {
namespace {

struct PageWords
{
    Q_DECLARE_TR_FUNCTIONS(Pages)
};

QJsonObject pageTexts()
{
    return {{u"connecting"_s, PageWords::tr("Connecting…")},
            {u"disconnected"_s, PageWords::tr("No connection to Hudscope")},
            {u"waiting"_s, PageWords::tr("Waiting for a game")},
            {u"keepAwake"_s, PageWords::tr("Tap to keep the screen awake")},
            {u"awake"_s, PageWords::tr("The screen stays awake")},
            {u"soundOn"_s, PageWords::tr("Sound is on")},
            {u"soundOff"_s, PageWords::tr("Sound is off")},
            {u"followGame"_s, PageWords::tr("Follow the game's focus again")},
            {u"follow"_s, PageWords::tr("Follow this character")},
            {u"fullScreen"_s, PageWords::tr("Full screen")},
            {u"gaining"_s, PageWords::tr("Gaining health")},
            {u"losing"_s, PageWords::tr("Losing health")}};
}

/// A key is made from ids, which may hold a name that is hidden.
QString digestOf(const QString &key)
{
    return QString::number(qHash(key), 36);
}

QString dataUrl(QLatin1StringView type, const QByteArray &bytes)
{
    return "data:"_L1 + type + ";base64,"_L1 + QLatin1StringView(bytes.toBase64());
}

/// Writes the parts of a scene, and notes the assets that they name.
class SceneWriter
{
public:
    explicit SceneWriter(Assets &used)
        : m_used(used)
    {
    }

    template<typename T>
    QJsonArray list(const QList<T> &items)
    {
        return writeList(items, [this](const T &item) { return this->write(item); });
    }

    QJsonObject write(const EffectCell &cell)
    {
        m_used.icons.insert(cell.icon);
        return {{u"key"_s, digestOf(cell.key)}, {u"name"_s, cell.name},
                {u"icon"_s, cell.icon},         {u"monogram"_s, cell.monogram},
                {u"kind"_s, cell.kind},         {u"paint"_s, cell.paint.text()},
                {u"fill"_s, cell.fill},         {u"stacksText"_s, cell.stacksText},
                {u"timeText"_s, cell.timeText}, {u"toolTip"_s, cell.toolTip}};
    }

    static QJsonObject write(const Gauge::Layer &layer)
    {
        return {
            {u"fill"_s, layer.fill}, {u"paint"_s, layer.paint.text()}, {u"half"_s, layer.isHalf}};
    }

    QJsonObject write(const Gauge &gauge)
    {
        m_used.icons.insert(gauge.icon);
        return {{u"key"_s, digestOf(gauge.key)},
                {u"label"_s, gauge.label},
                {u"icon"_s, gauge.icon},
                {u"paint"_s, gauge.paint.text()},
                {u"valueText"_s, gauge.valueText},
                {u"briefText"_s, gauge.briefText},
                {u"layers"_s, list(gauge.layers)},
                {u"trend"_s, gauge.trend},
                {u"pulseCount"_s, gauge.pulseCount},
                {u"pulse"_s, gauge.pulse},
                {u"badges"_s, list(gauge.badges)}};
    }

    QJsonObject write(const WidgetData &widgetData)
    {
        const Heading &heading = widgetData.heading;
        return {{u"key"_s, widgetData.key()},
                {u"heading"_s, QJsonObject{{u"name"_s, heading.name},
                                           {u"caption"_s, heading.caption},
                                           {u"status"_s, heading.status},
                                           {u"statusText"_s, heading.statusText}}},
                {u"faded"_s, heading.isFaded()},
                {u"valueText"_s, widgetData.valueText},
                {u"briefText"_s, widgetData.briefText},
                {u"gauges"_s, list(widgetData.gauges)},
                {u"effects"_s, list(widgetData.effects)},
                {u"moreEffects"_s, widgetData.moreEffects}};
    }

    QJsonObject write(const PlacedWidget &placed)
    {
        const Widget &widget = placed.widget;
        QJsonObject json = write(placed.widgetData);
        json["id"_L1] = widget.id;
        json["kind"_L1] = widgetKindNames().at(int(widget.kind));
        json["style"_L1] = widgetStyleNames().at(int(widget.style));
        json["anchor"_L1] = QJsonArray{widget.anchor.x(), widget.anchor.y()};
        json["shift"_L1] = QJsonArray{widget.shift().x(), widget.shift().y()};
        json["width"_L1] = widget.width;
        json["scale"_L1] = widget.scale;
        json["members"_L1] = list(placed.members);
        json["moreMembers"_L1] = placed.widgetData.moreMembers;
        if (widget.kind != WidgetKind::Name)
            json["heading"_L1] = QJsonValue();
        return json;
    }

    QJsonObject write(const Alert &alert)
    {
        m_used.sounds.insert(alert.sound);
        return {{u"key"_s, digestOf(alert.key)},
                {u"serial"_s, alert.serial},
                {u"text"_s, alert.text},
                {u"flashes"_s, alert.flashes},
                {u"sound"_s, alert.sound}};
    }

    static QJsonObject write(const SourceStatus &source)
    {
        return {{u"name"_s, source.name},
                {u"status"_s, source.status},
                {u"statusText"_s, source.statusText}};
    }

private:
    Assets &m_used;
};

} // namespace

QJsonObject lookMessage(const Look &look, const QString &build)
{
    const QSize size = look.overlay.size;
    return {{u"type"_s, u"look"_s},
            {u"build"_s, build},
            {u"lang"_s, look.language},
            {u"animates"_s, look.animates},
            {u"colors"_s, writeColors(look.colors)},
            {u"texts"_s, pageTexts()},
            {u"canvas"_s, QJsonObject{{u"width"_s, size.width()}, {u"height"_s, size.height()}}},
            {u"opacity"_s, look.overlay.opacity},
            {u"backgroundOpacity"_s, look.overlay.backgroundOpacity}};
}

QJsonObject sceneMessage(const OverlayScene &scene, Assets &used)
{
    SceneWriter writer(used);
    QList<PlacedWidget> widgets = scene.widgets;
    widgets.removeIf([](const PlacedWidget &placed) { return placed.isEmpty; });
    return {{u"type"_s, u"scene"_s},
            {u"widgets"_s, writer.list(widgets)},
            {u"alerts"_s, writer.list(scene.alerts)}};
}

QJsonObject sceneMessage(const MonitorScene &scene, Assets &used)
{
    SceneWriter writer(used);
    return {{u"type"_s, u"scene"_s},
            {u"sources"_s, writer.list(scene.sources)},
            {u"pinned"_s, scene.isPinned},
            {u"focus"_s, scene.focus ? QJsonValue(writer.write(*scene.focus)) : QJsonValue()},
            {u"others"_s, writer.list(scene.others)},
            {u"alerts"_s, writer.list(scene.alerts)}};
}

QJsonObject assetsMessage(const Assets &assets)
{
    constexpr qint64 MostIconBytes = qint64(2) << 20;
    QJsonObject icons;
    for (const QString &name : assets.icons) {
        QFile file(iconFile(name));
        if (!file.exists() || file.size() > MostIconBytes || !file.open(QIODevice::ReadOnly))
            continue;
        const QByteArray bytes = file.readAll();
        const bool isSvg = file.fileName().endsWith(".svg"_L1);
        icons[name] =
            QJsonObject{{u"url"_s, dataUrl(isSvg ? "image/svg+xml"_L1 : "image/png"_L1, bytes)},
                        {u"tinted"_s, isSvg && bytes.contains("currentColor")}};
    }
    QJsonObject sounds;
    for (const QString &name : assets.sounds) {
        if (!name.isEmpty())
            sounds[name] = dataUrl("audio/wav"_L1, soundFile(name));
    }
    return {{u"type"_s, u"assets"_s}, {u"icons"_s, icons}, {u"sounds"_s, sounds}};
}

} // namespace hud

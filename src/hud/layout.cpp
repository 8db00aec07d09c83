#include "layout.h"

#include "widgetkinds.h"

namespace hud {
namespace {

Widget filling(const QString &kind, const QString &id, const QString &parent = {})
{
    Widget widget = standardWidget(kind);
    widget.id = id;
    widget.parent = parent;
    widget.grow = 1;
    return widget;
}

QList<Widget> overlayWidgets()
{
    QList<Widget> widgets;
    for (const QString &kind :
         {u"meters"_s, u"bars"_s, u"pet"_s, u"effects"_s, u"name"_s, u"party"_s, u"alerts"_s}) {
        Widget &widget = widgets.emplaceBack(standardWidget(kind));
        if (kind == "effects"_L1)
            widget.height = 140; // Clear of the longest list of bars beneath it.
    }
    return widgets;
}

/// The focus large and everyone else in a grid, with the alerts beside the focus's name.
QList<Widget> secondScreenWidgets(double alertsWidth, double alertsScale)
{
    Widget others = filling(u"grid"_s, u"others"_s, u"screen"_s);
    others.settings["repeat"_L1] = true;
    Widget alerts = standardWidget(u"alerts"_s);
    alerts.parent = u"focus"_s;
    alerts.anchor = {1, 0};
    alerts.offset = {8, 8};
    alerts.width = alertsWidth;
    alerts.scale = alertsScale;
    alerts.settings["plate"_L1] = false;
    return {filling(u"split"_s, u"screen"_s), filling(u"character"_s, u"focus"_s, u"screen"_s),
            alerts, others, filling(u"character"_s, u"other"_s, u"others"_s)};
}

} // namespace

const QStringList &screenNames()
{
    static const QStringList names{u"overlay"_s, u"monitor"_s, u"phone"_s};
    return names;
}

QPointF Widget::shift() const
{
    return {anchor.x() > 0.5 ? -offset.x() : offset.x(),
            anchor.y() > 0.5 ? -offset.y() : offset.y()};
}

Layout Layout::standard(Screen screen)
{
    static const std::array<Layout, Screens.size()> layouts{
        Layout{overlayWidgets()}, Layout{secondScreenWidgets(480, 1)},
        Layout{secondScreenWidgets(360, 0.75), {390, 750}}};
    return layouts.at(size_t(screen));
}

Layout Layout::focusAlone()
{
    return {{filling(u"character"_s, u"focus"_s)}};
}

bool namesWidget(const QString &name, const Widget &widget)
{
    static const QStringList ofCharacter{u"name"_s, u"meters"_s, u"bars"_s, u"pet"_s, u"effects"_s};
    return name == widget.id || name == widget.kind || name == "id:"_L1 + widget.id
           || (name == "party"_L1 && widget.flag("repeat"_L1))
           || (widget.kind == "character"_L1 && ofCharacter.contains(name));
}

} // namespace hud

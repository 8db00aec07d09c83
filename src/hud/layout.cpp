#include "layout.h"

namespace hud {

const QStringList &widgetKindNames()
{
    static const QStringList names{u"meters"_s, u"bars"_s,  u"pet"_s,   u"effects"_s,
                                   u"name"_s,   u"party"_s, u"alerts"_s};
    return names;
}

const QStringList &widgetStyleNames()
{
    static const QStringList names{u"bar"_s, u"ring"_s, u"number"_s};
    return names;
}

QPointF Widget::shift() const
{
    return {anchor.x() > 0.5 ? -offset.x() : offset.x(),
            anchor.y() > 0.5 ? -offset.y() : offset.y()};
}

Widget Widget::standard(WidgetKind kind)
{
    Widget widget{.id = widgetKindNames().at(int(kind)), .kind = kind};
    const auto place = [&](QPointF anchor, QPointF offset, double width) {
        widget.anchor = anchor;
        widget.offset = offset;
        widget.width = width;
    };
    switch (kind) {
    case WidgetKind::Meters:
        place({0.5, 1}, {0, 32}, 320);
        break;
    case WidgetKind::Bars:
        place({0, 1}, {32, 150}, 220);
        break;
    case WidgetKind::Pet:
        place({0, 1}, {32, 98}, 220);
        break;
    case WidgetKind::Effects:
        place({0, 0}, {32, 32}, 384);
        widget.style = WidgetStyle::Ring;
        widget.limit = 24;
        break;
    case WidgetKind::Name:
        place({0, 1}, {32, 32}, 220);
        break;
    case WidgetKind::Party:
        place({1, 0}, {32, 32}, 280);
        break;
    case WidgetKind::Alerts:
        place({0.5, 0}, {0, 32}, 400);
        break;
    }
    return widget;
}

QList<Widget> standardWidgets()
{
    QList<Widget> widgets;
    for (int kind = 0; kind < widgetKindNames().size(); ++kind)
        widgets.append(Widget::standard(WidgetKind(kind)));
    return widgets;
}

} // namespace hud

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

Widget inside(const QString &parent, const QString &kind, QSizeF size, const QString &id = {})
{
    Widget widget = standardWidget(kind);
    widget.id = id.isEmpty() ? kind : id;
    widget.parent = parent;
    widget.width = size.width();
    widget.height = size.height();
    return widget;
}

QList<Widget> monitorMatch()
{
    Widget row = inside(u"page"_s, u"row"_s, {720, 44}, u"match"_s);
    row.settings["gap"_L1] = 24;
    return {row, inside(row.id, u"score"_s, {420, 44}), inside(row.id, u"text"_s, {480, 44})};
}

/// Two lines, which come side by side when the phone is turned.
QList<Widget> phoneMatch()
{
    Widget grid = inside(u"page"_s, u"grid"_s, {720, 0}, u"match"_s);
    grid.settings["plate"_L1] = false;
    Widget text = inside(grid.id, u"text"_s, {320, 22});
    text.grow = 1;
    return {grid, inside(grid.id, u"score"_s, {320, 36}), text};
}

Widget bareColumn(const QString &id, const QString &parent)
{
    Widget column = filling(u"column"_s, id, parent);
    column.settings["plate"_L1] = false;
    return column;
}

Widget wholeCharacter(const QString &id, const QString &parent)
{
    Widget character = filling(u"character"_s, id, parent);
    character.settings["guess"_L1] = true;
    return character;
}

/// The focus large and everyone else in a grid, with the alerts beside the focus's name.
QList<Widget> characterWidgets(const QString &parent, double alertsWidth, double alertsScale)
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
    return {filling(u"split"_s, u"screen"_s, parent), wholeCharacter(u"focus"_s, u"screen"_s),
            alerts, others, wholeCharacter(u"other"_s, others.id)};
}

/// Between the match and the trends, first what the game's HUD does not show, and then the
/// characters.
QList<Widget> secondScreenWidgets(const QList<Widget> &match, double alertsWidth,
                                  double alertsScale, double trendsHeight)
{
    Widget recap = filling(u"recap"_s, u"recap"_s, u"now"_s);
    recap.grow = 3;
    Widget summary = filling(u"summary"_s, u"summary"_s, u"ahead"_s);
    summary.grow = 5;
    Widget trends = inside(u"page"_s, u"trends"_s, {640, trendsHeight});
    // The summary has them then.
    trends.condition = {.kind = Condition::InPhase, .match = u"over"_s, .isInverted = true};
    return QList{bareColumn(u"page"_s, {})} + match
           + QList{filling(u"split"_s, u"panes"_s, u"page"_s),
                   bareColumn(u"ahead"_s, u"panes"_s),
                   summary,
                   filling(u"next"_s, u"next"_s, u"ahead"_s),
                   bareColumn(u"now"_s, u"panes"_s),
                   recap}
           + characterWidgets(u"now"_s, alertsWidth, alertsScale) + QList{trends};
}

} // namespace

const QStringList &screenNames()
{
    static const QStringList names{u"overlay"_s, u"monitor"_s, u"phone"_s};
    return names;
}

Screen screenNamed(const QString &name)
{
    return Screen(std::max<qsizetype>(0, screenNames().indexOf(name)));
}

QPointF Widget::shift() const
{
    return {anchor.x() > 0.5 ? -offset.x() : offset.x(),
            anchor.y() > 0.5 ? -offset.y() : offset.y()};
}

Layout Layout::standard(Screen screen)
{
    static const std::array<Layout, Screens.size()> layouts{
        Layout{overlayWidgets()}, Layout{secondScreenWidgets(monitorMatch(), 480, 1, 84)},
        Layout{secondScreenWidgets(phoneMatch(), 360, 0.75, 56), {390, 750}}};
    return layouts.at(size_t(screen));
}

Layout Layout::focusAlone()
{
    Widget recap = filling(u"recap"_s, u"recap"_s, u"page"_s);
    recap.grow = 3;
    return {{bareColumn(u"page"_s, {}), recap, wholeCharacter(u"focus"_s, u"page"_s)}};
}

Layout Layout::storedSummary()
{
    return {{filling(u"split"_s, u"panes"_s), filling(u"summary"_s, u"summary"_s, u"panes"_s),
             filling(u"recap"_s, u"recap"_s, u"panes"_s)}};
}

bool namesWidget(const QString &name, const Widget &widget)
{
    static const QStringList ofCharacter{u"name"_s,    u"meters"_s, u"bars"_s,    u"pet"_s,
                                         u"effects"_s, u"slots"_s,  u"portrait"_s};
    return name == widget.id || name == widget.kind || name == "id:"_L1 + widget.id
           || (name == "party"_L1 && (widget.flag("repeat"_L1) || widget.kind == "team"_L1))
           || (name == "timers"_L1 && widget.kind == "next"_L1)
           || (widget.kind == "character"_L1 && ofCharacter.contains(name));
}

} // namespace hud

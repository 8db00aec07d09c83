#include "widgetkinds.h"

#include <QCoreApplication>

namespace hud {
namespace {

using Setting = WidgetSetting;

Setting styleSetting(const QString &standard, const std::array<const char *, 3> &labels)
{
    return {.key = "style"_L1,
            .type = Setting::Choice,
            .label = QT_TRANSLATE_NOOP("Widgets", "Style"),
            .standard = standard,
            .choices = {{u"bar"_s, labels[0]}, {u"ring"_s, labels[1]}, {u"number"_s, labels[2]}}};
}

Setting limitSetting(int standard, int most = 100)
{
    return {"limit"_L1, Setting::Number, QT_TRANSLATE_NOOP("Widgets", "Most to show"), standard, 1,
            most};
}

Setting plateSetting(bool standard)
{
    return {"plate"_L1, Setting::Flag, QT_TRANSLATE_NOOP("Widgets", "On a plate"), standard};
}

QList<WidgetKind> makeKinds()
{
    const std::array shapes{QT_TRANSLATE_NOOP("Widgets", "Bar"),
                            QT_TRANSLATE_NOOP("Widgets", "Ring"),
                            QT_TRANSLATE_NOOP("Widgets", "Number")};
    const std::array sizes{QT_TRANSLATE_NOOP("Widgets", "Medium"),
                           QT_TRANSLATE_NOOP("Widgets", "Large"),
                           QT_TRANSLATE_NOOP("Widgets", "Small")};
    const Setting style = styleSetting(u"bar"_s, shapes);
    const Setting actor{"actor"_L1, Setting::Character, QT_TRANSLATE_NOOP("Widgets", "Character"),
                        QString()};
    const Setting group{"group"_L1, Setting::Group, QT_TRANSLATE_NOOP("Widgets", "Group"),
                        QString()};
    const Setting plate = plateSetting(true);
    const Setting gap{"gap"_L1, Setting::Number, QT_TRANSLATE_NOOP("Widgets", "Gap"), 8, 0, 400};
    const Setting repeat{"repeat"_L1, Setting::Flag,
                         QT_TRANSLATE_NOOP("Widgets", "Repeat for each character"), false};
    const Setting repeatLimit = limitSetting(256, 256);
    const Setting columns{"columns"_L1,
                          Setting::Number,
                          QT_TRANSLATE_NOOP("Widgets", "Columns, or 0 for the best"),
                          0,
                          0,
                          32};
    const Setting slotKind{.key = "show"_L1,
                           .type = Setting::Choice,
                           .label = QT_TRANSLATE_NOOP("Widgets", "Show"),
                           .standard = u"all"_s,
                           .choices = {{u"all"_s, QT_TRANSLATE_NOOP("Widgets", "All slots")},
                                       {u"ability"_s, QT_TRANSLATE_NOOP("Widgets", "Abilities")},
                                       {u"item"_s, QT_TRANSLATE_NOOP("Widgets", "Items")},
                                       {u"weapon"_s, QT_TRANSLATE_NOOP("Widgets", "Weapons")}}};
    const Setting words{"text"_L1, Setting::Words, QT_TRANSLATE_NOOP("Widgets", "Text"), QString()};
    const auto part = [](QLatin1StringView key, const char *label) {
        return Setting{key, Setting::Flag, label, true};
    };
    constexpr QPointF Centre(0.5, 0.5);

    // clang-format off
    return {
        {u"character"_s, QT_TRANSLATE_NOOP("Widgets", "Character"), Centre, {}, {420, 360},
         {actor, part("meters"_L1, QT_TRANSLATE_NOOP("Widgets", "Meters")),
          part("bars"_L1, QT_TRANSLATE_NOOP("Widgets", "Attribute bars")),
          part("pet"_L1, QT_TRANSLATE_NOOP("Widgets", "Pet")),
          part("effects"_L1, QT_TRANSLATE_NOOP("Widgets", "Effects")),
          part("slots"_L1, QT_TRANSLATE_NOOP("Widgets", "Slots")),
          part("portrait"_L1, QT_TRANSLATE_NOOP("Widgets", "Portrait"))}},
        {u"meters"_s, QT_TRANSLATE_NOOP("Widgets", "Meters"), {0.5, 1}, {0, 32}, {320, 0},
         {style, actor, limitSetting(10), plate}},
        {u"bars"_s, QT_TRANSLATE_NOOP("Widgets", "Attribute bars"), {0, 1}, {32, 150}, {220, 0},
         {style, actor, limitSetting(10), plate}},
        {u"pet"_s, QT_TRANSLATE_NOOP("Widgets", "Pet"), {0, 1}, {32, 98}, {220, 0},
         {style, actor, plate}},
        {u"effects"_s, QT_TRANSLATE_NOOP("Widgets", "Effects"), {0, 0}, {32, 32}, {384, 0},
         {styleSetting(u"ring"_s, shapes), actor, limitSetting(24), plate}},
        {u"name"_s, QT_TRANSLATE_NOOP("Widgets", "Name"), {0, 1}, {32, 32}, {220, 0},
         {styleSetting(u"bar"_s, sizes), actor, plate}},
        {u"party"_s, QT_TRANSLATE_NOOP("Widgets", "Party"), {1, 0}, {32, 32}, {280, 0},
         {style, group, actor, limitSetting(10), plate}},
        {u"alerts"_s, QT_TRANSLATE_NOOP("Widgets", "Alerts"), {0.5, 0}, {0, 32}, {400, 0},
         {plate}},
        {u"portrait"_s, QT_TRANSLATE_NOOP("Widgets", "Portrait"), {0, 1}, {276, 32}, {128, 0},
         {actor}},
        {u"slots"_s, QT_TRANSLATE_NOOP("Widgets", "Slots"), {1, 1}, {32, 32}, {384, 0},
         {slotKind, actor, limitSetting(24), plate}},
        {u"score"_s, QT_TRANSLATE_NOOP("Widgets", "Score and clock"), {0.5, 0}, {0, 96}, {420, 0},
         {plate}},
        {u"timers"_s, QT_TRANSLATE_NOOP("Widgets", "Timers"), {0.5, 0}, {0, 164}, {420, 0},
         {limitSetting(10), plate}},
        {u"text"_s, QT_TRANSLATE_NOOP("Widgets", "Text"), Centre, {}, {240, 0},
         {words, actor, plate}},
        {u"row"_s, QT_TRANSLATE_NOOP("Widgets", "Row"), Centre, {}, {720, 0},
         {gap, plate, repeat, group, repeatLimit, actor}, true},
        {u"column"_s, QT_TRANSLATE_NOOP("Widgets", "Column"), Centre, {}, {280, 0},
         {gap, plate, repeat, group, repeatLimit, actor}, true},
        {u"grid"_s, QT_TRANSLATE_NOOP("Widgets", "Grid"), Centre, {}, {720, 0},
         {gap, columns, plateSetting(false), repeat, group, repeatLimit, actor}, true},
        {u"split"_s, QT_TRANSLATE_NOOP("Widgets", "Two panes"), Centre, {}, {720, 400},
         {gap, plateSetting(false), actor}, true},
    };
    // clang-format on
}

} // namespace

const QList<WidgetKind> &widgetKinds()
{
    static const QList<WidgetKind> kinds = makeKinds();
    return kinds;
}

const WidgetKind *widgetKind(const QString &name)
{
    for (const WidgetKind &kind : widgetKinds()) {
        if (kind.name == name)
            return &kind;
    }
    return nullptr;
}

Widget standardWidget(const QString &kind)
{
    const WidgetKind &known = *widgetKind(kind);
    Widget widget{.id = kind,
                  .kind = kind,
                  .anchor = known.anchor,
                  .offset = known.offset,
                  .width = known.size.width(),
                  .height = known.size.height()};
    for (const WidgetSetting &setting : known.settings)
        widget.settings.insert(setting.key, setting.standard);
    return widget;
}

} // namespace hud

// Prints, as JSON, what QML draws of a screen, for the end-to-end test that holds it against the
// page.
//
//   hudscope_parts                                     the kinds of widget, with their settings
//   hudscope_parts PROFILE MESSAGES SCREEN WIDTH HEIGHT

#include "app/qmlwindow.h"
#include "hud/widgetkinds.h"
#include "items/fittedtext.h"
#include "models/hud/hudmodel.h"
#include "net/livestatestream.h"
#include "profiles/document.h"
#include "profiles/iconfiles.h"
#include "profiles/library.h"
#include "profiles/profilejson.h"

#include <QFile>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QQuickWindow>

#include <iostream>

using namespace Qt::StringLiterals;

namespace {

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QJsonArray kinds()
{
    QJsonArray all;
    for (const hud::WidgetKind &kind : hud::widgetKinds()) {
        QJsonObject settings;
        for (const hud::WidgetSetting &setting : kind.settings) {
            QJsonArray choices;
            for (const auto &[value, label] : setting.choices)
                choices.append(value);
            settings.insert(setting.key, choices);
        }
        all.append(QJsonObject{{u"name"_s, kind.name},
                               {u"holdsWidgets"_s, kind.holdsWidgets},
                               {u"settings"_s, settings}});
    }
    return all;
}

/// The fill of each layer, as wide as it is drawn; for a ring, in hundredths.
QJsonArray fillsOf(const QQuickItem &gauge)
{
    QList<int> fills;
    for (const QQuickItem *child : gauge.childItems()) {
        if (gauge.inherits("QQuickRectangle"))
            fills.append(qRound(child->width()));
        else if (child->objectName() == u"layer" && child->isVisible())
            fills.append(qRound(child->property("eased").toDouble()
                                * (child->property("round").toBool() ? 100 : child->width())));
    }
    std::sort(fills.begin(), fills.end());
    QJsonArray list;
    std::copy(fills.cbegin(), fills.cend(), std::back_inserter(list));
    return list;
}

QJsonArray partsOf(const QQuickItem &view)
{
    const QStringList shapes{u"plate"_s, u"gauge"_s, u"emblem"_s, u"icon"_s};
    QJsonArray parts;
    for (const QQuickItem *panel : view.childItems()) {
        for (const QQuickItem *item : panel->childItems()) {
            const auto *text = qobject_cast<const FittedText *>(item);
            if (!text && !shapes.contains(item->objectName()))
                continue;
            const QRectF box = item->mapRectToScene({{}, item->size()});
            parts.append(QJsonObject{
                {u"widget"_s, panel->property("widgetId").toString()},
                {u"shape"_s, text ? u"text"_s : item->objectName()},
                {u"text"_s, item->property("text").toString()},
                {u"color"_s, text ? text->property("color").value<QColor>().name() : QString()},
                {u"opacity"_s, std::round(100 * item->opacity())},
                {u"fills"_s, item->objectName() == u"gauge" ? fillsOf(*item) : QJsonArray()},
                {u"box"_s, QJsonArray{box.x(), box.y(), box.width(), box.height()}}});
        }
    }
    return parts;
}

QJsonArray draw(const QStringList &arguments)
{
    hud::LiveState liveState([] { return hud::Moment(); });
    hud::LiveStateStream stream(liveState);
    hud::Sender sender;
    liveState.push(sender, contentsOf(arguments.at(2)));
    const hud::Library library{.profiles = {{QString(), hud::readProfile(hud::parseDocument(
                                                            contentsOf(arguments.at(1))))}},
                               .icons = hud::iconNames()};
    HudModel hudModel(library.profile({}));
    hudModel.setStream(&stream);

    QQuickWindow window;
    QmlWindow engine;
    engine.followLookOf(hudModel);
    QObject &view =
        engine.create(u"LayoutView"_s, {{u"hudModel"_s, QVariant::fromValue(&hudModel)},
                                        {u"screen"_s, arguments.at(3)},
                                        {u"parent"_s, QVariant::fromValue(window.contentItem())},
                                        {u"width"_s, arguments.at(4).toInt()},
                                        {u"height"_s, arguments.at(5).toInt()}});
    return partsOf(*qobject_cast<QQuickItem *>(&view));
}

} // namespace

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    std::optional<QGuiApplication> application;
    if (argc == 6)
        application.emplace(argc, argv);
    std::cout << QJsonDocument(application ? draw(QGuiApplication::arguments()) : kinds())
                     .toJson()
                     .toStdString();
}

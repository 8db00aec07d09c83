#pragma once

#include "hud/alerts.h"
#include "profiles/theme.h"
#include "widgetdata.h"

namespace hud {

struct PlacedWidget
{
    Widget widget;
    WidgetData widgetData; ///< The part of its actor that it shows.
    QList<WidgetData> members;
    bool isEmpty = true; ///< Only the editor shows it then.

    bool operator==(const PlacedWidget &) const = default;
};

/// What the overlay shows.
struct OverlayScene
{
    QList<PlacedWidget> widgets;
    QList<Alert> alerts;
    bool hasCharacter = false;

    bool operator==(const OverlayScene &) const = default;
};

/// What the phone page shows.
struct MonitorScene
{
    QList<SourceStatus> sources;
    bool isPinned = false;
    std::optional<WidgetData> focus;
    QList<WidgetData> others;
    QList<Alert> alerts;
};

/// How a scene is drawn.
struct Look
{
    Colors colors;
    OverlayOptions overlay;
    bool animates = true;
    QString language;

    bool operator==(const Look &) const = default;
};

/// One line for those that say the same, which fires whenever any of them does.
QList<Alert> mergedByText(const QList<Alert> &alerts);

/// `only` names widgets by id or kind, or as `id:ID` where the id is a kind's name too; empty takes
/// all. Of the alerts, it takes those on air.
OverlayScene overlayScene(const View &view, const Profile &profile, const QList<Alert> &alerts,
                          const QStringList &only = {});
MonitorScene monitorScene(const View &view, const Profile &profile, const QList<Alert> &alerts,
                          bool isReplay, const QStringList &only = {});

} // namespace hud

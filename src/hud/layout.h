#pragma once

#include "color.h"

#include <QPointF>
#include <QSize>

namespace hud {

enum class WidgetKind { Meters, Bars, Pet, Effects, Name, Party, Alerts };
enum class WidgetStyle { Bar, Ring, Number };

/// What files and pages call them, in the order of the enumerations.
const QStringList &widgetKindNames();
const QStringList &widgetStyleNames();

/// One thing on the overlay. Lengths are in the pixels of `OverlayOptions::size`.
struct Widget
{
    QString id;
    WidgetKind kind = WidgetKind::Meters;
    WidgetStyle style = WidgetStyle::Bar;
    bool isEnabled = true;
    QPointF anchor; ///< From (0, 0) to (1, 1): the point that the widget and the screen share.
    QPointF offset; ///< From that point inwards.
    double width = 220;
    double scale = 1;
    QString actor; ///< Empty follows the focus.
    QString group; ///< For a party: that group alone, with the focus if it is a member.
    int limit = 10;

    /// The offset as a distance to the right and down.
    QPointF shift() const;

    /// Where and how a widget of that kind is until the user says otherwise.
    static Widget standard(WidgetKind kind);

    bool operator==(const Widget &) const = default;
};

QList<Widget> standardWidgets();

enum class PlayerNames { Show, Hide, Replace };

struct OverlayOptions
{
    QSize size{1280, 720};
    double opacity = 1;
    double backgroundOpacity = 0.75;
    std::optional<Rgba> keyColor; ///< Behind the capture window, instead of transparency.
    bool hidesWhenStale = false;
    int frameCap = 30;
    Moment delay{};
    PlayerNames names = PlayerNames::Show;

    bool operator==(const OverlayOptions &) const = default;
};

} // namespace hud

#pragma once

#include "basics.h"
#include "color.h"
#include "condition.h"

#include <QJsonObject>
#include <QPointF>
#include <QSize>

#include <array>

namespace hud {

/// The places that each have a layout of their own.
enum class Screen { Overlay, Monitor, Phone };
inline constexpr std::array Screens{Screen::Overlay, Screen::Monitor, Screen::Phone};

/// What files and QML call them, in the order of the enumeration.
const QStringList &screenNames();
/// The overlay for a name that is none of those.
Screen screenNamed(const QString &name);

/// One thing in a layout. Lengths are in the pixels of `Layout::size`.
struct Widget
{
    QString id;
    QString kind;
    QString parent; ///< The container that holds it, or another widget that it lies over.
    bool isEnabled = true;
    QPointF anchor; ///< From (0, 0) to (1, 1): the point that it shares with the screen or parent.
    QPointF offset; ///< From that point inwards.
    double width = 220;
    double height = 0; ///< Zero is as tall as what it shows.
    double scale = 1;
    double grow = 0;      ///< Its share of the room that is left, instead of a size of its own.
    QJsonObject settings; ///< All those of its kind.
    Condition condition;
    QJsonObject look; ///< Its changes to the look around it.

    QString text(QLatin1StringView key) const { return settings.value(key).toString(); }
    int number(QLatin1StringView key) const { return settings.value(key).toInt(); }
    bool flag(QLatin1StringView key) const { return settings.value(key).toBool(); }

    /// The offset as a distance to the right and down.
    QPointF shift() const;

    bool operator==(const Widget &) const = default;
};

struct Layout
{
    /// In the order in which they are drawn, and in which a container holds them.
    QList<Widget> widgets;
    QSize size{1280, 720}; ///< On a screen of another size, lengths are scaled to match.
    QString theme;         ///< Empty for the profile's.
    QJsonObject look;      ///< Its changes to the theme's.

    static Layout standard(Screen screen);

    /// One character, as large as there is room for.
    static Layout focusAlone();
    /// A summary, beside the recap of whichever of its deaths is opened.
    static Layout storedSummary();

    bool operator==(const Layout &) const = default;
};

enum class PlayerNames { Show, Hide, Replace };

struct OverlayOptions
{
    double opacity = 1;
    double backgroundOpacity = 0.75;
    std::optional<Rgba> keyColor; ///< Behind the capture window, instead of transparency.
    bool hidesWhenStale = false;
    int frameCap = 30;
    Moment delay{};
    PlayerNames names = PlayerNames::Show;
    QString preset; ///< Shown until the widgets are edited. Empty follows the game.

    bool operator==(const OverlayOptions &) const = default;
};

/// Widgets of the overlay that have been shown or hidden for this run, by id.
using Switches = QHash<QString, bool>;

/// Whether a name in an address's `widgets` stands for this one: its id, its kind, or `id:ID`.
bool namesWidget(const QString &name, const Widget &widget);

} // namespace hud

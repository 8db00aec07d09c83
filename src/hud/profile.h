#pragma once

#include "alertrule.h"
#include "bars.h"
#include "effectui.h"
#include "layout.h"
#include "look.h"
#include "matchsetup.h"
#include "overrides.h"
#include "owntimers.h"

#include <QMap>
#include <QSet>

namespace hud {

/// The parent of the console's example effects, which no game uses.
inline constexpr QLatin1StringView ExampleTagPrefix("Hudscope.Example.");

/// The user's side of the view. Each view has its own.
struct Profile
{
    EffectUiTable effectUi = exampleEffects(); ///< Comes before a source's entries.
    QList<BarSpec> bars;                       ///< The first layer of attribute bars.
    Moment countdownInterval = 250ms;
    TimeStyle timeStyle = TimeStyle::Units;
    QList<Override> overrides;
    QList<AlertRule> alerts{AlertRule{.id = u"low-health"_s}};
    /// Whether its alerts may speak, notify and call webhooks. An import turns that off.
    bool actsOutside = true;
    QList<OwnTimer> timers;
    std::array<Layout, Screens.size()> layouts{Layout::standard(Screen::Overlay),
                                               Layout::standard(Screen::Monitor),
                                               Layout::standard(Screen::Phone)};
    OverlayOptions overlay;
    MatchSetup setup;
    QString theme = u"dark"_s;
    Colors colors;       ///< By role, over the theme's.
    QStringList sources; ///< Those that switch to this profile.
    QStringList scripts;

    // Not saved.
    QSet<QString> icons; ///< The names that can be drawn; any other gets a monogram.
    QHash<QString, QString> pictureNames; ///< What a game calls the thing that a picture shows.
    std::array<Theme, Screens.size()> screenThemes; ///< Each layout's theme, looked up.
    QList<double>
        eventSeconds; ///< How long after an event or a match's end its widgets may change.
    Switches switches;
    bool animates = true;
    PlayerNames names = PlayerNames::Show; ///< `overlay.names`, in a view that is on air.

    Layout &layout(Screen screen) { return layouts.at(size_t(screen)); }
    const Layout &layout(Screen screen) const { return layouts.at(size_t(screen)); }
    const Theme &themeOn(Screen screen) const { return screenThemes.at(size_t(screen)); }
    const Colors &colorsOn(Screen screen) const { return themeOn(screen).colors; }
    QString knownIcon(const QString &name) const { return icons.contains(name) ? name : QString(); }

    /// The values of that key in the looks of its themes, screens and widgets.
    QStringList namedInLooks(QLatin1StringView key) const;
    /// Those of its looks, its widgets and its match's set-up.
    QStringList picturesNamed() const;
    /// Its alerts, without what they may not do, and then those of its timers.
    QList<AlertRule> alertsInForce() const;

    static EffectUiTable exampleEffects();

    bool operator==(const Profile &) const = default;
};

} // namespace hud

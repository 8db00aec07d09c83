#pragma once

#include "basics.h"

namespace hud {

/// When to alert, and how.
struct AlertRule
{
    enum When { Below, Above, Gained, Lost, Ending, Stale };
    enum What { Health, Meter, Attribute, Pet };

    static constexpr QLatin1StringView Anyone{"*"};

    QString id;
    bool isEnabled = true;
    When when = Below;
    What what = Health;    ///< For Below and Above.
    QString match;         ///< A meter's filter, an attribute's name or an effect's tag.
    QString actor;         ///< Empty for the focus.
    double threshold = 25; ///< Per cent; seconds for Ending; or an attribute's own unit.
    bool isPercent = true; ///< For an attribute: whether it counts as a share of its maximum.
    double hysteresis = 5; ///< How far back past the threshold it must go to be over.
    Moment cooldown = 10s;
    QString text; ///< Empty for a sentence that says what happened.
    bool flashes = true;
    QString sound;
    bool notifies = false;
    bool isOnAir = false;

    bool operator==(const AlertRule &) const = default;
};

} // namespace hud

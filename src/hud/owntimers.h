#pragma once

#include "basics.h"

namespace hud {

struct LocalLayer;
struct MatchView;
struct Profile;
struct SourceView;

/// A countdown that the user has added.
struct OwnTimer
{
    QString id;
    QString name;
    QString icon;
    QString source;         ///< The one game that has it; empty for all.
    bool isByClock = false; ///< Otherwise the user starts it.
    double at = 0;          ///< The first reading of the match's clock at which it is due.
    double every = 0;       ///< Zero for once.
    double seconds = 60;    ///< The length of one that is started.
    bool chimes = false;    ///< Whether it has an alert for its last seconds.

    bool operator==(const OwnTimer &) const = default;
};

/// The seconds since the match's clock last reached `at`, or a repeat of it. Negative before the
/// first time, and nothing without a clock.
std::optional<double> secondsPast(const MatchView &match, double at, double every);

/// Fills in the view's `ownTimers`.
void addOwnTimers(SourceView &view, const Profile &profile, const LocalLayer &local);

} // namespace hud

#pragma once

#include "attributes.h"
#include "color.h"
#include "timed.h"
#include "timetext.h"

namespace hud {

struct Team
{
    QString id;
    QString name;
    QString icon;
    std::optional<double> score;
    std::optional<Rgba> color;
    Attributes attributes;

    bool operator==(const Team &) const = default;
};

/// A countdown that belongs to no character.
struct Timer : Timed
{
    QString id;
    QString name;
    QString icon;
    std::optional<TimeStyle> timeStyle; ///< Without one, the profile's applies.

    bool operator==(const Timer &) const = default;
};

/// The clock that players see. It read `reading` when its source's clock read `since`.
struct MatchClock
{
    double reading = 0;
    double since = 0;

    bool operator==(const MatchClock &) const = default;
};

enum class Phase { Lobby, Live, Over };

/// What messages call them, in the order of the enumeration.
inline const QStringList &phaseNames()
{
    static const QStringList names{u"lobby"_s, u"live"_s, u"over"_s};
    return names;
}

struct Match
{
    std::optional<Phase> phase;
    std::optional<MatchClock> clock;
    int clockRate = 1;
    QString winner; ///< A team's id.
    Attributes attributes;
    QList<Team> teams; ///< The left side first.
    QList<Timer> timers;

    /// What its clock reads at a time of its source's. It waits while that has jittered back.
    std::optional<double> clockAt(double time) const
    {
        if (!clock)
            return {};
        return clock->reading + clockRate * std::max(0.0, time - clock->since);
    }
    /// Has the clock go on from what it reads at that time.
    void anchorClock(double time)
    {
        if (clock)
            clock = MatchClock{*clockAt(time), std::max(time, clock->since)};
    }

    bool operator==(const Match &) const = default;
};

} // namespace hud

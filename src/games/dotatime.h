#pragma once

#include "hud/clock.h"

#include <QHash>
#include <QJsonObject>

// The game posts its clock and its countdowns in whole seconds, and each turns over at a moment of
// its own.
namespace hud::dota {

/// The source's clock, as the messages so far have set it.
class MatchClock
{
public:
    /// Whether this is the `map` of an earlier time. Within a match it may step back by a second.
    bool hasGoneBack(const QJsonObject &map) const;
    /// Takes the post that arrived at `now`, and gives the `t` and `rate` to send, if any.
    QJsonObject follow(const QJsonObject &map, Moment now);

    /// What it read as the post arrived, and what it reads after that post's `t`.
    double timeBefore() const { return m_timeBefore; }
    double time() const { return m_clock->time; }
    bool isPaused() const { return m_clock->rate == 0; }
    double sincePreviousPost() const { return m_sincePreviousPost; }

private:
    std::optional<Clock> m_clock;
    std::optional<double> m_latestGameTime;
    double m_timeBefore = 0;
    double m_sincePreviousPost = 0;
};

/// Runs countdowns smoothly, and moves one only as far as it takes to read what was just posted.
class Countdowns
{
public:
    void beginPost(const MatchClock &clock);
    /// An effect's `start` and `duration`. `length` is 0 where the game gives none.
    QJsonObject timingOf(const QString &key, double posted, double length);

private:
    struct Countdown
    {
        double start = 0;
        double end = 0;
        double length = 0;
        double posted = 0;
    };

    double nearestThatReadsAs(double posted, double left) const;

    MatchClock m_clock;
    QHash<QString, Countdown> m_running;
    QHash<QString, Countdown> m_earlier;
};

} // namespace hud::dota

#pragma once

#include "basics.h"

namespace hud {

/// A timing as the game sent it, in seconds on the game's clock.
struct SentTiming
{
    std::optional<double> start;
    std::optional<double> duration;
    std::optional<double> remaining;
    std::optional<double> fraction;

    bool operator==(const SentTiming &) const = default;
};

/// What Hudscope works out about a timing, and carries from one list to the next.
struct InferredTiming
{
    double firstListed = 0;
    double end = 0;    ///< From the last `remaining`.
    double length = 0; ///< The `remaining` at which it was first listed or last renewed.
    /// What was left when the clock last jittered back; the countdown never shows more.
    std::optional<double> ceiling;

    bool operator==(const InferredTiming &) const = default;
};

/// What may count down: an effect, a slot's cooldown or a match's timer.
struct Timed
{
    SentTiming sent;
    InferredTiming inferred;

    double start() const { return sent.start.value_or(inferred.firstListed); }
    /// Nothing if it is endless or has only a fraction.
    std::optional<double> end() const;
    bool isEndless() const;
    std::optional<double> remaining(double now) const;
    std::optional<double> remainingFraction(double now) const;

    /// Infers its times from being listed at `now`, and from how it was listed before, if it was.
    void follow(const Timed *earlier, double now);
    /// Keeps what remains of each inferred time when the clock jumps by `seconds`.
    void moveInferredTimes(double seconds);
    /// Stops the countdown from stepping back when the clock is about to jitter back from `now`.
    void holdCountdown(double now) { inferred.ceiling = remaining(now); }

    bool operator==(const Timed &) const = default;
};

/// The list that a game sent at `now`, with what was inferred about the items that stay.
template<typename T>
QList<T> relist(const QList<T> &before, QList<T> sent, double now)
{
    for (qsizetype i = 0; i < sent.size(); ++i)
        sent[i].follow(findById(before, sent.at(i).id, i), now);
    return sent;
}

} // namespace hud

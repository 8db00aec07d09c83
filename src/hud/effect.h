#pragma once

#include "basics.h"

namespace hud {

/// An effect's timing as the game sent it, in seconds on the game's clock.
struct EffectTiming
{
    std::optional<double> start;
    std::optional<double> duration;
    std::optional<double> remaining;
    std::optional<double> fraction;

    bool operator==(const EffectTiming &) const = default;
};

/// What Hudscope works out about an effect's timing, and carries from one list to the next.
struct InferredTiming
{
    double firstListed = 0;
    double end = 0;    ///< From the last `remaining`.
    double length = 0; ///< The `remaining` at which it was first listed or last renewed.
    /// What was left when the clock last jittered back; the countdown never shows more.
    std::optional<double> ceiling;

    bool operator==(const InferredTiming &) const = default;
};

/// One active effect, shown or not.
struct Effect
{
    QString id;
    QStringList tags;
    int stacks = 1;
    bool inhibited = false;
    EffectTiming sent;
    InferredTiming inferred;

    QString firstTag() const { return tags.value(0); }
    double start() const { return sent.start.value_or(inferred.firstListed); }
    /// Nothing if the effect is endless or has only a fraction.
    std::optional<double> end() const;
    bool isEndless() const;
    std::optional<double> remaining(double now) const;
    std::optional<double> remainingFraction(double now) const;

    bool operator==(const Effect &) const = default;
};

/// The list that a game sent at `now`, with what was inferred about the effects that stay.
QList<Effect> relist(const QList<Effect> &before, QList<Effect> sent, double now);

/// Keeps what remains of each inferred time when the clock jumps by `seconds`.
void moveInferredTimes(QList<Effect> &effects, double seconds);

/// Stops countdowns from stepping back when the clock is about to jitter back from `now`.
void holdCountdowns(QList<Effect> &effects, double now);

} // namespace hud

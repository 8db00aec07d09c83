#include "timed.h"

#include "clock.h"

namespace hud {
namespace {

/// How far 32-bit floats can move a time that a game did not mean to move.
constexpr double NoiseSeconds = 0.05;

bool hasNegativeDuration(const SentTiming &timing)
{
    return timing.duration && *timing.duration < 0;
}

/// The same `remaining` again is a game standing still, however late it comes.
bool isRenewal(const Timed &earlier, std::optional<double> start, double remaining, double now)
{
    if (start && earlier.sent.start && std::abs(*start - *earlier.sent.start) > NoiseSeconds)
        return true;
    if (!earlier.sent.remaining || remaining > *earlier.sent.remaining)
        return true;
    return remaining != *earlier.sent.remaining
           && now + remaining > earlier.inferred.end + JitterSeconds;
}

/// A renewal lifts the ceiling. It follows smaller moves of the end, since those can add up.
std::optional<double> carriedCeiling(const Timed &earlier, const Timed &later)
{
    const std::optional<double> before = earlier.end();
    const std::optional<double> after = later.end();
    const std::optional<double> ceiling = earlier.inferred.ceiling;
    if (!ceiling || !before || !after || *after > *before + NoiseSeconds)
        return {};
    const double move = *after - *before;
    return move < -NoiseSeconds ? *ceiling : std::max(0.0, *ceiling + move);
}

} // namespace

std::optional<double> Timed::end() const
{
    if (hasNegativeDuration(sent))
        return {};
    if (sent.start && sent.duration)
        return *sent.start + *sent.duration;
    if (sent.remaining)
        return inferred.end;
    if (sent.duration)
        return inferred.firstListed + *sent.duration;
    return {};
}

bool Timed::isEndless() const
{
    return hasNegativeDuration(sent) || (!end() && !sent.fraction);
}

std::optional<double> Timed::remaining(double now) const
{
    const std::optional<double> endTime = end();
    if (!endTime)
        return {};
    double left = std::max(0.0, *endTime - now);
    // Beside a `remaining`, a duration of 0 is a game that does not know it.
    if (sent.duration && (*sent.duration > 0 || sent.start || !sent.remaining))
        left = std::min(left, *sent.duration);
    return std::min(left, inferred.ceiling.value_or(left));
}

std::optional<double> Timed::remainingFraction(double now) const
{
    if (isEndless())
        return {};
    const std::optional<double> left = remaining(now);
    if (!left)
        return clampFraction(*sent.fraction);
    const double length = sent.duration.value_or(inferred.length);
    return length > 0 ? clampFraction(*left / length) : 0;
}

void Timed::follow(const Timed *earlier, double now)
{
    inferred = {};
    inferred.firstListed = earlier ? earlier->inferred.firstListed : now;
    if (sent.remaining) {
        const double left = std::max(0.0, *sent.remaining);
        inferred.end = now + left;
        inferred.length = !earlier || isRenewal(*earlier, sent.start, left, now)
                              ? left
                              : earlier->inferred.length;
    }
    if (earlier)
        inferred.ceiling = carriedCeiling(*earlier, *this);
}

void Timed::moveInferredTimes(double seconds)
{
    inferred.firstListed += seconds;
    if (sent.remaining)
        inferred.end += seconds;
    if (sent.start && sent.duration)
        inferred.ceiling.reset();
}

} // namespace hud

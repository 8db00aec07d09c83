#include "dotatime.h"

#include "actordiffer.h"

namespace hud::dota {
namespace {

constexpr double StepBackSeconds = 1;
/// A post's messages are applied a little after it arrives, so the real clock differs this much.
constexpr double SlackSeconds = 0.05;
/// Two numbers that are each rounded to a second may be this far from agreeing.
constexpr double RoundingSeconds = 2;

} // namespace

bool MatchClock::hasGoneBack(const QJsonObject &map) const
{
    const QJsonValue time = map["game_time"_L1];
    return time.isDouble() && m_latestGameTime
           && time.toDouble() < *m_latestGameTime - StepBackSeconds;
}

QJsonObject MatchClock::follow(const QJsonObject &map, Moment now)
{
    QJsonObject fields;
    const double rate = map["paused"_L1].toBool() ? 0 : 1;
    if (!m_clock || m_clock->rate != rate)
        fields["rate"_L1] = rate;
    const Clock earlier = m_clock.value_or(Clock{now});
    m_sincePreviousPost = toSeconds(now - earlier.anchor);
    m_timeBefore = roundedToMicroseconds(earlier.timeAt(now));
    m_clock = {now, m_timeBefore, rate};

    const QJsonValue posted = map["game_time"_L1];
    const double time = posted.toDouble();
    if (!posted.isDouble() || (m_latestGameTime && time <= *m_latestGameTime))
        return fields;
    // A clock within the posted second is right. To set it back would also hold the countdowns.
    const bool isRight =
        m_timeBefore >= time && m_timeBefore <= time + JitterSeconds + SlackSeconds;
    if (!std::exchange(m_latestGameTime, time) || !isRight)
        fields["t"_L1] = m_clock->time = time;
    return fields;
}

void Countdowns::beginPost(const MatchClock &clock)
{
    m_clock = clock;
    m_earlier = std::exchange(m_running, {});
}

QJsonObject Countdowns::timingOf(const QString &key, double posted, double length)
{
    const double now = m_clock.time();
    const auto earlier = m_earlier.constFind(key);
    const double shown = earlier == m_earlier.constEnd() ? 0 : earlier->end - m_clock.timeBefore();
    const bool runsOn = earlier != m_earlier.constEnd()
                        && posted <= std::max(earlier->posted, shown + JitterSeconds);

    Countdown countdown;
    countdown.posted = posted;
    countdown.length = std::max({length, posted, runsOn ? earlier->length : 0});
    countdown.end =
        roundedToMicroseconds(now + nearestThatReadsAs(posted, runsOn ? shown : posted));
    countdown.start = roundedToMicroseconds(countdown.end - countdown.length);
    // Icons are in the order of their starts, so rounding must not move those.
    if (runsOn && earlier->start <= now
        && std::abs(countdown.start - earlier->start) < RoundingSeconds)
        countdown.start = earlier->start;
    m_running.insert(key, countdown);
    return {{u"start"_s, countdown.start},
            {u"duration"_s, roundedToMicroseconds(countdown.end - countdown.start)}};
}

/// Countdowns are rounded up. This one goes on reading so until the next post is due.
double Countdowns::nearestThatReadsAs(double posted, double left) const
{
    // A clock that has stopped between two seconds would keep its small error for the whole pause.
    const bool needsSlack = m_clock.isPaused() && m_clock.time() != std::floor(m_clock.time());
    const double most = posted - (needsSlack ? SlackSeconds : 0);
    const double least =
        std::ceil(posted) - 1 + std::max(SlackSeconds, m_clock.sincePreviousPost());
    return std::min(most, std::max(least, left));
}

} // namespace hud::dota

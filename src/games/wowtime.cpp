#include "wowtime.h"

#include <QDate>

namespace hud::wow {
namespace {

constexpr std::string_view StampEnd = "  ";
/// Lines that are no further out of order than this wait for the clock. Real logs have 6 s.
constexpr Time LongestDisorder = 10s;
constexpr int LeapYear = 2000;
constexpr int CommonYear = 2001;

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool take(std::string_view &text, std::string_view expected)
{
    const bool isThere = text.starts_with(expected);
    text.remove_prefix(isThere ? expected.size() : 0);
    return isThere;
}

bool takeDigits(std::string_view &text, size_t fewest, size_t most, int &number)
{
    size_t count = 0;
    for (number = 0; count < std::min(most, text.size()) && isDigit(text[count]); ++count)
        number = number * 10 + (text[count] - '0');
    text.remove_prefix(count);
    return count >= fewest;
}

/// East of UTC there is no sign. No log with a part of an hour was seen, so each spelling is read.
std::optional<Time> takeZone(std::string_view &text)
{
    const int sign = take(text, "-") ? -1 : 1;
    take(text, "+");
    int hours = 0;
    int minutes = 0;
    if (!takeDigits(text, 1, 4, hours))
        return {};
    if (hours >= 100) {
        minutes = hours % 100;
        hours /= 100;
    } else if (take(text, ":")) {
        takeDigits(text, 1, 2, minutes);
    } else if (take(text, ".")) {
        for (int digit = 0, scale = 10; scale <= 1e6 && takeDigits(text, 1, 1, digit); scale *= 10)
            minutes += digit * 60 / scale;
    }
    return sign * (std::chrono::hours(hours) + std::chrono::minutes(minutes));
}

qint64 daysBetween(const Stamp &from, const Stamp &to)
{
    if (from.day == to.day && from.month == to.month && from.year == to.year)
        return 0;
    if (from.year && to.year)
        return QDate(*from.year, from.month, from.day).daysTo({*to.year, to.month, to.day});
    const auto isLeapDay = [](const Stamp &stamp) { return stamp.month == 2 && stamp.day == 29; };
    const int year = isLeapDay(from) || isLeapDay(to) ? LeapYear : CommonYear;
    const QDate first(year, from.month, from.day);
    const qint64 days = first.daysTo({year, to.month, to.day});
    const bool crossesNewYear = days < -first.daysInYear() / 2;
    return crossesNewYear ? days + first.daysInYear() : days;
}

Time between(const Stamp &from, const Stamp &to)
{
    const Time zoneChange = from.zone && to.zone ? *to.zone - *from.zone : Time();
    return daysBetween(from, to) * 24h + to.timeOfDay - from.timeOfDay - zoneChange;
}

/// Lines of one instant count as one, since they are misdated together.
size_t instantsIn(std::span<const Stamp> stamps)
{
    size_t count = 0;
    for (size_t i = 0; i < stamps.size(); ++i)
        count += i == 0 || stamps[i].timeOfDay != stamps[i - 1].timeOfDay ? 1 : 0;
    return count;
}

/// In a log without zones, summer time ends as a step back of an hour, less the silence.
Time unlessSummerEnds(Time step, const Stamp &stamp)
{
    return !stamp.zone && step > 50min && step <= 1h ? Time() : step;
}

} // namespace

std::optional<Stamp> takeStamp(std::string_view &text)
{
    std::string_view rest = text;
    Stamp stamp;
    if (!takeDigits(rest, 1, 2, stamp.month) || !take(rest, "/")
        || !takeDigits(rest, 1, 2, stamp.day)
        || (take(rest, "/") && !takeDigits(rest, 4, 4, stamp.year.emplace())))
        return {};

    int hours = 0;
    int minutes = 0;
    int seconds = 0;
    int milliseconds = 0;
    if (!take(rest, " ") || !takeDigits(rest, 1, 2, hours) || !take(rest, ":")
        || !takeDigits(rest, 2, 2, minutes) || !take(rest, ":") || !takeDigits(rest, 2, 2, seconds)
        || !take(rest, ".") || !takeDigits(rest, 3, 3, milliseconds))
        return {};
    stamp.timeOfDay = hours * 1h + minutes * 1min + seconds * 1s + milliseconds * 1ms;
    stamp.zone = takeZone(rest);
    if (!take(rest, StampEnd) || hours > 23 || minutes > 59 || seconds > 60
        || !QDate::isValid(stamp.year.value_or(LeapYear), stamp.month, stamp.day))
        return {};
    text = rest;
    return stamp;
}

size_t findInnerStamp(std::string_view line, int month)
{
    constexpr size_t LongestStamp = 40;
    const bool mayHaveTwoDigits = month == 0 || month >= 9;
    std::string_view body = line;
    const size_t from = takeStamp(body) ? line.size() - body.size() : 1;
    for (size_t end = line.find(StampEnd, from); end != line.npos;
         end = line.find(StampEnd, end + 1)) {
        for (size_t at = std::max(from, end - std::min(end, LongestStamp)); at < end; ++at) {
            std::string_view rest = line.substr(at);
            if ((mayHaveTwoDigits || rest[1] == '/') && takeStamp(rest))
                return at;
        }
    }
    return line.npos;
}

bool LogClock::isInDoubt(const Stamp &stamp) const
{
    return !m_last || std::chrono::abs(timeOf(stamp) - m_now) > LongestDisorder;
}

LogClock::Reading LogClock::advanceTo(const Stamp &stamp, std::span<const Stamp> following)
{
    Time time = timeOf(stamp);
    Time stepBack{};
    if (time < m_now - LongestDisorder) {
        if (isEarly(stamp, following))
            return passOver(stamp, m_now - time);
        stepBack = m_now - std::exchange(time, m_now); // The clock itself was set back.
    } else if (isInDoubt(stamp)) {
        if (const Time error = lateness(stamp, following); error > Time())
            return passOver(stamp, error);
    }
    m_isPassingOver = false;
    m_last = stamp;
    m_lastTime = time;
    m_now = std::max(m_now, time);
    return {m_now, unlessSummerEnds(stepBack, stamp)};
}

Time LogClock::timeOf(const Stamp &stamp) const
{
    return m_last ? m_lastTime + between(*m_last, stamp) : Time();
}

/// A leap ahead is false if the log goes back from it for at least as many lines as it stayed.
/// Gives how far it goes back, or 0.
Time LogClock::lateness(const Stamp &stamp, std::span<const Stamp> following) const
{
    // A damaged date would shift all that follows, so a leap of days takes a second line.
    if (following.empty())
        return m_last && daysBetween(*m_last, stamp) > 1 ? timeOf(stamp) - m_now : Time();
    const auto goesBack = [&](const Stamp &later) {
        return between(stamp, later) < -LongestDisorder
               && (!m_last || timeOf(later) >= m_now - LongestDisorder);
    };
    const auto back = std::find_if(following.begin(), following.end(), goesBack);
    if (back == following.end())
        return {};
    const auto after = std::find_if_not(back, following.end(), goesBack);
    const std::span<const Stamp> ahead(following.begin(), back);
    // Before the first line there is no gap to undo, so a longer beginning keeps its length.
    if (!m_last && !ahead.empty() && between(stamp, ahead.back()) > LongestDisorder)
        return {};
    const bool beginsAlone = ahead.empty() || ahead.front().timeOfDay != stamp.timeOfDay;
    const size_t stayed = instantsIn(ahead) + (beginsAlone ? 1 : 0);
    const size_t left = instantsIn({back, after});
    const bool resumes =
        after != following.end()
        && between(ahead.empty() ? stamp : ahead.back(), *after) <= LongestDisorder;
    return left > stayed || (left == stayed && !resumes) ? between(*back, stamp) : Time();
}

/// A leap back is false if the log soon leaps forward again.
bool LogClock::isEarly(const Stamp &stamp, std::span<const Stamp> following) const
{
    const Stamp *last = &stamp;
    for (const Stamp &later : following) {
        if (std::chrono::abs(between(*last, later)) > LongestDisorder)
            return timeOf(later) >= m_now - LongestDisorder;
        if (between(stamp, later) > LongestDisorder)
            break;
        last = &later;
    }
    return false;
}

/// The line counts as part of the present moment. A run of such lines is one fault.
LogClock::Reading LogClock::passOver(const Stamp &stamp, Time error)
{
    // Where only the date is wrong, the time of day still places the line.
    if (const Time ahead = m_last ? stamp.timeOfDay - m_last->timeOfDay : Time(-1);
        ahead >= Time() && ahead <= LongestDisorder)
        return {m_now = std::max(m_now, m_lastTime + ahead), {}};
    return {m_now, std::exchange(m_isPassingOver, true) ? Time() : unlessSummerEnds(error, stamp)};
}

} // namespace hud::wow

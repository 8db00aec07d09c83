#include "wowtime.h"

#include <QDate>

namespace hud::wow {
namespace {

constexpr std::string_view StampEnd = "  ";
/// Lines a little out of order wait for the clock. Beyond this, the clock itself was set back.
constexpr Time LongestDisorder = 10min;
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

Time LogClock::advanceTo(const Stamp &stamp)
{
    // One damaged date would shift all that follows, so a leap of days takes a second line.
    const bool leaps = m_last && std::abs(daysBetween(*m_last, stamp)) > 1;
    if (leaps && !std::exchange(m_hasDoubted, true))
        return m_now;
    m_hasDoubted = false;
    if (m_last) {
        m_lastTime += daysBetween(*m_last, stamp) * 24h + stamp.timeOfDay - m_last->timeOfDay;
        if (stamp.zone && m_last->zone)
            m_lastTime -= *stamp.zone - *m_last->zone;
    }
    m_last = stamp;
    if (m_lastTime < m_now - LongestDisorder)
        m_lastTime = m_now;
    return m_now = std::max(m_now, m_lastTime);
}

} // namespace hud::wow

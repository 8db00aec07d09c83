#pragma once

#include "hud/basics.h"

#include <span>
#include <string_view>

namespace hud::wow {

using Time = std::chrono::milliseconds;

/// The local time that a line begins with. Older logs give no year and no zone.
struct Stamp
{
    int month = 0;
    int day = 0;
    std::optional<int> year;
    Time timeOfDay{};
    std::optional<Time> zone;
};

/// Reads a timestamp and the two spaces after it, and removes them from the text.
std::optional<Stamp> takeStamp(std::string_view &text);

/// Where another line begins inside this one, as it does after a crash; `npos` if none does.
/// `month` is the log's so far, which tells the month's digits from those that it is stuck to.
size_t findInnerStamp(std::string_view line, int month);

/// Time since a log's first line. It never goes back, and a misdated line does not move it.
class LogClock
{
public:
    /// How many lines show whether a leap is real. A raid's pull writes some 40 at one stroke.
    static constexpr size_t Lookahead = 128;

    struct Reading
    {
        Time now{};
        Time stepBack{}; ///< How far the log's dates go back here, if that is worth a warning.
    };

    /// Whether it takes the lines that follow to place this one.
    bool isInDoubt(const Stamp &stamp) const;
    Reading advanceTo(const Stamp &stamp, std::span<const Stamp> following);

private:
    Time timeOf(const Stamp &stamp) const;
    Time lateness(const Stamp &stamp, std::span<const Stamp> following) const;
    bool isEarly(const Stamp &stamp, std::span<const Stamp> following) const;
    Reading passOver(const Stamp &stamp, Time error);

    std::optional<Stamp> m_last; ///< Of the last line that was believed.
    Time m_lastTime{};
    Time m_now{};
    bool m_isPassingOver = false;
};

} // namespace hud::wow

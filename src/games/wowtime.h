#pragma once

#include "hud/basics.h"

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

/// Time since a log's first line. It never goes back.
class LogClock
{
public:
    Time advanceTo(const Stamp &stamp);
    int month() const { return m_last ? m_last->month : 0; }

private:
    std::optional<Stamp> m_last;
    bool m_hasDoubted = false; ///< Whether the line before was days away from `m_last`.
    Time m_lastTime{};
    Time m_now{};
};

} // namespace hud::wow

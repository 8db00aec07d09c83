#pragma once

#include "entry.h"

namespace hud {

/// Finds out whether one source's `t` is in milliseconds while its effects are timed in seconds.
/// Speed alone proves nothing, as a simulation may really run that fast.
class ClockUnitCheck
{
public:
    enum Verdict { Seconds, Doubtful, Milliseconds };

    /// Takes a message that has a `t`, once applied. True only for the one that settles it.
    bool findsMilliseconds(const Entry &entry, const Source &source);
    Verdict verdict() const { return m_verdict; }

private:
    struct Reading
    {
        double time = 0;      ///< The game's `t`.
        double reference = 0; ///< Seconds, by something else.
        int fastSteps = 0;    ///< In a row, up to this reading.

        void stepTo(double nextTime, double nextReference);
    };

    /// Returns whether the little time since the last reading looks too fast.
    bool compareWithArrival(double time, Moment at, double rate);
    void compareWithCountdown(double time, const Update &update);

    Verdict m_verdict = Seconds;
    std::optional<Reading> m_arrival;
    Reading m_countdown;
    std::pair<QString, QString> m_countingEffect; ///< The ids of its actor and of itself.
};

} // namespace hud

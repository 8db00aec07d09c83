#pragma once

#include "actordiffer.h"
#include "dotaevents.h"
#include "dotatime.h"

namespace hud::dota {

/// Works out the match of one post after another: its teams, phase, clock and timers.
class MatchReader
{
public:
    MatchReader() = default;
    explicit MatchReader(const QJsonObject &constants)
        : m_constants(constants)
    {
    }

    /// `time` is the source's clock.
    WholeMatch read(const QJsonObject &body, const QList<Seat> &seats, const EventFinder &events,
                    double time);

private:
    void followClock(const QJsonValue &posted, bool isRunning);
    void addRoshan(const QJsonObject &body, std::optional<double> killedAt);
    void addRunes(double clock);
    void addDaylight(double clock);

    /// One that starts at that time of the source. It is left out unless it is running.
    void add(const TimerLook &look, double start, double length);
    /// The same, by the clock on screen, for what comes at `first` and after each `period`.
    void addRepeating(const TimerLook &look, double clock, double first, double period);
    /// One whose time left is posted. Its end stays until that moves by more than a second.
    void addPosted(const TimerLook &look, double left, double length);
    double constant(QLatin1StringView name) const { return m_constants[name].toDouble(); }

    QJsonObject m_constants;
    double m_time = 0;
    QString m_phase;
    std::optional<ScreenClock> m_clock;
    QJsonArray m_timers;
    QHash<QString, std::pair<double, double>> m_postedTimers; ///< Their starts and ends.
};

} // namespace hud::dota

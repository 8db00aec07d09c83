#include "dotamatch.h"

#include "gsifields.h"

namespace hud::dota {
namespace {

/// Empty for a state that says nothing of it.
QString phaseOf(const QJsonObject &map)
{
    static const QStringList lobby =
        u"INIT WAIT_FOR_PLAYERS_TO_LOAD CUSTOM_GAME_SETUP PLAYER_DRAFT HERO_SELECTION "
        "STRATEGY_TIME TEAM_SHOWCASE WAIT_FOR_MAP_TO_LOAD"_s.split(u' ');
    const QString state =
        withoutPrefix(map["game_state"_L1].toString(), u"DOTA_GAMERULES_STATE_"_s);
    if (state == "PRE_GAME"_L1 || state == "GAME_IN_PROGRESS"_L1)
        return u"live"_s;
    if (state == "POST_GAME"_L1)
        return u"over"_s;
    return lobby.contains(state) ? u"lobby"_s : QString();
}

/// Radiant and Dire, unless a custom game seats others in their place.
QList<Team> teamsOf(const QList<Seat> &seats)
{
    const QList<Team> usual{teamNumbered(2), teamNumbered(3)};
    QList<Team> seated;
    bool isCustom = false;
    for (const Seat &seat : seats) {
        if (seat.team.id.isEmpty() || findById(seated, seat.team.id))
            continue;
        seated.append(seat.team);
        isCustom |= !findById(usual, seat.team.id);
    }
    return isCustom ? seated : usual;
}

QJsonArray teamList(const QJsonObject &map, const QList<Seat> &seats)
{
    QJsonArray teams;
    for (const Team &team : teamsOf(seats)) {
        QList<QJsonValue> worths;
        for (const Seat &seat : seats) {
            if (seat.number && seat.team.id == team.id)
                worths.append(seat.player["net_worth"_L1]);
        }
        teams.append(teamSpec(team.id, team.name, team.color, map[team.id + "_score"_L1],
                              {{u"NetWorth"_s, totalOf(worths)}}));
    }
    return teams;
}

} // namespace

WholeMatch MatchReader::read(const QJsonObject &body, const QList<Seat> &seats,
                             const EventFinder &events, double time)
{
    const QJsonObject map = body["map"_L1].toObject();
    m_time = time;
    if (const QString phase = phaseOf(map); !phase.isEmpty())
        m_phase = phase;
    const QString winner = teamCalled(map["win_team"_L1]).id;
    const bool isRunning = m_phase != "over"_L1 && winner.isEmpty();
    followClock(map["clock_time"_L1], isRunning);

    if (isRunning && m_phase != "lobby"_L1) {
        addRoshan(body, events.roshanKilledAt());
        if (const std::optional<double> at = events.aegisTakenAt())
            add({u"aegis"_s, u"Aegis"_s, u"crown"_s}, *at, constant("aegis"_L1));
        for (const Team &team : {teamNumbered(2), teamNumbered(3)}) {
            addPosted({"glyph."_L1 + team.id, team.name + " glyph"_L1, u"shield"_s},
                      map[team.id + "_glyph_cooldown"_L1].toDouble(), constant("glyph"_L1));
        }
        // A custom game has rules of its own.
        if (m_clock && map["customgamename"_L1].toString().isEmpty()) {
            addRunes(map["clock_time"_L1].toDouble());
            addDaylight(map["clock_time"_L1].toDouble());
        }
    }

    QString timeOfDay;
    if (map["daytime"_L1].isBool() && m_phase != "lobby"_L1)
        timeOfDay = map["daytime"_L1].toBool() ? u"Day"_s : u"Night"_s;
    return {{{u"phase"_s, textOrCleared(m_phase)},
             {u"winner"_s, textOrCleared(winner)},
             {u"attributes"_s, QJsonObject{{u"TimeOfDay"_s, textOrCleared(timeOfDay)}}},
             {u"teams"_s, teamList(map, seats)},
             {u"timers"_s, std::exchange(m_timers, {})}},
            m_clock};
}

void MatchReader::followClock(const QJsonValue &posted, bool isRunning)
{
    // Texts are rounded to this before they are cut to whole seconds.
    constexpr double Millisecond = 0.001;
    const double clock = posted.toDouble();
    const double ahead = m_clock ? m_clock->at(m_time) - clock : 0;
    if (!posted.isDouble())
        m_clock.reset();
    else if (!isRunning)
        m_clock = {clock, 0};
    else if (!m_clock || m_clock->rate == 0 || ahead < 0 || ahead >= 1 - Millisecond)
        m_clock = {clock - m_time, 1};
}

void MatchReader::addRoshan(const QJsonObject &body, std::optional<double> killedAt)
{
    const TimerLook away{RoshanId, u"Roshan"_s, u"skull"_s};
    const TimerLook window{RoshanId, u"Roshan's window"_s, u"skull"_s};
    const double earliest = constant("roshanEarliest"_L1);
    const double latest = constant("roshanLatest"_L1);
    // Only a spectator is told his state.
    if (const QJsonValue state = body["map"_L1]["roshan_state"_L1]; state.isString()) {
        const double left =
            state == "alive"_L1 ? 0 : body["map"_L1]["roshan_state_end_seconds"_L1].toDouble();
        if (state == "respawn_variable"_L1)
            addPosted(window, left, latest - earliest);
        else
            addPosted(away, left, earliest);
    } else if (killedAt && m_time < *killedAt + earliest) {
        add(away, *killedAt, earliest);
    } else if (killedAt) {
        add(window, *killedAt + earliest, latest - earliest);
    }
}

void MatchReader::addRunes(double clock)
{
    addRepeating({u"rune.bounty"_s, u"Bounty runes"_s, u"coin"_s}, clock, 0,
                 constant("bountyRunes"_L1));
    if (clock < 0)
        return;
    // Water runes have the river until the first power rune.
    const double water = constant("waterRunes"_L1);
    const double firstPower = constant("firstPowerRune"_L1);
    if (water > 0 && (std::floor(clock / water) + 1) * water < firstPower) {
        addRepeating({u"rune.water"_s, u"Water runes"_s, u"drop"_s}, clock, 0, water);
    } else {
        addRepeating({u"rune.power"_s, u"Power rune"_s, u"bolt"_s}, clock, firstPower,
                     constant("powerRunes"_L1));
    }
    addRepeating({u"rune.wisdom"_s, u"Wisdom shrines"_s, u"brain"_s}, clock, 0,
                 constant("wisdomShrines"_L1));
}

/// By the clock alone: a night that a hero brings does not move the natural one.
void MatchReader::addDaylight(double clock)
{
    const double day = constant("day"_L1);
    const double night = constant("night"_L1);
    if (day <= 0 || night <= 0)
        return;
    const double dawn = std::floor(clock / (day + night)) * (day + night);
    if (clock < dawn + day)
        add({u"daylight"_s, u"Nightfall"_s, u"moon"_s}, dawn - m_clock->base, day);
    else
        add({u"daylight"_s, u"Daybreak"_s, u"sun"_s}, dawn + day - m_clock->base, night);
}

void MatchReader::add(const TimerLook &look, double start, double length)
{
    if (length > 0 && m_time < start + length)
        m_timers.append(timerSpec(look, start, length));
}

void MatchReader::addRepeating(const TimerLook &look, double clock, double first, double period)
{
    if (period <= 0)
        return;
    const double next = first + std::max(0.0, std::floor((clock - first) / period) + 1) * period;
    const double length = next - clock > period ? std::max(first, next - clock) : period;
    add(look, next - length - m_clock->base, length);
}

void MatchReader::addPosted(const TimerLook &look, double left, double length)
{
    if (left <= 0) {
        m_postedTimers.remove(look.id);
        return;
    }
    const bool isNew = !m_postedTimers.contains(look.id);
    auto &[start, end] = m_postedTimers[look.id];
    if (isNew || end <= m_time || std::abs(m_time + left - end) > JitterSeconds) {
        end = m_time + left;
        start = end - std::max(left, length);
    }
    add(look, start, end - start);
}

} // namespace hud::dota

#include "cs2timers.h"

#include "cs2economy.h"
#include "cs2effects.h"
#include "cs2teams.h"

namespace hud::cs2 {
namespace {

/// The game counts in tenths, and its posts take a varying time to arrive.
constexpr double WobbleSeconds = 0.15;
/// A countdown that has not moved for this long is being held.
constexpr double HeldSeconds = 1.5;
/// The game counts on below zero in a phase that nothing follows.
constexpr double OverdueSeconds = 1;

/// Times come as text.
std::optional<double> secondsIn(const QJsonValue &value)
{
    bool isNumber = false;
    const double seconds = value.toVariant().toDouble(&isNumber);
    return isNumber && std::isfinite(seconds) ? std::optional(seconds) : std::nullopt;
}

/// Empty for the bomb's phases, which have timers of their own, and for unknown ones.
QString phaseTag(const QString &phase)
{
    static const QHash<QString, QString> tags{
        {u"warmup"_s, u"Phase.Warmup"_s},     {u"freezetime"_s, u"Phase.Freezetime"_s},
        {u"live"_s, u"Phase.Live"_s},         {u"over"_s, u"Phase.Over"_s},
        {u"timeout_t"_s, u"Phase.Timeout"_s}, {u"timeout_ct"_s, u"Phase.Timeout"_s},
        {u"paused"_s, u"Phase.Paused"_s},
    };
    return tags.value(phase);
}

/// The sections of a post do not change in step. The bomb's own is the first to know, and the
/// countdowns are the last.
QString bombState(const QJsonObject &body)
{
    const QJsonValue round = body["round"_L1];
    const QString inRound = round["bomb"_L1].toString();
    if (round["phase"_L1] == "freezetime"_L1)
        return {};
    if (inRound == "defused"_L1 || inRound == "exploded"_L1)
        return inRound;
    const QJsonValue phase = body["phase_countdowns"_L1]["phase"_L1];
    const QString inCountdowns = phase == "bomb"_L1 ? u"planted"_s : inRound;
    return body["bomb"_L1]["state"_L1].toString(phase == "defuse"_L1 ? u"defusing"_s
                                                                     : inCountdowns);
}

/// Whether the rest of the post shows that the countdowns name a phase that is not running.
bool isLeftOver(const QString &phase, const QJsonObject &body)
{
    const bool isBreak = body["map"_L1]["phase"_L1] == "intermission"_L1;
    if (phase == "live"_L1)
        return isBreak || body["round"_L1]["phase"_L1] == "over"_L1;
    return isBreak && phase == "freezetime"_L1;
}

} // namespace

void RoundTimers::follow(const QJsonObject &body, double now)
{
    m_now = now;
    m_earlierTimers = std::exchange(m_timers, {});
    m_effects = m_matchTimers = {};
    m_clock.reset();
    if (body["map"_L1]["phase"_L1] == "gameover"_L1)
        return;
    if (const int round = body["map"_L1]["round"_L1].toInt();
        std::exchange(m_round, round) != round)
        m_earlierTimers.remove(u"Phase.Live"_s);

    const QJsonObject countdowns = body["phase_countdowns"_L1].toObject();
    const QString roundPhase = body["map"_L1]["phase"_L1] == "warmup"_L1
                                   ? u"warmup"_s
                                   : body["round"_L1]["phase"_L1].toString();
    const QString phase = countdowns["phase"_L1].toString(roundPhase);
    const std::optional<double> phaseLeft = secondsIn(countdowns["phase_ends_in"_L1]);
    const QString bomb = bombState(body);
    const std::optional<double> bombLeft = secondsIn(body["bomb"_L1]["countdown"_L1]);

    const bool isDefusing = bomb == "defusing"_L1;
    const bool isPlanted = isDefusing || bomb == "planted"_L1;
    const auto leftOf = [&](QLatin1StringView state, QLatin1StringView phaseName) {
        if (bomb == state && bombLeft)
            return bombLeft;
        return phase == phaseName ? phaseLeft : std::nullopt;
    };
    // While defusing, the game gives no time for the fuse, which runs on to its last known end.
    const Timer fuse = isPlanted ? runFuse(leftOf("planted"_L1, "bomb"_L1)) : Timer();
    if (isDefusing)
        runDefuse(body, leftOf("defusing"_L1, "defuse"_L1), fuse);
    if (bomb == "planting"_L1) {
        const TimerLook look{u"plant"_s, u"Planting"_s, u"bomb"_s, u"tenths"_s};
        list(look, run(u"Bomb.Planting"_s, bombLeft, look.id), 0);
    }
    // The fuse takes the place of the round's time.
    const bool isReplaced = isPlanted && phase == "live"_L1;
    const bool mayRunOn = phase == "paused"_L1 || phase == "warmup"_L1;
    const bool isOverdue = !mayRunOn && phaseLeft.value_or(0) < -OverdueSeconds;
    if (const QString tag = phaseTag(phase);
        !tag.isEmpty() && !isReplaced && !isLeftOver(phase, body) && !isOverdue)
        runPhase(tag, phaseLeft, ruleOf(m_constants, body, "round"_L1));
}

RoundTimers::Timer RoundTimers::run(const QString &tag, std::optional<double> left,
                                    const QString &id)
{
    const bool isStartSeen =
        m_earlierTimers.contains(tag == "Phase.Live"_L1 ? u"Phase.Freezetime"_s : u"Phase.Live"_s);
    Timer &timer = m_timers[tag] = m_earlierTimers.value(tag, {m_now, {}, {}, m_now, isStartSeen});
    if (std::exchange(timer.left, left) != left)
        timer.leftSince = m_now;
    if (left && (m_now - timer.leftSince >= HeldSeconds || *left < -OverdueSeconds))
        timer.end.reset();
    else if (left && (!timer.end || std::abs(m_now + *left - *timer.end) > WobbleSeconds))
        timer.end = m_now + std::max(0.0, *left);

    QJsonObject effect = effectTagged(tag);
    if (!id.isEmpty())
        effect["id"_L1] = id;
    effect["start"_L1] = timer.start;
    if (timer.end)
        effect["duration"_L1] = roundedToMicroseconds(*timer.end - timer.start);
    m_effects.append(effect);
    return timer;
}

RoundTimers::Timer RoundTimers::runFuse(std::optional<double> left)
{
    const TimerLook look{u"bomb"_s, u"Bomb"_s, u"bomb"_s, u"tenths"_s};
    const double length = constant("bomb"_L1);
    const Timer fuse = run(u"Bomb.Planted"_s, left, look.id);
    list(look, fuse, length);
    // A player is told only of the plant, and that a second or two late.
    if (!fuse.end && !left && fuse.isStartSeen && m_now < fuse.start + length)
        m_matchTimers.append(
            timerSpec({look.id, u"Bomb (estimate)"_s, look.icon}, fuse.start, length));
    return fuse;
}

void RoundTimers::runDefuse(const QJsonObject &body, std::optional<double> left, const Timer &fuse)
{
    TimerLook look{u"defuse"_s, u"Defuse"_s, u"hourglass"_s, u"tenths"_s};
    const Timer defuse = run(u"Bomb.Defusing"_s, left, look.id);
    if (defuse.end && fuse.end && *defuse.end > *fuse.end + WobbleSeconds) {
        m_effects.append(effectTagged(u"Bomb.TooLate"_s));
        look = {look.id, u"Defuse (too late)"_s, u"flame"_s, look.timeStyle};
    }
    const QJsonValue defuser = body["allplayers"_L1][idIn(body["bomb"_L1]["player"_L1])];
    const bool hasKit = defuser["state"_L1]["defusekit"_L1].toBool();
    list(look, defuse,
         defuser.isObject() ? constant(hasKit ? "defuseWithKit"_L1 : "defuse"_L1) : 0);
}

void RoundTimers::runPhase(const QString &tag, std::optional<double> left,
                           std::optional<double> roundLength)
{
    const bool isPaused = tag == "Phase.Paused"_L1;
    const Timer phase = run(tag, isPaused ? std::nullopt : left);
    if (phase.end && left.value_or(1) > 0)
        m_clock = {*phase.end, -1};
    else if (left > 0.0 || phase.end)
        m_clock = {std::max(0.0, *left), 0};
    else if (tag == "Phase.Live"_L1 && !left && phase.isStartSeen
             && roundLength > m_now - phase.start)
        m_matchTimers.append(
            timerSpec({u"round"_s, u"Round (estimate)"_s, u"clock"_s}, phase.start, *roundLength));
}

void RoundTimers::list(const TimerLook &look, const Timer &timer, double length)
{
    if (!timer.end)
        return;
    const double duration = std::max(length, *timer.end - timer.start);
    m_matchTimers.append(timerSpec(look, *timer.end - duration, duration));
}

} // namespace hud::cs2

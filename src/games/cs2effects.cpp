#include "cs2effects.h"

#include <array>

namespace hud::cs2 {
namespace {

/// The game counts in tenths, and its posts take a varying time to arrive.
constexpr double WobbleSeconds = 0.15;
/// A countdown that has not moved for this long is being held.
constexpr double HeldSeconds = 1.5;
/// The game counts on below zero in a phase that nothing follows.
constexpr double OverdueSeconds = 1;

struct Entry
{
    const char *tag;
    const char *name;
    const char *description;
    const char *icon;
    const char *kind;
    bool isTimer = false;
};

/// In the order in which they are drawn.
constexpr std::array Entries{
    Entry{"Bomb.Planted", "Bomb", "The bomb is planted.", "bomb", "debuff", true},
    Entry{"Bomb.Defusing", "Defusing", "The bomb is being defused.", "hourglass", "buff", true},
    Entry{"Bomb.Planting", "Planting", "The bomb is being planted.", "bomb", "neutral", true},
    Entry{"Phase.Warmup", "Warm-up", "The match has not begun.", "clock", "neutral", true},
    Entry{"Phase.Freezetime", "Buy time", "Nobody can move yet.", "coin", "neutral", true},
    Entry{"Phase.Live", "Round", "The round is being played.", "clock", "neutral", true},
    Entry{"Phase.Over", "Round over", "The round is decided.", "flag", "neutral", true},
    Entry{"Phase.Timeout", "Timeout", "A team has called a timeout.", "hourglass", "neutral", true},
    Entry{"Phase.Paused", "Paused", "The match is paused.", "hourglass", "neutral", true},
    Entry{"Status.Flashed", "Flashed", "Blinded by a flashbang.", "eye-off", "debuff"},
    Entry{"Status.Burning", "Burning", "Standing in fire.", "flame", "debuff"},
    Entry{"Status.Smoked", "Smoked", "Inside a smoke.", "cloud", "debuff"},
    Entry{"Gear.Bomb", "Has the bomb", "Carries the bomb.", "bomb", "buff"},
    Entry{"Gear.DefuseKit", "Defuse kit", "Defuses in half the time.", "bag", "buff"},
    Entry{"Gear.Helmet", "Helmet", "Armour covers the head too.", "helmet", "buff"},
    Entry{"Status.Reloading", "Reloading", "Cannot fire yet.", "ammo", "neutral"},
};

QJsonObject effectTagged(const QString &tag)
{
    return {{u"tags"_s, QJsonArray{QString("Cs2."_L1 + tag)}}};
}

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

QJsonObject weaponWith(const QJsonObject &player, QLatin1StringView field, QLatin1StringView value)
{
    const QJsonObject weapons = player["weapons"_L1].toObject();
    for (const auto &weapon : weapons) {
        if (weapon.toObject().value(field) == value)
            return weapon.toObject();
    }
    return {};
}

} // namespace

QJsonArray effectEntries()
{
    QJsonArray entries;
    for (const Entry &entry : Entries) {
        entries.append(QJsonObject{{u"tag"_s, QString("Cs2."_L1 + QLatin1StringView(entry.tag))},
                                   {u"name"_s, QLatin1StringView(entry.name)},
                                   {u"description"_s, QLatin1StringView(entry.description)},
                                   {u"icon"_s, QLatin1StringView(entry.icon)},
                                   {u"kind"_s, QLatin1StringView(entry.kind)},
                                   {u"priority"_s, qint64(Entries.size()) - entries.size()},
                                   {u"showElapsed"_s, entry.isTimer}});
    }
    return entries;
}

QJsonObject heldWeapon(const QJsonObject &player)
{
    const QJsonObject reloading = weaponWith(player, "state"_L1, "reloading"_L1);
    return reloading.isEmpty() ? weaponWith(player, "state"_L1, "active"_L1) : reloading;
}

QJsonArray statusEffects(const QJsonObject &player)
{
    const QJsonObject state = player["state"_L1].toObject();
    QJsonArray effects;
    const auto addIf = [&](bool isOn, const QString &tag) {
        if (isOn)
            effects.append(effectTagged(tag));
    };
    // These three are intensities, on scales that have changed between versions.
    addIf(state["flashed"_L1].toDouble() > 0, u"Status.Flashed"_s);
    addIf(state["burning"_L1].toDouble() > 0, u"Status.Burning"_s);
    addIf(state["smoked"_L1].toDouble() > 0, u"Status.Smoked"_s);
    addIf(heldWeapon(player).value("state"_L1) == "reloading"_L1, u"Status.Reloading"_s);
    addIf(!weaponWith(player, "type"_L1, "C4"_L1).isEmpty(), u"Gear.Bomb"_s);
    addIf(state["defusekit"_L1].toBool(), u"Gear.DefuseKit"_s);
    addIf(state["helmet"_L1].toBool(), u"Gear.Helmet"_s);
    return effects;
}

QJsonArray MatchTimers::effectsOf(const QJsonObject &body, double now)
{
    m_now = now;
    m_earlierTimers = std::exchange(m_timers, {});
    if (body["map"_L1]["phase"_L1] == "gameover"_L1)
        return {};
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
    if (isPlanted)
        run(u"Bomb.Planted"_s, leftOf("planted"_L1, "bomb"_L1));
    if (isDefusing)
        run(u"Bomb.Defusing"_s, leftOf("defusing"_L1, "defuse"_L1));
    if (bomb == "planting"_L1)
        run(u"Bomb.Planting"_s, bombLeft);
    // The fuse takes the place of the round's time.
    const bool isReplaced = isPlanted && phase == "live"_L1;
    const bool mayRunOn = phase == "paused"_L1 || phase == "warmup"_L1;
    const bool isOverdue = !mayRunOn && phaseLeft.value_or(0) < -OverdueSeconds;
    if (const QString tag = phaseTag(phase);
        !tag.isEmpty() && !isReplaced && !isLeftOver(phase, body) && !isOverdue)
        run(tag, phase == "paused"_L1 ? std::nullopt : phaseLeft);
    return std::exchange(m_effects, {});
}

void MatchTimers::run(const QString &tag, std::optional<double> left)
{
    Timer &timer = m_timers[tag] = m_earlierTimers.value(tag, {m_now, {}, {}, m_now});
    if (std::exchange(timer.left, left) != left)
        timer.leftSince = m_now;
    if (left && (m_now - timer.leftSince >= HeldSeconds || *left < -OverdueSeconds))
        timer.end.reset();
    else if (left && (!timer.end || std::abs(m_now + *left - *timer.end) > WobbleSeconds))
        timer.end = m_now + std::max(0.0, *left);

    QJsonObject effect = effectTagged(tag);
    effect["start"_L1] = timer.start;
    if (timer.end)
        effect["duration"_L1] = toSeconds(toMoment(*timer.end - timer.start));
    m_effects.append(effect);
}

} // namespace hud::cs2

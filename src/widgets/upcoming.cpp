#include "upcoming.h"

#include "hud/conditions.h"
#include "hud/display.h"
#include "hud/namedvalues.h"
#include "hud/text.h"
#include "profiles/gamehints.h"

#include <QCoreApplication>

namespace hud {
namespace {

struct UpcomingWords
{
    Q_DECLARE_TR_FUNCTIONS(Widgets)
};

Upcoming counting(const QString &key, const QString &name, const QString &icon,
                  const Countdown &countdown)
{
    constexpr double SoonSeconds = 15;
    return {key,
            oneLine(name),
            icon,
            countdown,
            timerTextOf(countdown),
            countdown.remaining.value_or(HUGE_VAL) <= SoonSeconds ? u"warning"_s : u"text"_s};
}

Countdown countdownOf(const EffectEntry &entry)
{
    return {entry.remaining, entry.remainingFraction,
            entry.ui.timeStyle.value_or(TimeStyle::Clock)};
}

void addTimers(UpcomingLists &lists, const SourceView &source)
{
    for (const TimerView &timer : source.match ? source.match->timers : QList<TimerView>()) {
        if (timer.countdown.isPending())
            lists.due.append(
                counting("timer "_L1 + timer.id, timer.name, timer.picture, timer.countdown));
    }
    for (const TimerView &timer : source.ownTimers) {
        Upcoming line = counting("own "_L1 + timer.id, timer.name, timer.picture, timer.countdown);
        line.timerId = timer.isStartedByHand ? timer.id : QString();
        if (!timer.countdown.isPending()) {
            if (isInPhase(source, u"over"_s))
                continue; // The summary needs the room.
            line.text = UpcomingWords::tr("Start");
            line.color = u"accent"_s;
        }
        (timer.countdown.isPending() ? lists.due : lists.states).append(line);
    }
}

void addUltimates(UpcomingLists &lists, const ActorView &actor)
{
    for (const SlotView &slot : actor.slots) {
        if (!slot.ultimate || slot.passive || slot.level == 0)
            continue;
        Upcoming line = counting("slot "_L1 + slot.id, slot.name,
                                 slot.picture.isEmpty() ? u"star"_s : slot.picture, slot.cooldown);
        if (!slot.cooldown.isPending()) {
            // A game may call everything unusable while its character is dead.
            const bool isReady = slot.usable || actor.dead;
            line.text = isReady ? UpcomingWords::tr("Ready") : UpcomingWords::tr("Not usable");
            line.color = isReady ? u"positive"_s : u"dimText"_s;
        }
        (slot.cooldown.isPending() ? lists.due : lists.states).append(line);
    }
}

void addGoal(UpcomingLists &lists, const Goal &goal, const SourceView &source,
             const ActorView &actor)
{
    Upcoming line{"goal "_L1 + goal.name, oneLine(filledIn(goal.name, &actor, &source)), goal.icon};
    for (const EffectEntry &entry : actor.effects.entries) {
        if (sameName(entry.ui.tag, goal.wait) && countdownOf(entry).isPending())
            return lists.due.append(counting(line.key, line.name, line.icon, countdownOf(entry)));
    }
    const Attribute *have = actor.attributes.find(goal.have);
    const Attribute *needs = actor.attributes.find(goal.needs);
    if (!goal.text.isEmpty()) {
        line.text = oneLine(filledIn(goal.text, &actor, &source));
    } else if (have && needs && have->value < needs->value) {
        line.text =
            UpcomingWords::tr("%1 short").arg(display::shortNumber(needs->value - have->value));
        line.color = u"negative"_s;
    } else if (have && needs) {
        line.text =
            UpcomingWords::tr("%1 to spare").arg(display::shortNumber(have->value - needs->value));
        line.color = u"positive"_s;
    }
    if (!line.name.isEmpty() && !line.text.isEmpty())
        lists.states.append(line);
}

void addCountdowns(UpcomingLists &lists, const QStringList &tags, const ActorView &actor)
{
    for (const EffectEntry &entry : actor.effects.entries) {
        const auto isParent = [&](const QString &tag) { return isUnderTag(entry.ui.tag, tag); };
        if (countdownOf(entry).isPending() && std::any_of(tags.begin(), tags.end(), isParent))
            lists.due.append(counting("effect "_L1 + entry.ui.tag, entry.ui.name, entry.ui.icon,
                                      countdownOf(entry)));
    }
}

} // namespace

UpcomingLists upcomingFor(const SourceView &source, const ActorView *character)
{
    UpcomingLists lists;
    if (character && isBeingPlayed(source)) {
        const GameHints &hints = hintsFor(source.id);
        addCountdowns(lists, hints.countdowns, *character);
        addUltimates(lists, *character);
        for (const Goal &goal : hints.goals)
            addGoal(lists, goal, source, *character);
    }
    addTimers(lists, source);
    // By a rounded end, so that two which fall due together do not keep trading places.
    const auto endOf = [&](const Upcoming &it) {
        return std::round(10 * (source.countdownTime + it.countdown.remaining.value_or(HUGE_VAL)));
    };
    std::stable_sort(lists.due.begin(), lists.due.end(),
                     [&](const Upcoming &a, const Upcoming &b) { return endOf(a) < endOf(b); });
    return lists;
}

bool isBeingPlayed(const SourceView &source)
{
    return !source.match || source.match->phase.value_or(Phase::Live) == Phase::Live;
}

} // namespace hud

#include "state.h"

namespace hud {

namespace {

template<typename Visit>
void forEachTimed(Source &source, Visit visit)
{
    for (Actor &actor : source.actors) {
        std::for_each(actor.effects.begin(), actor.effects.end(), visit);
        std::for_each(actor.slots.begin(), actor.slots.end(), visit);
    }
    if (source.match)
        std::for_each(source.match->timers.begin(), source.match->timers.end(), visit);
}

} // namespace

qsizetype Source::indexOfActor(const QString &actorId) const
{
    const qsizetype hint = places.byId.value(actorId, actors.size());
    return hint < actors.size() && actors.at(hint).id == actorId ? hint
                                                                 : indexOfId(actors, actorId);
}

std::optional<Moment> Source::staleAt() const
{
    constexpr int MissedHeartbeats = 3;
    if (!heartbeat)
        return disconnectedAt;
    const Moment silentAt = lastMessageAt + toMoment(*heartbeat * MissedHeartbeats);
    return std::min(silentAt, disconnectedAt.value_or(silentAt));
}

bool Source::isStale(Moment now) const
{
    const std::optional<Moment> since = staleAt();
    return since && now >= *since;
}

std::optional<Moment> Source::refusingUntil() const
{
    // For a while in any case, so that it holds steady while only some messages are refused.
    constexpr Moment Lingering = 3s;
    if (!refusedAt)
        return {};
    return isBehind ? LatestMoment : *refusedAt + Lingering;
}

double Source::countdownTime(Moment now) const
{
    return clock.timeAt(std::min(now, staleAt().value_or(now)));
}

const Actor *Source::focusedActor() const
{
    if (const Actor *named = findById(actors, focus))
        return named;
    return actors.isEmpty() ? nullptr : &actors.first();
}

const Actor *Source::ownActor() const
{
    const auto own = std::find_if(actors.begin(), actors.end(), std::mem_fn(&Actor::own));
    return own == actors.end() ? focusedActor() : &*own;
}

void Source::setClock(Moment now, std::optional<double> time, std::optional<double> rate)
{
    if (!time && !rate)
        return;
    const double current = clock.timeAt(now);
    const double correction = time.value_or(current) - current;
    // Below this, a correction is only the rounding of moments to microseconds.
    constexpr double Negligible = 1e-5;
    // Many games repeat their `t` in each message of a tick. Holding every countdown for each of
    // them would cost the square of the number of characters.
    constexpr double Unnoticeable = 1e-3;
    if (time && (!clock.setByGame || correction < -JitterSeconds - Negligible)) {
        forEachTimed(*this, [correction](Timed &it) { it.moveInferredTimes(correction); });
        past.moveTimes(correction);
        if (match && match->clock)
            match->clock->since += correction;
    } else if (correction < -(time == clock.time ? Unnoticeable : Negligible)) {
        forEachTimed(*this, [current](Timed &it) { it.holdCountdown(current); });
        if (match)
            match->anchorClock(current);
    }
    clock = {now, time.value_or(current), rate.value_or(clock.rate), clock.setByGame || time};
}

void Source::remember(const GameEvent &event, Moment now, bool isImplied)
{
    const double time = clock.timeAt(now);
    past.add({event, 0, time, match ? match->clockAt(time) : std::nullopt, isImplied});
}

const Source *State::timeKeeper() const
{
    const auto found = std::find_if(sources.begin(), sources.end(),
                                    [](const Source &it) { return it.clock.setByGame; });
    return found == sources.end() ? nullptr : &*found;
}

QString State::playedActor(const QString &source) const
{
    const Source *found = findById(sources, source);
    const Actor *actor = found ? found->focusedActor() : nullptr;
    return actor ? actor->id : QString();
}

void State::moveBarsToPlayer()
{
    // NOLINTNEXTLINE(modernize-loop-convert): that would copy the shared list even when unchanged.
    for (qsizetype i = 0; i < local.bars.size(); ++i) {
        const LocalBar &bar = local.bars.at(i);
        const QString played =
            bar.followsPlayer == true ? playedActor(bar.owner.source) : QString();
        if (!played.isEmpty() && played != bar.owner.actor)
            local.bars[i].owner.actor = played;
    }
}

} // namespace hud

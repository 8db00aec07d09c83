#include "apply.h"

#include "contract.h"
#include "hud/deaths.h"
#include "hud/trails.h"
#include "hud/weight.h"
#include "merge.h"

namespace hud {
namespace {

void applyRoster(Source &source, const Roster &roster)
{
    source.focus = roster.focus.value_or(source.focus);
    if (!roster.actors)
        return;
    QList<Actor> ordered;
    ordered.reserve(roster.actors->size());
    for (const QString &id : *roster.actors) {
        if (const qsizetype index = source.indexOfActor(id); index >= 0)
            ordered.append(source.actors.at(index));
        else
            ordered.emplaceBack().id = id;
    }
    source.actors = ordered;
    dropAbsentTrails(source);
}

void applySnapshot(Source &source, const Snapshot &snapshot, Moment now)
{
    if (snapshot.continues) {
        source.effectUi.add(snapshot.source.effectUi.entries());
        extendPlayersPast(source.past.players, snapshot.source.past.players);
        for (const Actor &actor : snapshot.source.actors) {
            if (const qsizetype index = indexOfId(source.actors, actor.id); index < 0)
                source.actors.append(actor);
            else if (snapshot.extendsActors)
                extendActor(source.actors[index], actor);
            else
                source.actors[index] = actor;
        }
        return;
    }
    const QString id = source.id;
    source = snapshot.source;
    source.id = id;
    source.clock.anchor += now;
    source.lastMessageAt += now;
    if (source.disconnectedAt)
        *source.disconnectedAt += now;
    if (source.refusedAt)
        *source.refusedAt += now;
}

/// A snapshot replaces what the game said, and nothing that is local.
void keepScriptLayers(const QList<Actor> &before, QList<Actor> &after)
{
    for (const Actor &earlier : before) {
        const qsizetype index = earlier.scripted.isEmpty() ? -1 : indexOfId(after, earlier.id);
        if (index >= 0) {
            after[index].scripted = earlier.scripted;
            releaseMissingMeters(after[index]);
        }
    }
}

/// Brings the places up to date, unless the order has stayed as it was.
void placeActors(Source &source)
{
    QHash<QString, qsizetype> &places = source.places.byId;
    qsizetype index = 0;
    const auto isInPlace = [&](const Actor &actor) {
        return places.value(actor.id, -1) == index++;
    };
    if (places.size() == source.actors.size()
        && std::all_of(source.actors.cbegin(), source.actors.cend(), isInPlace))
        return;
    places.clear();
    for (const Actor &actor : std::as_const(source.actors))
        places.insert(actor.id, places.size());
}

Actor &addActor(Source &source, const QString &id)
{
    source.places.byId.insert(id, source.actors.size());
    source.weight -= ownWeightOf(source);
    Actor &actor = source.actors.emplaceBack();
    actor.id = id;
    source.weight += ownWeightOf(source) + weightOf(actor);
    return actor;
}

bool isDescribed(const Actor &actor)
{
    return actor.attributes.size() > 0 || !actor.meters.isEmpty() || !actor.name.isEmpty()
           || !actor.effects.isEmpty() || !actor.slots.isEmpty();
}

void applyUpdate(Source &source, const Update &update, Moment now, Delta *delta)
{
    if (!update.actor)
        return;
    const qsizetype index = source.indexOfActor(*update.actor);
    if (delta)
        delta->actors.emplaceBack();
    if (delta && index >= 0)
        delta->actors.last().before = source.actors.at(index);

    Actor &actor = index < 0 ? addActor(source, *update.actor) : source.actors[index];
    const ActorLists sent{.meters = update.meters.has_value(),
                          .effects = update.effects.has_value(),
                          .bars = update.bars.has_value(),
                          .slots = update.slots.has_value()};
    const bool turnsDead = index >= 0 && update.facts.dead && !actor.dead;
    const bool wasDescribed = isDescribed(actor);
    const double time = source.clock.timeAt(now);
    const qsizetype trail = sampleTrail(source, actor, time);
    const QList<Effect> effectsBefore = actor.effects;
    const QList<Slot> slotsBefore = turnsDead ? actor.slots : QList<Slot>();
    source.weight -= weightOf(actor, sent);
    updateActor(actor, update, time);
    source.weight += weightOf(actor, sent);
    followActor(source, actor, trail, effectsBefore, time);
    // One that a roster made, and that is dead when it is first described, has not died just now.
    if (turnsDead && (wasDescribed || !isDescribed(actor))) {
        source.remember({u"death"_s, actor.id}, now, true);
        noteDying(source, actor, slotsBefore, time);
    }
    if (delta)
        delta->actors.last().after = actor;
}

void applyMatch(Source &source, const MatchUpdate &update, Moment now)
{
    source.weight -= ownWeightOf(source);
    Match &match = source.match ? *source.match : source.match.emplace();
    if (match.phase == Phase::Over && update.phase && *update.phase != Phase::Over) {
        match.winner.clear();
        source.past = {.eventCount = source.past.eventCount};
    }
    const double time = source.clock.timeAt(now);
    const std::optional<Phase> before = match.phase;
    const bool countedDown = match.clockRate < 0;
    updateMatch(match, update, time);
    source.past.sample(match.teams, time);
    if (match.phase != before && match.phase == Phase::Live) {
        restartTrails(source, time);
    } else if (before == Phase::Live && match.phase == Phase::Over) {
        source.past.players.endedAt = time;
        source.past.players.clockAtEnd = countedDown ? std::nullopt : match.clockAt(time);
    }
    source.weight += ownWeightOf(source);
}

void applyEvent(Source &source, const GameEvent &event, Moment now)
{
    const double time = source.clock.timeAt(now);
    source.remember(event, now);
    if (event.isHit())
        countHit(source, event, time);
    if (event.kind == "damage"_L1)
        noteBlow(source, event, time);
    else if (event.isDeath())
        noteKill(source, event, time);
}

void applyHello(Source &source, const Hello &hello)
{
    source.weight -= ownWeightOf(source);
    greet(source, hello);
    source.weight += ownWeightOf(source);
}

QList<ActorDelta> actorDeltas(const QList<Actor> &before, const QList<Actor> &after)
{
    QList<ActorDelta> deltas;
    for (qsizetype i = 0; i < before.size(); ++i) {
        if (!findById(after, before.at(i).id, i))
            deltas.append({before.at(i), {}});
    }
    for (qsizetype i = 0; i < after.size(); ++i) {
        const Actor *earlier = findById(before, after.at(i).id, i);
        if (!earlier)
            deltas.append({{}, after.at(i)});
        else if (*earlier != after.at(i))
            deltas.append({*earlier, after.at(i)});
    }
    return deltas;
}

/// They are set aside meanwhile, which is cheaper than to share them and let go again.
Source withoutActors(Source &source)
{
    QList<Actor> actors = std::exchange(source.actors, {});
    ActorPlaces places = std::exchange(source.places, {});
    RecentPast past = std::exchange(source.past, {});
    Source copy = source;
    source.actors = std::move(actors);
    source.places = std::move(places);
    source.past = std::move(past);
    return copy;
}

/// A game that comes back with an earlier clock has restarted, and its old actors are gone.
void noticeRestart(Source &source, std::optional<double> time, QList<Delta> *deltas)
{
    const auto markAll = [&source](bool isLeftOver) {
        for (Actor &actor : source.actors)
            actor.isLeftOver = isLeftOver;
    };
    if (source.disconnectedAt && source.clock.setByGame && !source.leftAt) {
        source.leftAt = source.clock.timeAt(source.lastMessageAt);
        markAll(true);
    }
    if (!source.leftAt || !time)
        return;
    if (*time < *source.leftAt - JitterSeconds) {
        const QList<Actor> before = source.actors;

        source.actors.removeIf(std::mem_fn(&Actor::isLeftOver));
        source.past = {.eventCount = source.past.eventCount};
        source.weight = weigh(source);
        placeActors(source);
        if (deltas)
            deltas->append(
                {withoutActors(source), withoutActors(source), actorDeltas(before, source.actors)});
    }
    source.leftAt.reset();
    markAll(false);
}

bool changesState(const Message &message)
{
    const auto *update = std::get_if<Update>(&message.body);
    return update ? update->actor.has_value()
                  : std::holds_alternative<Hello>(message.body)
                        || std::holds_alternative<Roster>(message.body)
                        || std::holds_alternative<MatchUpdate>(message.body);
}

void forgetSource(State &state, const QString &id, QList<Delta> *deltas)
{
    state.local.effects.removeIf([&](const LocalEffect &it) { return it.owner.source == id; });
    state.local.bars.removeIf([&](const LocalBar &it) { return it.owner.source == id; });
    state.local.timers.removeIf([&](const StartedTimer &it) { return it.source == id; });
    const qsizetype index = indexOfId(state.sources, id);
    if (index < 0)
        return;
    Source gone = state.sources.takeAt(index);
    if (deltas)
        deltas->append({withoutActors(gone), {}, actorDeltas(gone.actors, {})});
}

Source &addSource(State &state, const QString &id, Moment now, QList<Delta> *deltas)
{
    // Intake has made room already, sparing open connections. A file has none to spare.
    if (state.sources.size() >= limits::Sources) {
        const QString oldest = sourceToEvict(state, [](const Source &) { return true; })->id;
        forgetSource(state, oldest, deltas);
    }
    Source &source = state.sources.emplaceBack();
    source.id = id;
    source.clock.anchor = now;
    source.lastMessageAt = now;
    return source;
}

} // namespace

bool createsSource(const Message &message)
{
    return !std::holds_alternative<Reset>(message.body)
           && !std::holds_alternative<GameEvent>(message.body)
           && !std::holds_alternative<UnknownType>(message.body);
}

void applyMessage(State &state, const QString &sourceId, const Message &message, Moment now,
                  QList<Delta> *deltas)
{
    if (std::holds_alternative<Reset>(message.body)) {
        forgetSource(state, sourceId, deltas);
        return;
    }
    const qsizetype index = indexOfId(state.sources, sourceId);
    if (index < 0 && !createsSource(message))
        return;
    Source &source = index < 0 ? addSource(state, sourceId, now, deltas) : state.sources[index];
    const auto *snapshot = std::get_if<Snapshot>(&message.body);
    const bool isKnownType = !std::holds_alternative<UnknownType>(message.body);
    if (!snapshot)
        noticeRestart(source, isKnownType ? message.time : std::nullopt, deltas);
    Delta *delta = deltas ? &deltas->emplaceBack() : nullptr;
    if (delta && index >= 0)
        delta->before = withoutActors(source);
    if (!snapshot) {
        source.lastMessageAt = now;
        source.disconnectedAt.reset();
        source.isBehind = source.isBehind && !changesState(message);
        if (isKnownType)
            source.setClock(now, message.time, message.rate);
    }

    const auto replacingActors = [&](auto change) {
        const QList<Actor> before = source.actors;
        change();
        source.weight = weigh(source);
        placeActors(source);
        if (delta)
            delta->actors = actorDeltas(before, source.actors);
    };
    if (const auto *update = std::get_if<Update>(&message.body))
        applyUpdate(source, *update, now, delta);
    else if (const auto *hello = std::get_if<Hello>(&message.body))
        applyHello(source, *hello);
    else if (const auto *match = std::get_if<MatchUpdate>(&message.body))
        applyMatch(source, *match, now);
    else if (const auto *event = std::get_if<GameEvent>(&message.body))
        applyEvent(source, *event, now);
    else if (const auto *roster = std::get_if<Roster>(&message.body))
        replacingActors([&] { applyRoster(source, *roster); });
    else if (snapshot)
        replacingActors([&] {
            const QList<Actor> before = source.actors;
            applySnapshot(source, *snapshot, now);
            keepScriptLayers(before, source.actors);
        });

    if (delta) {
        delta->after = withoutActors(source);
        delta->isRestored = snapshot != nullptr;
    }
    state.moveBarsToPlayer();
}

void forgetEverything(State &state, QList<Delta> *deltas)
{
    for (const Source &source : QList(state.sources))
        forgetSource(state, source.id, deltas);
}

void markDisconnected(State &state, const QString &sourceId, Moment now, QList<Delta> *deltas)
{
    const qsizetype index = indexOfId(state.sources, sourceId);
    if (index < 0 || state.sources.at(index).disconnectedAt)
        return;
    Source &source = state.sources[index];
    const Source before = withoutActors(source);
    source.disconnectedAt = now;
    if (deltas)
        deltas->append({before, withoutActors(source), {}});
}

void markRefused(State &state, const QString &sourceId, Moment now)
{
    if (const qsizetype index = indexOfId(state.sources, sourceId); index >= 0) {
        state.sources[index].refusedAt = now;
        state.sources[index].isBehind = true;
    }
}

} // namespace hud

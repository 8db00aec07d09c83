#include "apply.h"

#include "contract.h"
#include "field.h"

namespace hud {
namespace {

void mergeAttributes(Attributes &attributes, const Update &update)
{
    if (update.clearsAttributes)
        attributes = {};
    for (const auto &[name, value] : update.attributes)
        attributes.set(name, value);
}

std::optional<Complaint> limitOn(qsizetype count, qsizetype limit, const QString &path,
                                 const QString &what)
{
    if (count <= limit)
        return {};
    return Complaint{path, overLimit(count, limit, what)};
}

std::optional<Complaint> limitOnEffectUi(const Source &source, const QList<EffectUi> &added,
                                         const QString &path)
{
    if (source.effectUi.entries().size() + added.size() <= limits::EffectEntries)
        return {};
    EffectUiTable merged = source.effectUi;
    merged.add(added);
    return limitOn(merged.entries().size(), limits::EffectEntries, path, u"effect entries"_s);
}

std::optional<Complaint> limitOnUpdate(const Source &source, const Update &update)
{
    if (!update.actor)
        return {};
    const Actor *actor = findById(source.actors, *update.actor);
    if (!actor && source.actors.size() >= limits::Actors)
        return limitOn(source.actors.size() + 1, limits::Actors, u"actor"_s, u"actors"_s);

    Attributes merged = actor ? actor->attributes : Attributes();
    if (merged.list().size() + update.attributes.size() <= limits::Attributes)
        return {};
    // Counted rather than merged first, since a sorted insert of a huge list is quadratic.
    const qsizetype set = std::count_if(update.attributes.begin(), update.attributes.end(),
                                        [](const auto &pair) { return pair.second.has_value(); });
    if (set <= limits::Attributes)
        mergeAttributes(merged, update);
    return limitOn(set > limits::Attributes ? set : merged.list().size(), limits::Attributes,
                   u"attributes"_s, u"attributes"_s);
}

void applyRoster(Source &source, const Roster &roster)
{
    source.focus = roster.focus.value_or(source.focus);
    if (!roster.actors)
        return;
    QList<Actor> ordered;
    ordered.reserve(roster.actors->size());
    for (const QString &id : *roster.actors) {
        if (const Actor *known = findById(source.actors, id, ordered.size()))
            ordered.append(*known);
        else
            ordered.emplaceBack().id = id;
    }
    source.actors = ordered;
}

void applySnapshot(Source &source, const Snapshot &snapshot, Moment now)
{
    if (snapshot.continues) {
        source.effectUi.add(snapshot.source.effectUi.entries());
        for (const Actor &actor : snapshot.source.actors) {
            if (const qsizetype index = indexOfId(source.actors, actor.id); index >= 0)
                source.actors[index] = actor;
            else
                source.actors.append(actor);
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
}

void releaseMissingMeters(Actor &actor)
{
    for (ScriptLayer &layer : actor.scripted)
        layer.heldMeters.removeIf([&](const Meter &it) { return !findById(actor.meters, it.id); });
    actor.scripted.removeIf(std::mem_fn(&ScriptLayer::isEmpty));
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

void applyUpdate(Source &source, const Update &update, Moment now, Delta *delta)
{
    if (!update.actor)
        return;
    const qsizetype index = indexOfId(source.actors, *update.actor);
    if (delta)
        delta->actors.emplaceBack();
    if (delta && index >= 0)
        delta->actors.last().before = source.actors.at(index);

    Actor &actor = index < 0 ? source.actors.emplaceBack() : source.actors[index];
    actor.id = *update.actor;
    updateActor(actor, update, source.clock.timeAt(now));
    if (delta)
        delta->actors.last().after = actor;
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

Source withoutActors(Source source)
{
    source.actors = {};
    return source;
}

void forgetSource(State &state, const QString &id, QList<Delta> *deltas)
{
    state.local.effects.removeIf([&](const LocalEffect &it) { return it.owner.source == id; });
    state.local.bars.removeIf([&](const LocalBar &it) { return it.owner.source == id; });
    const qsizetype index = indexOfId(state.sources, id);
    if (index < 0)
        return;
    const Source gone = state.sources.takeAt(index);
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

std::optional<Complaint> exceededLimit(const Source *source, const Message &message)
{
    static const Source empty;
    const Source &current = source ? *source : empty;
    if (const auto *update = std::get_if<Update>(&message.body))
        return limitOnUpdate(current, *update);
    if (const auto *hello = std::get_if<Hello>(&message.body))
        return limitOnEffectUi(current, hello->effectUi, u"effectUi"_s);
    const auto *snapshot = std::get_if<Snapshot>(&message.body);
    if (!snapshot || !snapshot->continues)
        return {};
    const auto actors = limitOn(current.actors.size() + snapshot->source.actors.size(),
                                limits::Actors, u"state.actors"_s, u"actors"_s);
    return actors
               ? actors
               : limitOnEffectUi(current, snapshot->source.effectUi.entries(), u"state.effectUi"_s);
}

bool createsSource(const Message &message)
{
    return !std::holds_alternative<Reset>(message.body)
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
    Delta *delta = deltas ? &deltas->emplaceBack() : nullptr;
    if (delta && index >= 0)
        delta->before = withoutActors(source);

    const auto *snapshot = std::get_if<Snapshot>(&message.body);
    if (!snapshot) {
        source.lastMessageAt = now;
        source.disconnectedAt.reset();
        if (!std::holds_alternative<UnknownType>(message.body))
            source.setClock(now, message.time, message.rate);
    }

    const auto replacingActors = [&](auto change) {
        const QList<Actor> before = source.actors;
        change();
        if (delta)
            delta->actors = actorDeltas(before, source.actors);
    };
    if (const auto *update = std::get_if<Update>(&message.body))
        applyUpdate(source, *update, now, delta);
    else if (const auto *hello = std::get_if<Hello>(&message.body))
        greet(source, *hello);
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

void updateActor(Actor &actor, const Update &update, double now)
{
    actor.name = update.name.value_or(actor.name);
    actor.player = update.player.value_or(actor.player);
    actor.group = update.group.value_or(actor.group);
    actor.dead = update.dead.value_or(actor.dead);
    actor.meters = update.meters.value_or(actor.meters);
    if (update.meters && !actor.scripted.isEmpty())
        releaseMissingMeters(actor);
    actor.bars = update.bars.value_or(actor.bars);
    mergeAttributes(actor.attributes, update);
    if (update.effects)
        actor.effects = relist(actor.effects, *update.effects, now);
    if (update.removesPet)
        actor.pet.reset();
    updatePet(actor.pet, update.pet);
}

void greet(Source &source, const Hello &hello)
{
    source.name = hello.name.value_or(source.name);
    if (hello.heartbeat)
        source.heartbeat = *hello.heartbeat > 0 ? hello.heartbeat : std::nullopt;
    if (hello.clearsEffectUi)
        source.effectUi = {};
    source.effectUi.add(hello.effectUi);
    source.bars = hello.bars.value_or(source.bars);
}

} // namespace hud

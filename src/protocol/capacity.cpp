#include "capacity.h"

#include "apply.h"
#include "attributejson.h"
#include "contract.h"
#include "field.h"
#include "hud/weight.h"
#include "merge.h"

namespace hud {
namespace {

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
    if (!update.actor
        || (update.attributes.changes.isEmpty() && source.actors.size() < limits::Actors))
        return {};
    const qsizetype index = source.indexOfActor(*update.actor);
    if (index < 0 && source.actors.size() >= limits::Actors)
        return limitOn(source.actors.size() + 1, limits::Actors, u"actor"_s, u"actors"_s);

    const Attributes none;
    const Attributes &present = index < 0 ? none : source.actors.at(index).attributes;
    if (present.size() + update.attributes.changes.size() <= limits::Attributes)
        return {};
    // Counted rather than merged first, since a sorted insert of a huge list is quadratic.
    const qsizetype set = update.attributes.valueCount();
    Attributes merged = present;
    if (set <= limits::Attributes)
        mergeAttributes(merged, update.attributes);
    return limitOn(set > limits::Attributes ? set : merged.size(), limits::Attributes,
                   u"attributes"_s, u"attributes"_s);
}

std::optional<Complaint> limitOnMatch(const Match &match)
{
    if (auto complaint = limitOn(match.attributes.size(), limits::MatchAttributes, u"attributes"_s,
                                 u"attributes"_s))
        return complaint;
    return limitOn((weightOf(match) + 1023) / 1024, limits::MatchWeight / 1024, {},
                   u"KiB of match"_s);
}

std::optional<Complaint> limitOnExtension(Actor actor, const Actor &more)
{
    extendActor(actor, more);
    for (const auto &[count, limit, what] :
         {std::tuple(actor.meters.size(), limits::Meters, u"meters"_s),
          std::tuple(actor.attributes.size(), limits::Attributes, u"attributes"_s),
          std::tuple(actor.effects.size(), limits::Effects, u"effects"_s),
          std::tuple(actor.slots.size(), limits::Slots, u"slots"_s),
          std::tuple(actor.bars.size(), limits::Bars, u"bars"_s)}) {
        if (count > limit)
            return limitOn(count, limit, u"state.actors"_s, what);
    }
    return {};
}

std::optional<Complaint> limitOnContinuation(const Source &source, const Snapshot &snapshot)
{
    qsizetype actors = source.actors.size();
    for (const Actor &actor : snapshot.source.actors) {
        const qsizetype index = source.indexOfActor(actor.id);
        actors += index < 0 ? 1 : 0;
        if (index < 0 || !snapshot.extendsActors)
            continue;
        if (auto complaint = limitOnExtension(source.actors.at(index), actor))
            return complaint;
    }
    if (auto complaint = limitOn(actors, limits::Actors, u"state.actors"_s, u"actors"_s))
        return complaint;
    return limitOnEffectUi(source, snapshot.source.effectUi.entries(), u"state.effectUi"_s);
}

std::optional<Complaint> limitOnCounts(const Source &source, const Message &message)
{
    if (const auto *update = std::get_if<Update>(&message.body))
        return limitOnUpdate(source, *update);
    if (const auto *hello = std::get_if<Hello>(&message.body))
        return limitOnEffectUi(source, hello->effectUi, u"effectUi"_s);
    if (const auto *update = std::get_if<MatchUpdate>(&message.body)) {
        Match match = source.match.value_or(Match());
        updateMatch(match, *update, 0);
        return limitOnMatch(match);
    }
    const auto *snapshot = std::get_if<Snapshot>(&message.body);
    if (snapshot && snapshot->continues)
        return limitOnContinuation(source, *snapshot);
    return snapshot && snapshot->source.match ? limitOnMatch(*snapshot->source.match)
                                              : std::nullopt;
}

/// What the source can weigh at most after the message, worked out without applying it.
qint64 mostWeightAfter(const Source &source, const Message &message, qsizetype bytes)
{
    // The name of an attribute's part may be far longer than the text that it is made from.
    constexpr qint64 PerPart = 2 * (ItemWeight + limits::PartNameCharacters);
    const qint64 perActor = ActorWeight + weightOf(source.bars);
    const Overloaded ofActors{
        [&](const Update &update) { return perActor + update.attributes.changes.size() * PerPart; },
        [](const MatchUpdate &) { return limits::MatchWeight; },
        [&](const Roster &roster) { return roster.actors ? roster.actors->size() * perActor : 0; },
        [&](const Hello &hello) {
            return hello.bars ? source.actors.size() * weightOf(*hello.bars) : 0;
        },
        [&](const Snapshot &snapshot) {
            return weigh(snapshot.source) + snapshot.source.actors.size() * perActor;
        },
        [](const auto &) { return qint64(0); },
    };
    return source.weight + bytes * MostWeightPerByte + std::visit(ofActors, message.body);
}

qint64 exactWeightAfter(Source source, const QString &id, const Message &message)
{
    source.id = id;
    const Moment now = source.lastMessageAt;
    State trial{{std::move(source)}, {}};
    applyMessage(trial, id, message, now, nullptr);
    return weightOf(trial);
}

/// It follows from the others' weights alone, not from the order in which they grew, so the
/// snapshots of a state that was allowed are allowed too.
qint64 allowanceOf(const State &state, const Source &source)
{
    qint64 shared = limits::SharedWeight;
    for (const Source &other : state.sources) {
        if (&other != &source)
            shared -= std::max<qint64>(0, other.weight - limits::AssuredWeight);
    }
    return std::min(limits::SourceWeight, limits::AssuredWeight + shared);
}

Complaint overweight(qint64 weight, qint64 allowance)
{
    const QString text =
        allowance == limits::SourceWeight
            ? u"this source's state would weigh %1 KiB, over the limit of %2 KiB"_s
            : u"this source's state would weigh %1 KiB, and the other sources leave it %2 KiB"_s;
    return {{},
            text.arg((weight + 1023) / 1024).arg(allowance / 1024)
                + "; remove actors or shorten lists and texts"_L1};
}

} // namespace

std::optional<Complaint> exceededLimit(const State &state, const QString &sourceId,
                                       const Message &message, qsizetype bytes)
{
    static const Source none;
    const Source *known = findById(state.sources, sourceId);
    const Source &source = known ? *known : none;
    if (auto complaint = limitOnCounts(source, message))
        return complaint;

    const qint64 most = mostWeightAfter(source, message, bytes);
    if (most <= limits::AssuredWeight)
        return {};
    const qint64 allowance = std::max(source.weight, allowanceOf(state, source));
    if (most <= allowance)
        return {};
    const qint64 weight = exactWeightAfter(source, sourceId, message);
    return weight <= allowance ? std::nullopt : std::optional(overweight(weight, allowance));
}

} // namespace hud

#include "checker.h"

#include "scriptreview.h"

#include <QCoreApplication>

namespace hud {
namespace {

struct CheckerWords
{
    Q_DECLARE_TR_FUNCTIONS(Findings)
};

/// Long enough for a game that counts in whole seconds.
constexpr double OverdueSeconds = 1.5;
/// On, off, on, off and on again.
constexpr qsizetype FlickerSwitches = 5;
constexpr Moment FlickerWindow = 2s;
constexpr Moment SweepInterval = 250ms;
/// Messages this close together are one report, whose first proves nothing that its last undoes.
constexpr Moment Burst = 20ms;
constexpr qsizetype MostRemembered = 4096;

/// The history may no longer hold the message that a finding would point at.
bool isInJournal(const Place &place)
{
    return place.line > 0;
}

/// When a message came: on its game's clock if it sends one, so that the pace changes no verdict.
Moment gameMomentOf(const Source &source, Moment at)
{
    return source.clock.setByGame ? toMoment(source.clock.stampAt(at)) : at;
}

bool continuesReport(const Delta &delta, Moment at)
{
    return delta.after
           && std::chrono::abs(gameMomentOf(*delta.after, at)
                               - gameMomentOf(*delta.before, delta.before->lastMessageAt))
                  < Burst;
}

QString secondsText(double seconds)
{
    return numberText(std::round(seconds * 1000) / 1000);
}

} // namespace

Checker::Checker(Profile profile, std::optional<Moment> namePatience)
    : m_profile(std::move(profile))
    , m_namePatience(namePatience)
{
}

std::optional<Row> Checker::read(Reader &reader)
{
    const Row *next = reader.peek();
    if (!next)
        return {};
    advanceTo(reader.state(), next->entry.at);
    sweepBefore(next->entry, reader.state());
    std::optional<Row> row = reader.step();
    const Entry &entry = row->entry;
    m_place = {entry.at, row->index, row->line};
    if (const auto *suspension = std::get_if<Suspension>(&entry.what)) {
        m_catchingUpUntil = entry.at + suspension->length + 1s;
        for (SourceWatch &watch : m_sources)
            watch.suspended = std::min(watch.suspended + suspension->length, LatestMoment);
    }
    constexpr std::array CheckByKind{Check::UnknownField, Check::ClockUnit, Check::SharedSource,
                                     Check::TypeChanged};
    for (const Warning &warning : m_warnings.see(entry, reader.state())) {
        const auto *update = warning.kind == Warning::TypeChanged ? entry.body<Update>() : nullptr;
        const ActorKey subject{entry.source, update ? *update->actor : QString()};
        m_findings.append({CheckByKind.at(warning.kind), m_place, subject, warning.why.text()});
    }

    if (const ScriptAction *action = entry.scriptAction()) {
        if (const std::optional<Finding> failure = findingOf(*action, m_place))
            m_findings.append(*failure);
        return row;
    }
    // The last look at effects that this entry takes away, since a sweep may not have come round.
    for (const Delta &delta : std::as_const(row->deltas)) {
        if (!delta.before || continuesReport(delta, entry.at))
            continue;
        for (const ActorDelta &actor : delta.actors) {
            if (actor.before && (!actor.after || actor.after->effects != actor.before->effects))
                checkOverdue(*delta.before, *actor.before);
        }
    }
    if (const Refusal *refusal = entry.refusal()) {
        const bool isDamage = refusal->cause == Refusal::Damaged;
        m_findings.append({isDamage ? Check::DamagedLine : Check::RefusedMessage,
                           m_place,
                           {isDamage ? QString() : entry.source, {}},
                           refusal->why.text()});
        // Its own number is unknown, but it did not go missing.
        if (const auto watch = m_sources.find(entry.source); watch != m_sources.end())
            watch->lastSeq.remove(entry.connection);
    } else if (entry.message() && findById(reader.state().sources, entry.source)) {
        checkMessage(entry, reader.state());
    }
    for (const Delta &delta : std::as_const(row->deltas)) {
        const Source *source = findById(reader.state().sources, delta.id());
        for (const ActorDelta &actor : delta.actors)
            checkActor(source ? *source : *delta.before, actor, delta.isRestored);
        if (!delta.after) {
            settleDoubts(delta.id(), true);
            m_sources.remove(delta.id());
        }
    }
    return row;
}

void Checker::advanceTo(const State &state, Moment now)
{
    for (const Source &source : state.sources) {
        const std::optional<Moment> staleAt = source.staleAt();
        if (!staleAt || *staleAt > now || staleAt == source.disconnectedAt)
            continue;
        SourceWatch &watch = m_sources[source.id];
        if (!isInJournal(watch.lastMessage) || *staleAt + watch.suspended > now
            || std::exchange(watch.isSilenceReported, true))
            continue;
        const Place &last = watch.lastMessage;
        m_findings.append(
            {Check::MissedHeartbeats,
             {std::max(*staleAt, last.at), last.row, last.line},
             {source.id, {}},
             CheckerWords::tr("silent for %1 s after this message, with a heartbeat of %2 s")
                 .arg(secondsText(toSeconds(*staleAt - source.lastMessageAt)),
                      secondsText(*source.heartbeat))});
    }
    if (now >= m_nextSweep) {
        m_nextSweep = now + SweepInterval;
        sweep(state, now, m_namePatience ? std::optional(now - *m_namePatience) : std::nullopt);
    }
}

void Checker::finish(const State &state)
{
    sweep(state, LatestMoment, LatestMoment);
    if (!m_hasSeenActor) {
        m_findings.append(
            {Check::NoData,
             {m_place.at, m_place.row, std::max<qint64>(1, m_place.line)},
             {},
             CheckerWords::tr(
                 "no character ever appears, so nothing was checked; did the game connect?")});
    }
}

void Checker::checkMessage(const Entry &entry, const State &state)
{
    const Message &message = *entry.message();
    SourceWatch &watch = m_sources[entry.source];
    const ActorKey subject{entry.source, {}};
    watch.lastMessage = m_place;
    watch.isSilenceReported = false;
    watch.suspended = {};
    checkSeq(entry, watch);

    if (entry.body<Snapshot>()) {
        watch.lastTime.reset();
    } else if (message.time && !entry.body<UnknownType>()) {
        if (watch.lastTime && *message.time < *watch.lastTime) {
            m_findings.append({Check::TimeWentBack, m_place, subject,
                               CheckerWords::tr("t went back from %1 to %2")
                                   .arg(numberText(*watch.lastTime), numberText(*message.time))});
        }
        watch.lastTime = message.time;
    }

    for (const Oddity &oddity : unknownNames(message, m_profile)) {
        if (watch.unknownNames.size() < MostRemembered
            && !watch.unknownNames.contains(oddity.key)) {
            watch.unknownNames.insert(oddity.key);
            m_findings.append({oddity.check, m_place, subject, oddity.message});
        }
    }
    if (const auto *hello = entry.body<Hello>(); hello && hello->bars) {
        const Source &source = *findById(state.sources, entry.source);
        for (const Actor &actor : source.actors) {
            reportNew({source.id, actor.id}, oddAttributes(actor, source, m_profile),
                      watch.actors[actor.id].oddAttributes);
        }
    }
}

void Checker::checkSeq(const Entry &entry, SourceWatch &watch)
{
    const std::optional<qint64> seq = entry.message()->seq;
    if (!seq)
        return;
    const auto last = watch.lastSeq.constFind(entry.connection);
    if (last != watch.lastSeq.constEnd() && (*seq <= *last || *seq - 1 != *last)) {
        const QString what = *seq > *last ? CheckerWords::tr("seq jumped from %1 to %2")
                                          : CheckerWords::tr("seq %2 came after %1");
        m_findings.append({Check::SeqGap, m_place, {entry.source, {}}, what.arg(*last).arg(*seq)});
    }
    if (watch.lastSeq.size() >= MostRemembered)
        watch.lastSeq.clear();
    watch.lastSeq.insert(entry.connection, *seq);
}

void Checker::checkActor(const Source &source, const ActorDelta &delta, bool isRestored)
{
    m_hasSeenActor = true;
    const ActorKey subject{source.id, delta.id()};
    QMap<QString, ActorWatch> &watches = m_sources[source.id].actors;
    ActorWatch &watch = watches[subject.actor];
    checkNames(subject, delta, watch);
    if (!delta.after) {
        watches.remove(subject.actor);
        return;
    }
    const Actor &actor = *delta.after;
    const Actor *before = pointerTo(delta.before);
    reportNew(subject, oddFills(actor), watch.oddFills);
    if (!before || before->attributes != actor.attributes || before->bars != actor.bars)
        reportNew(subject, oddAttributes(actor, source, m_profile), watch.oddAttributes);
    if (!isRestored && m_place.at > m_catchingUpUntil)
        checkFlicker(source, delta, watch);
    checkOverdue(source, actor);
}

void Checker::checkFlicker(const Source &source, const ActorDelta &delta, ActorWatch &watch)
{
    const QStringList switched =
        switchedTags(delta.before ? delta.before->effects : QList<Effect>(), delta.after->effects);
    if (switched.isEmpty())
        return;
    const ActorKey subject{source.id, delta.id()};
    const Moment now = gameMomentOf(source, m_place.at);
    const auto isOld = [now](Moment at) { return std::chrono::abs(now - at) > FlickerWindow; };
    watch.flickers.removeIf([&](const auto &it) { return isOld(it.value().switches.last()); });

    for (const QString &tag : switched) {
        if (watch.flickers.size() >= MostRemembered && !watch.flickers.contains(tag))
            continue;
        Flicker &flicker = watch.flickers[tag];
        flicker.switches.removeIf(isOld);
        flicker.switches.append(now);
        if (flicker.switches.size() < FlickerSwitches)
            continue;
        const Moment first = flicker.switches.takeFirst();
        if (!std::exchange(flicker.isReported, true)) {
            m_findings.append({Check::EffectFlicker, m_place, subject,
                               CheckerWords::tr("effect %1 came and went %2 times in %3 s")
                                   .arg(tag, QString::number(FlickerSwitches),
                                        secondsText(toSeconds(std::chrono::abs(now - first))))});
        }
    }
}

void Checker::checkNames(const ActorKey &subject, const ActorDelta &delta, ActorWatch &watch)
{
    const QList<Meter> meters = delta.after ? delta.after->meters : QList<Meter>();
    const auto isNameless = [](const Meter &meter) { return meter.label().isEmpty(); };
    for (auto it = watch.nameless.begin(); it != watch.nameless.end();) {
        const Meter *meter = findById(meters, it.key());
        // A meter without an id takes another once its name arrives; the count tells that it
        // stayed.
        const bool isRenamed =
            it.key().startsWith(u'#') && meters.size() >= delta.before->meters.size();
        if (!meter && !isRenamed)
            reportNameless(subject, it.key(), *it);
        it = meter && isNameless(*meter) ? std::next(it) : watch.nameless.erase(it);
    }
    for (qsizetype i = 0; i < meters.size(); ++i) {
        const Meter &meter = meters.at(i);
        if (meter.res.isEmpty() && isNameless(meter)
            && (!delta.before || !findById(delta.before->meters, meter.id, i)))
            watch.nameless.insert(meter.id, m_place);
    }
}

void Checker::checkOverdue(const Source &source, const Actor &actor)
{
    // Only a message proves that the game still lists an effect; silence proves nothing.
    const double heardAt =
        source.clock.stampAt(std::max(source.lastMessageAt, source.clock.anchor));
    SourceWatch &sourceWatch = m_sources[source.id];
    if (!isInJournal(sourceWatch.lastMessage))
        return;
    QHash<QString, Overdue> &known = sourceWatch.actors[actor.id].overdue;
    QHash<QString, Overdue> overdue;
    for (const Effect &effect : actor.effects) {
        const std::optional<double> end = effect.end();
        if (!end || *end > heardAt)
            continue;
        // A `remaining` of 0 moves the end along with each message, so the first one is kept.
        Overdue &state = overdue[effect.id] = known.value(effect.id, {*end, false});
        if (!effect.sent.remaining)
            state.end = *end;
        if (heardAt - state.end > OverdueSeconds && source.lastMessageAt > m_catchingUpUntil
            && sourceWatch.doubtful.size() < MostRemembered
            && !std::exchange(state.isReported, true)) {
            sourceWatch.doubtful.append(
                {Check::EffectOutlivesEnd,
                 sourceWatch.lastMessage,
                 {source.id, actor.id},
                 CheckerWords::tr("effect %1 is still listed %2 s after its end")
                     .arg(effect.firstTag(), secondsText(heardAt - state.end))});
        }
    }
    known = overdue;
    if (!sourceWatch.doubtful.isEmpty())
        settleDoubts(source.id, false);
}

void Checker::settleDoubts(const QString &source, bool isOver)
{
    const ClockUnitCheck::Verdict unit = m_warnings.clockOf(source);
    if (unit == ClockUnitCheck::Doubtful && !isOver)
        return;
    const QList<Finding> findings = std::exchange(m_sources[source].doubtful, {});
    if (unit != ClockUnitCheck::Milliseconds)
        m_findings += findings;
}

/// A game that sends its time is looked over by that, between two of its reports.
void Checker::sweepBefore(const Entry &entry, const State &state)
{
    const std::optional<double> time = entry.sentTime();
    const Source *source = time ? findById(state.sources, entry.source) : nullptr;
    if (!source || !source->clock.setByGame
        || std::abs(*time - source->clock.time) < toSeconds(Burst))
        return;
    double &sweptAt = m_sources[source->id].sweptAt;
    if (std::abs(*time - sweptAt) < toSeconds(SweepInterval))
        return;
    sweptAt = *time;
    for (const Actor &actor : source->actors)
        checkOverdue(*source, actor);
}

void Checker::sweep(const State &state, Moment now, std::optional<Moment> namelessSince)
{
    for (const Source &source : state.sources) {
        for (const Actor &actor : source.actors) {
            if (!source.clock.holdsAt(now))
                checkOverdue(source, actor);
            auto &nameless = m_sources[source.id].actors[actor.id].nameless;
            for (auto it = nameless.begin(); namelessSince && it != nameless.end(); ++it) {
                if (*it && (*it)->at <= *namelessSince)
                    reportNameless({source.id, actor.id}, it.key(), *it);
            }
        }
        settleDoubts(source.id, now == LatestMoment);
    }
}

void Checker::reportNew(const ActorKey &subject, const QList<Oddity> &oddities,
                        QSet<QString> &ongoing)
{
    if (oddities.isEmpty() && ongoing.isEmpty())
        return;
    QSet<QString> keys;
    for (const Oddity &oddity : oddities) {
        if (!ongoing.contains(oddity.key) && !keys.contains(oddity.key))
            m_findings.append({oddity.check, m_place, subject, oddity.message});
        keys.insert(oddity.key);
    }
    ongoing = keys;
}

void Checker::reportNameless(const ActorKey &subject, const QString &meter,
                             std::optional<Place> &since)
{
    if (const std::optional<Place> place = std::exchange(since, std::nullopt)) {
        m_findings.append({Check::NamelessMeter, *place, subject,
                           CheckerWords::tr("meter %1 never got a res or a name").arg(meter)});
    }
}

} // namespace hud

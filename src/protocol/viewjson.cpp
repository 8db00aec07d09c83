#include "viewjson.h"

#include "attributejson.h"
#include "hud/recap.h"
#include "sections.h"

namespace hud {
namespace {

QJsonValue orNull(const std::optional<double> &value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonValue orNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

/// Times are kept to the microsecond; further digits are only the noise of adding doubles.
QJsonValue timeOrNull(const std::optional<double> &seconds)
{
    return seconds ? QJsonValue(roundedToMicroseconds(*seconds)) : QJsonValue();
}

QJsonArray metersToJson(const QList<Meter> &meters)
{
    const auto segmentToJson = [](const Segment &segment) {
        return QJsonObject{{u"value"_s, orNull(segment.value)},
                           {u"color"_s, segment.color ? segment.color->text() : QJsonValue()}};
    };
    int index = 0;
    return writeList(meters, [&](const Meter &meter) {
        return QJsonObject{{u"id"_s, meter.id},
                           {u"index"_s, ++index},
                           {u"res"_s, orNull(meter.res)},
                           {u"name"_s, orNull(meter.label())},
                           {u"value"_s, orNull(meter.value())},
                           {u"segments"_s, writeList(meter.segments, segmentToJson)}};
    });
}

QJsonObject barToJson(const Bar &bar)
{
    return {{u"id"_s, bar.spec.id},
            {u"name"_s, bar.spec.name},
            {u"attribute"_s, bar.spec.attribute},
            {u"icon"_s, orNull(bar.spec.icon)},
            {u"color"_s, bar.spec.paint.text()},
            {u"priority"_s, bar.spec.priority},
            {u"value"_s, orNull(bar.value)},
            {u"max"_s, orNull(bar.max)},
            {u"fraction"_s, orNull(bar.fraction())}};
}

QJsonObject entryToJson(const EffectEntry &entry)
{
    return {{u"tag"_s, entry.ui.tag},
            {u"name"_s, entry.ui.name},
            {u"description"_s, entry.ui.description},
            {u"icon"_s, orNull(entry.ui.icon)},
            {u"kind"_s, kindName(entry.ui.kind)},
            {u"priority"_s, entry.ui.priority},
            {u"stacks"_s, entry.stacks},
            {u"stacksText"_s, entry.stacksText()},
            {u"remaining"_s, timeOrNull(entry.remaining)},
            {u"remainingFraction"_s, timeOrNull(entry.remainingFraction)},
            {u"remainingText"_s, entry.remainingText()},
            {u"elapsed"_s, timeOrNull(entry.elapsed)},
            {u"elapsedText"_s, entry.elapsedText()}};
}

QJsonObject hiddenToJson(const Hidden &hidden)
{
    return {{u"id"_s, hidden.id}, {u"reason"_s, hidden.reasonText()}};
}

QJsonValue petToJson(const std::optional<Pet> &pet)
{
    if (!pet)
        return {};
    return QJsonObject{{u"id"_s, orNull(pet->id)},
                       {u"name"_s, orNull(pet->name)},
                       {u"percent"_s, pet->shownPercent()},
                       {u"health"_s, pet->health()},
                       {u"maxHealth"_s, pet->maxHealth},
                       {u"maxBonus"_s, orNull(pet->shownMaxBonus())},
                       {u"percentBonus"_s, orNull(pet->shownBonusPercent())},
                       {u"status"_s, pet->status()},
                       {u"overTime"_s, pet->overTime()},
                       {u"pulseCount"_s, pet->pulseCount},
                       {u"lastPulse"_s, pet->lastPulse},
                       {u"symbol"_s, qint64(pet->symbol.value)},
                       {u"symbol2"_s, qint64(pet->symbol2.value)},
                       {u"skin"_s, qint64(pet->skin.value)},
                       {u"symbolName"_s, orNull(pet->symbol.text)},
                       {u"symbol2Name"_s, orNull(pet->symbol2.text)},
                       {u"skinName"_s, orNull(pet->skin.text)},
                       {u"debug"_s, petDebugString(pet)}};
}

QJsonObject timedToJson(const auto &item, const Countdown &countdown, const QString &text)
{
    return {{u"id"_s, item.id},
            {u"name"_s, item.name},
            {u"icon"_s, orNull(item.icon)},
            {u"duration"_s, orNull(item.sent.duration)},
            {u"remaining"_s, timeOrNull(countdown.remaining)},
            {u"remainingFraction"_s, timeOrNull(countdown.fraction)},
            {u"remainingText"_s, text}};
}

QJsonObject slotToJson(const SlotView &slot)
{
    QJsonObject json = timedToJson(slot, slot.cooldown, slot.remainingText());
    json["kind"_L1] = slotKindNames().at(slot.kind);
    json["level"_L1] = orNull(slot.level);
    json["charges"_L1] = orNull(slot.charges);
    json["ultimate"_L1] = slot.ultimate;
    json["usable"_L1] = slot.usable;
    json["active"_L1] = slot.active;
    json["passive"_L1] = slot.passive;
    json["ready"_L1] = slot.isReady();
    return json;
}

QJsonObject teamToJson(const TeamView &team)
{
    return {{u"id"_s, team.id},
            {u"name"_s, team.name},
            {u"icon"_s, orNull(team.icon)},
            {u"score"_s, orNull(team.score)},
            {u"color"_s, team.color ? team.color->text() : QJsonValue()},
            {u"attributes"_s, writeNumbers(team.attributes)},
            {u"texts"_s, writeTexts(team.attributes)}};
}

QJsonValue matchToJson(const std::optional<MatchView> &match)
{
    if (!match)
        return {};
    const auto timerToJson = [](const TimerView &timer) {
        return timedToJson(timer, timer.countdown, timer.countdown.text());
    };
    return QJsonObject{
        {u"phase"_s, match->phase ? phaseNames().at(int(*match->phase)) : QJsonValue()},
        {u"clock"_s, timeOrNull(match->clock)},
        {u"clockRate"_s, match->clockRate},
        {u"clockText"_s, match->clockText()},
        {u"winner"_s, orNull(match->winner)},
        {u"attributes"_s, writeNumbers(match->attributes)},
        {u"texts"_s, writeTexts(match->attributes)},
        {u"teams"_s, writeList(match->teams, teamToJson)},
        {u"timers"_s, writeList(match->timers, timerToJson)}};
}

QJsonObject eventToJson(const PastEvent &event)
{
    return {{u"number"_s, event.number},           {u"time"_s, timeOrNull(event.time)},
            {u"clock"_s, timeOrNull(event.clock)}, {u"kind"_s, event.kind},
            {u"actor"_s, orNull(event.actor)},     {u"by"_s, orNull(event.by)},
            {u"ability"_s, orNull(event.ability)}, {u"amount"_s, orNull(event.amount)},
            {u"text"_s, orNull(event.text)}};
}

QJsonObject seriesToJson(const TeamSeries &series)
{
    const auto timeOf = [](const CurvePoint &point) { return timeOrNull(point.time); };
    return {{u"team"_s, series.team},
            {u"attribute"_s, orNull(series.attribute)},
            {u"times"_s, writeList(series.points, timeOf)},
            {u"values"_s, writeList(series.points, std::mem_fn(&CurvePoint::value))}};
}

QJsonArray deathsToJson(const SourceView &source)
{
    QJsonArray list;
    for (const Death &death : source.past.players.deaths) {
        if (findById(source.actors, death.actor))
            list.append(deathToJson(source, death));
    }
    return list;
}

QJsonObject actorToJson(const ActorView &actor)
{
    QJsonObject json{
        {u"id"_s, actor.id},
        {u"health"_s, actor.health ? QJsonValue(actor.health->fraction) : QJsonValue()},
        {u"meters"_s, metersToJson(actor.meters)},
        {u"attributes"_s, writeNumbers(actor.attributes)},
        {u"texts"_s, writeTexts(actor.attributes)},
        {u"slots"_s, writeList(actor.slots, slotToJson)},
        {u"bars"_s, writeList(actor.bars.bars, barToJson)},
        {u"hiddenBars"_s, writeList(actor.bars.hidden, hiddenToJson)},
        {u"effects"_s, writeList(actor.effects.entries, entryToJson)},
        {u"hiddenEffects"_s, writeList(actor.effects.hidden, hiddenToJson)},
        {u"pet"_s, petToJson(actor.pet)}};
    const Overloaded jsonOf{[](const QString &text) { return orNull(text); },
                            [](bool flag) { return QJsonValue(flag); }};
    forEachActorFact(
        [&](size_t, QLatin1StringView key, auto member) { json[key] = jsonOf(actor.*member); });
    return json;
}

QJsonObject sourceToJson(const SourceView &source)
{
    return {{u"id"_s, source.id},
            {u"name"_s, source.name},
            {u"time"_s, timeOrNull(source.time)},
            {u"rate"_s, source.rate},
            {u"stale"_s, source.stale},
            {u"replay"_s, source.isReplay},
            {u"age"_s, toSeconds(source.age)},
            {u"focus"_s, orNull(source.focus)},
            {u"match"_s, matchToJson(source.match)},
            {u"events"_s, writeList(source.past.events(), eventToJson)},
            {u"series"_s, writeList(source.past.series, seriesToJson)},
            {u"deaths"_s, deathsToJson(source)},
            {u"actors"_s, writeList(source.actors, actorToJson)}};
}

} // namespace

QJsonObject deathToJson(const SourceView &source, const Death &death)
{
    static const Profile asSent;
    const auto damageToJson = [](const Damage &row) {
        return QJsonObject{{u"by"_s, orNull(row.by)},
                           {u"ability"_s, orNull(row.ability)},
                           {u"amount"_s, row.amount},
                           {u"count"_s, row.count}};
    };
    const Recap recap = readRecap(source, death, asSent);
    return {{u"actor"_s, death.actor},
            {u"time"_s, timeOrNull(recap.time)},
            {u"clock"_s, timeOrNull(recap.clock)},
            {u"seconds"_s, timeOrNull(recap.seconds)},
            {u"by"_s, orNull(recap.killer)},
            {u"ability"_s, orNull(recap.ability)},
            {u"damage"_s, writeList(recap.damage, damageToJson)},
            {u"effects"_s, writeList(recap.effects, std::mem_fn(&Chip::name))},
            {u"ready"_s, writeList(recap.ready, std::mem_fn(&Chip::name))}};
}

QJsonObject viewToJson(const View &view)
{
    return {{u"at"_s, toSeconds(view.at)}, {u"sources"_s, writeList(view.sources, sourceToJson)}};
}

} // namespace hud

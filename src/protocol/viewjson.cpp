#include "viewjson.h"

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
    return seconds ? QJsonValue(std::round(*seconds * 1e6) / 1e6) : QJsonValue();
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

QJsonObject actorToJson(const ActorView &actor)
{
    QJsonObject json{
        {u"id"_s, actor.id},
        {u"health"_s, actor.health ? QJsonValue(actor.health->fraction) : QJsonValue()},
        {u"meters"_s, metersToJson(actor.meters)},
        {u"attributes"_s, writeAttributes(actor.attributes)},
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
            {u"actors"_s, writeList(source.actors, actorToJson)}};
}

} // namespace

QJsonObject viewToJson(const View &view)
{
    return {{u"at"_s, toSeconds(view.at)}, {u"sources"_s, writeList(view.sources, sourceToJson)}};
}

} // namespace hud

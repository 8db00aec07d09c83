#include "valuefields.h"

namespace hud {

namespace {

Value orAbsent(const std::optional<double> &number)
{
    return number ? Value(*number) : Value();
}

Value orAbsent(const QString &text)
{
    return text.isEmpty() ? Value() : Value(text);
}

/// "color" for the first of a kind, then "color 2".
QString nth(const QString &field, qsizetype index)
{
    return index == 0 ? field : field + u' ' + QString::number(index + 1);
}

void addTiming(Fields &fields, const SentTiming &sent)
{
    fields.append({u"start"_s, orAbsent(sent.start)});
    fields.append({u"duration"_s, orAbsent(sent.duration)});
    fields.append({u"fraction"_s, orAbsent(sent.fraction)});
}

auto factsOf(const Source &source)
{
    return std::make_tuple(std::cref(source.name), source.clock.rate, source.heartbeat,
                           source.disconnectedAt.has_value(), std::cref(source.focus),
                           source.effectUi.entries().size());
}

} // namespace

bool haveSameFields(const Source &a, const Source &b)
{
    return factsOf(a) == factsOf(b);
}

Fields fieldsOf(const Source &source)
{
    const auto [name, rate, heartbeat, isDisconnected, focus, effectEntries] = factsOf(source);
    return {{u"name"_s, orAbsent(name)},           {u"rate"_s, rate},
            {u"heartbeat"_s, orAbsent(heartbeat)}, {u"disconnected"_s, isDisconnected},
            {u"focus"_s, orAbsent(focus)},         {u"effect entries"_s, double(effectEntries)}};
}

Fields fieldsOf(const Actor &actor)
{
    const Overloaded valueOf{[](const QString &text) { return orAbsent(text); },
                             [](bool flag) { return Value(flag); }};
    Fields fields;
    forEachActorFact([&](size_t, QLatin1StringView key, auto member) {
        fields.append({key, valueOf(actor.*member)});
    });
    return fields;
}

Fields fieldsOf(const Slot &slot)
{
    Fields fields{{{}, slot.name.isEmpty() ? slot.id : slot.name},
                  {u"kind"_s, slotKindNames().at(slot.kind)},
                  {u"icon"_s, orAbsent(slot.icon)},
                  {u"level"_s, orAbsent(slot.level)},
                  {u"charges"_s, orAbsent(slot.charges)},
                  {u"ultimate"_s, slot.ultimate ? Value(true) : Value()},
                  {u"usable"_s, slot.usable},
                  {u"active"_s, slot.active ? Value(true) : Value()},
                  {u"passive"_s, slot.passive ? Value(true) : Value()},
                  {u"remaining"_s, orAbsent(slot.sent.remaining)}};
    addTiming(fields, slot.sent);
    return fields;
}

Fields fieldsOf(const Timer &timer)
{
    Fields fields{{{}, orAbsent(timer.sent.remaining)},
                  {u"name"_s, timer.name.isEmpty() ? timer.id : timer.name},
                  {u"icon"_s, orAbsent(timer.icon)}};
    addTiming(fields, timer.sent);
    return fields;
}

Fields fieldsOf(const Team &team)
{
    Fields fields{{{}, orAbsent(team.score)},
                  {u"name"_s, team.name.isEmpty() ? team.id : team.name},
                  {u"icon"_s, orAbsent(team.icon)},
                  {u"color"_s, team.color ? Value(team.color->text()) : Value()}};
    // An attribute may be called "name" too.
    const auto fieldOf = [own = fields](const QString &name) {
        const auto isIt = [&](const auto &field) { return field.first == name; };
        return std::any_of(own.begin(), own.end(), isIt) ? QString("attribute "_L1 + name) : name;
    };
    for (const Attribute &number : team.attributes.list())
        fields.append({fieldOf(number.name), number.value});
    for (const TextAttribute &text : team.attributes.texts())
        fields.append({fieldOf(text.name), text.value});
    return fields;
}

Fields fieldsOf(const Match &match)
{
    return {{u"phase"_s, match.phase ? Value(phaseNames().at(int(*match.phase))) : Value()},
            {u"clock"_s, match.clock ? Value(match.clock->reading) : Value()},
            {u"clockRate"_s, double(match.clockRate)},
            {u"winner"_s, orAbsent(match.winner)}};
}

Fields fieldsOf(const Pet &pet)
{
    return {{u"id"_s, orAbsent(pet.id)},
            {u"name"_s, orAbsent(pet.name)},
            {u"percent"_s, pet.percent},
            {u"maxHealth"_s, pet.maxHealth},
            {u"bonusPercent"_s, pet.bonusPercent},
            {u"maxBonus"_s, pet.maxBonus},
            {u"status"_s, double(pet.status())},
            {u"conditions"_s, orAbsent(pet.conditions.value_or(QStringList()).join(", "_L1))},
            {u"symbol"_s, orAbsent(pet.symbol.label())},
            {u"symbol2"_s, orAbsent(pet.symbol2.label())},
            {u"skin"_s, orAbsent(pet.skin.label())}};
}

bool differOnlyInFill(const PlacedMeter &a, const PlacedMeter &b)
{
    const QList<Segment> &x = a.meter->segments;
    const QList<Segment> &y = b.meter->segments;
    return a.index == b.index && a.meter->res == b.meter->res && a.meter->name == b.meter->name
           && a.meter->value() && b.meter->value() && x.first().color == y.first().color
           && std::equal(x.begin() + 1, x.end(), y.begin() + 1, y.end());
}

Fields fieldsOf(const PlacedMeter &placed)
{
    const Meter &meter = *placed.meter;
    Fields fields{{{}, orAbsent(meter.value())},
                  {u"res"_s, orAbsent(meter.res)},
                  {u"name"_s, orAbsent(meter.name)},
                  {u"index"_s, double(placed.index + 1)}};
    for (qsizetype i = 0; i < meter.segments.size(); ++i) {
        const Segment &segment = meter.segments.at(i);
        if (i > 0)
            fields.append({nth(u"segment"_s, i), orAbsent(segment.value)});
        if (segment.color)
            fields.append({nth(u"color"_s, i), segment.color->text()});
    }
    return fields;
}

Fields fieldsOf(const QList<Effect> &sameTag)
{
    std::optional<double> stacks;
    Fields fields{{{}, u"inhibited"_s}};
    for (qsizetype i = 0; i < sameTag.size(); ++i) {
        const Effect &effect = sameTag.at(i);
        if (!effect.inhibited)
            stacks = stacks.value_or(0) + effect.stacks;
        const auto add = [&](const QString &name, const Value &value) {
            if (value != Value())
                fields.append({nth(name, i), value});
        };
        add(u"id"_s, effect.id);
        add(u"tags"_s, effect.tags.size() > 1 ? Value(effect.tags.join(", "_L1)) : Value());
        add(u"stacks"_s, sameTag.size() > 1 || effect.inhibited ? double(effect.stacks) : Value());
        add(u"inhibited"_s, effect.inhibited ? Value(true) : Value());
        add(u"start"_s, orAbsent(effect.sent.start));
        add(u"duration"_s, orAbsent(effect.sent.duration));
        add(u"remaining"_s, orAbsent(effect.sent.remaining));
        add(u"fraction"_s, orAbsent(effect.sent.fraction));
    }
    if (stacks)
        fields.front().second = *stacks;
    return fields;
}

Fields fieldsOf(const BarSpec &bar)
{
    const QString max = bar.maxValue ? numberText(*bar.maxValue) : bar.maxAttribute;
    return {{{}, max.isEmpty() ? bar.attribute : QString(bar.attribute + " / "_L1 + max)},
            {u"name"_s, bar.name},
            {u"icon"_s, orAbsent(bar.icon)},
            {u"color"_s, bar.paint.text()},
            {u"priority"_s, bar.priority}};
}

} // namespace hud

#include "values.h"

#include <QMap>
#include <QVarLengthArray>

namespace hud {
namespace {

using Fields = QVarLengthArray<std::pair<QString, Value>, 16>;

Value orAbsent(const std::optional<double> &number)
{
    return number ? Value(*number) : Value();
}

Value orAbsent(const QString &text)
{
    return text.isEmpty() ? Value() : Value(text);
}

Attributes allAttributes(const Actor &actor)
{
    return actor.scripted.isEmpty() ? actor.attributes : withScripts(actor).attributes;
}

/// "color" for the first of a kind, then "color 2".
QString nth(const QString &field, qsizetype index)
{
    return index == 0 ? field : field + u' ' + QString::number(index + 1);
}

Fields fieldsOf(const Source &source)
{
    return {{u"name"_s, orAbsent(source.name)},
            {u"rate"_s, source.clock.rate},
            {u"heartbeat"_s, orAbsent(source.heartbeat)},
            {u"disconnected"_s, source.disconnectedAt.has_value()},
            {u"focus"_s, orAbsent(source.focus)},
            {u"effect entries"_s, double(source.effectUi.entries().size())}};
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

struct PlacedMeter
{
    const Meter *meter;
    qsizetype index;

    bool operator==(const PlacedMeter &other) const
    {
        return index == other.index && *meter == *other.meter;
    }
};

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

/// Compares the two sides of one source or actor, section by section.
class Differ
{
public:
    Differ(QList<ValueChange> &changes, QString source, QString actor)
        : m_changes(changes)
        , m_source(std::move(source))
        , m_actor(std::move(actor))
    {
    }

    void compare(const Source *before, const Source *after)
    {
        compareItems(Section::Source, before, after);
        compareBars(before ? before->bars : QList<BarSpec>(),
                    after ? after->bars : QList<BarSpec>());
    }

    void compare(const Actor *before, const Actor *after)
    {
        static const Actor none;
        const Actor &a = before ? *before : none;
        const Actor &b = after ? *after : none;
        compareItems(Section::Actor, before, after);
        compareMeters(a.meters, b.meters);
        compareAttributes(allAttributes(a), allAttributes(b));
        if (a.effects != b.effects)
            compareMaps(Section::Effects, byFirstTag(a.effects), byFirstTag(b.effects));
        compareBars(a.bars, b.bars);
        if (a.pet != b.pet)
            compareItems(Section::Pet, pointerTo(a.pet), pointerTo(b.pet));
    }

    void add(Section section, const QString &item, const QString &field, Value before, Value after)
    {
        m_changes.append(
            {{m_source, m_actor, section, item, field}, std::move(before), std::move(after)});
    }

private:
    static QMap<QString, QList<Effect>> byFirstTag(const QList<Effect> &effects)
    {
        QMap<QString, QList<Effect>> groups;
        for (const Effect &effect : effects)
            groups[effect.firstTag()].append(effect);
        return groups;
    }

    template<typename T, typename Report>
    static void compareFields(const T *before, const T *after, Report report)
    {
        const Fields a = before ? fieldsOf(*before) : Fields();
        const Fields b = after ? fieldsOf(*after) : Fields();
        const auto find = [](const Fields &fields, const QString &name, qsizetype likely) {
            if (likely < fields.size() && fields[likely].first == name)
                return fields.begin() + likely;
            return std::find_if(fields.begin(), fields.end(),
                                [&](const auto &field) { return field.first == name; });
        };
        for (qsizetype i = 0; i < b.size(); ++i) {
            const auto *earlier = find(a, b[i].first, i);
            if (const Value old = earlier == a.end() ? Value() : earlier->second;
                old != b[i].second)
                report(b[i].first, old, b[i].second);
        }
        for (qsizetype i = 0; i < a.size(); ++i) {
            if (a[i].second != Value() && find(b, a[i].first, i) == b.end())
                report(a[i].first, a[i].second, Value());
        }
    }

    /// For a thing that there is one of, whose fields are the section's items.
    template<typename T>
    void compareItems(Section section, const T *before, const T *after)
    {
        compareFields(before, after, [&](const QString &item, const Value &a, const Value &b) {
            add(section, item, {}, a, b);
        });
    }

    template<typename T>
    void compareItem(Section section, const QString &item, const T *before, const T *after)
    {
        if (before && after && *before == *after)
            return;
        compareFields(before, after, [&](const QString &field, const Value &a, const Value &b) {
            add(section, item, field, a, b);
        });
    }

    template<typename T>
    void compareMaps(Section section, const QMap<QString, T> &before, const QMap<QString, T> &after)
    {
        for (auto it = after.begin(); it != after.end(); ++it) {
            const auto earlier = before.find(it.key());
            compareItem(section, it.key(), earlier == before.end() ? nullptr : &*earlier, &*it);
        }
        for (auto it = before.begin(); it != before.end(); ++it) {
            if (!after.contains(it.key()))
                compareItem<T>(section, it.key(), &*it, nullptr);
        }
    }

    void compareMeters(const QList<Meter> &before, const QList<Meter> &after)
    {
        for (qsizetype i = 0; i < after.size(); ++i) {
            const PlacedMeter now{&after.at(i), i};
            const Meter *earlier = findById(before, now.meter->id, i);
            const PlacedMeter then{earlier, earlier ? earlier - before.constData() : 0};
            compareItem(Section::Meters, now.meter->id, earlier ? &then : nullptr, &now);
        }
        for (qsizetype i = 0; i < before.size(); ++i) {
            if (const PlacedMeter then{&before.at(i), i}; !findById(after, then.meter->id, i))
                compareItem<PlacedMeter>(Section::Meters, then.meter->id, &then, nullptr);
        }
    }

    void compareAttributes(const Attributes &before, const Attributes &after)
    {
        if (before == after)
            return;
        for (const Attribute &now : after.list()) {
            const Attribute *then = before.find(now.name);
            if (!then || *then != now)
                add(Section::Attributes, now.name, {}, then ? then->value : Value(), now.value);
        }
        for (const Attribute &then : before.list()) {
            if (const Attribute *now = after.find(then.name); !now || now->name != then.name)
                add(Section::Attributes, then.name, {}, then.value, {});
        }
    }

    void compareBars(const QList<BarSpec> &before, const QList<BarSpec> &after)
    {
        const auto byId = [](const QList<BarSpec> &bars) {
            QMap<QString, BarSpec> map;
            for (const BarSpec &bar : bars)
                map.insert(bar.id, bar);
            return map;
        };
        if (before != after)
            compareMaps(Section::Bars, byId(before), byId(after));
    }

    QList<ValueChange> &m_changes;
    QString m_source;
    QString m_actor;
};

} // namespace

QString sectionName(Section section)
{
    static const QStringList names{u"source"_s, u"actor"_s, u"meter"_s, u"attribute"_s,
                                   u"effect"_s, u"bar"_s,   u"pet"_s};
    return names.at(int(section));
}

QString ValueKey::label() const
{
    const QString name = section == Section::Pet ? QString("pet "_L1 + item) : item;
    return field.isEmpty() ? name : name + u' ' + field;
}

QString valueText(const Value &value)
{
    return std::visit(Overloaded{[](std::monostate) { return QString(); },
                                 [](double number) { return numberText(number); },
                                 [](bool flag) { return flag ? u"true"_s : u"false"_s; },
                                 [](const QString &text) { return text; }},
                      value);
}

QList<ValueChange> valueChanges(const QList<Delta> &deltas)
{
    QList<ValueChange> changes;
    for (const Delta &delta : deltas) {
        Differ(changes, delta.id(), {}).compare(pointerTo(delta.before), pointerTo(delta.after));
        for (const ActorDelta &actor : delta.actors) {
            Differ differ(changes, delta.id(), actor.id());
            differ.compare(pointerTo(actor.before), pointerTo(actor.after));
            if (const int pulse = actor.pulse(); pulse != NoPulse && !delta.isRestored)
                differ.add(Section::Pet, PulseItem, {}, {}, double(pulse));
        }
    }
    return changes;
}

QList<ValueChange> valuesOf(const Source &source, const Actor &actor)
{
    QList<ValueChange> values;
    Differ(values, source.id, actor.id).compare(nullptr, &actor);
    return values;
}

QList<ValueChange> ownValuesOf(const Source &source)
{
    QList<ValueChange> values;
    Differ(values, source.id, {}).compare(nullptr, &source);
    return values;
}

QList<ValueChange> valuesOf(const State &state)
{
    QList<ValueChange> values;
    for (const Source &source : state.sources) {
        values.append(ownValuesOf(source));
        for (const Actor &actor : source.actors)
            values.append(valuesOf(source, actor));
    }
    return values;
}

} // namespace hud

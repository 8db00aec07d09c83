#include "values.h"

#include "text.h"
#include "valuefields.h"

#include <QMap>
#include <QSet>

namespace hud {
namespace {

/// Compares the two sides of one source or actor, section by section.
class Differ
{
public:
    Differ(QList<ValueChange> &changes, const QString &source, const QString &actor)
        : m_changes(changes)
        , m_source(source)
        , m_actor(actor)
    {
    }

    void compare(const Source *before, const Source *after)
    {
        static const Source none;
        if (!before || !after || !haveSameFields(*before, *after))
            compareItems(Section::Source, before, after);
        compareBars((before ? *before : none).bars, (after ? *after : none).bars);
        compare(before ? pointerTo(before->match) : nullptr,
                after ? pointerTo(after->match) : nullptr);
    }

    void compare(const Match *before, const Match *after)
    {
        if (before && after ? *before == *after : before == after)
            return;
        static const Match none;
        const Match &a = before ? *before : none;
        const Match &b = after ? *after : none;
        compareItems(Section::Match, before, after);
        compareAttributes(Section::MatchAttributes, a.attributes, b.attributes);
        compareLists(Section::Teams, a.teams, b.teams);
        compareLists(Section::Timers, a.timers, b.timers);
    }

    void compare(const Actor *before, const Actor *after)
    {
        static const Actor none;
        const Actor &a = before ? *before : none;
        const Actor &b = after ? *after : none;
        if (!before || !after || !a.ActorFacts::operator==(b))
            compareItems(Section::Actor, before, after);
        compareMeters(a.meters, b.meters);
        if (a.scripted.isEmpty() && b.scripted.isEmpty())
            compareAttributes(Section::Attributes, a.attributes, b.attributes);
        else
            compareAttributes(Section::Attributes, withScripts(a).attributes,
                              withScripts(b).attributes);
        compareEffects(a.effects, b.effects);
        compareBars(a.bars, b.bars);
        compareLists(Section::Slots, a.slots, b.slots);
        if (a.pet != b.pet)
            compareItems(Section::Pet, pointerTo(a.pet), pointerTo(b.pet));
    }

    void add(Section section, const QString &item, const QString &field, Value before, Value after)
    {
        m_changes.append(
            {{m_source, m_actor, section, item, field}, std::move(before), std::move(after)});
    }

private:
    void compareEffects(const QList<Effect> &before, const QList<Effect> &after)
    {
        const QSet<QString> changed = touchedTags(before, after, std::equal_to());
        const auto byFirstTag = [&](const QList<Effect> &effects) {
            QMap<QString, QList<Effect>> groups;
            for (const Effect &effect : effects) {
                if (changed.contains(effect.firstTag()))
                    groups[effect.firstTag()].append(effect);
            }
            return groups;
        };
        if (!changed.isEmpty())
            compareMaps(Section::Effects, byFirstTag(before), byFirstTag(after));
    }

    template<typename T, typename Report>
    static void compareFields(const T *before, const T *after, Report report)
    {
        const Fields a = before ? fieldsOf(*before) : Fields();
        const Fields b = after ? fieldsOf(*after) : Fields();
        const Value absent;
        const auto find = [](const Fields &fields, const QString &name, qsizetype likely) {
            if (likely < fields.size() && fields[likely].first == name)
                return fields.begin() + likely;
            return std::find_if(fields.begin(), fields.end(),
                                [&](const auto &field) { return field.first == name; });
        };
        for (qsizetype i = 0; i < b.size(); ++i) {
            const auto *earlier = find(a, b[i].first, i);
            if (const Value &old = earlier == a.end() ? absent : earlier->second;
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
        if (before.isSharedWith(after))
            return;
        for (qsizetype i = 0; i < after.size(); ++i) {
            const PlacedMeter now{&after.at(i), i};
            const Meter *earlier = findById(before, now.meter->id, i);
            const PlacedMeter then{earlier, earlier ? earlier - before.constData() : 0};
            if (!earlier || !differOnlyInFill(then, now))
                compareItem(Section::Meters, now.meter->id, earlier ? &then : nullptr, &now);
            else if (earlier->value() != now.meter->value())
                add(Section::Meters, now.meter->id, {}, *earlier->value(), *now.meter->value());
        }
        for (qsizetype i = 0; i < before.size(); ++i) {
            if (const PlacedMeter then{&before.at(i), i}; !findById(after, then.meter->id, i))
                compareItem<PlacedMeter>(Section::Meters, then.meter->id, &then, nullptr);
        }
    }

    template<typename T>
    void compareLists(Section section, const QList<T> &before, const QList<T> &after)
    {
        if (before == after)
            return;
        for (qsizetype i = 0; i < after.size(); ++i)
            compareItem(section, after.at(i).id, findById(before, after.at(i).id, i), &after.at(i));
        for (qsizetype i = 0; i < before.size(); ++i) {
            if (!findById(after, before.at(i).id, i))
                compareItem<T>(section, before.at(i).id, &before.at(i), nullptr);
        }
    }

    /// Absent too under another spelling, which is another value.
    static Value valueIn(const Attributes &attributes, const QString &name)
    {
        if (const Attribute *number = attributes.find(name))
            return number->name == name ? Value(number->value) : Value();
        const TextAttribute *text = attributes.findText(name);
        return text && text->name == name ? Value(text->value) : Value();
    }

    void compareAttributes(Section section, const Attributes &before, const Attributes &after)
    {
        if (before == after)
            return;
        const auto compareKind = [&](const auto &earlier, const auto &later) {
            const auto isSameName = [](const auto &x, const auto &y) { return x.name == y.name; };
            if (std::equal(earlier.begin(), earlier.end(), later.begin(), later.end(),
                           isSameName)) {
                for (qsizetype i = 0; i < later.size(); ++i) {
                    if (earlier.at(i).value != later.at(i).value)
                        add(section, later.at(i).name, {}, earlier.at(i).value, later.at(i).value);
                }
                return;
            }
            for (const auto &now : later) {
                if (Value then = valueIn(before, now.name); then != Value(now.value))
                    add(section, now.name, {}, std::move(then), now.value);
            }
            for (const auto &then : earlier) {
                if (valueIn(after, then.name) == Value())
                    add(section, then.name, {}, then.value, {});
            }
        };
        compareKind(before.list(), after.list());
        compareKind(before.texts(), after.texts());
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
    const QString &m_source;
    const QString &m_actor;
};

} // namespace

QString sectionName(Section section)
{
    static const QStringList names{
        u"source"_s, u"actor"_s, u"meter"_s, u"attribute"_s, u"effect"_s,
        u"bar"_s,    u"pet"_s,   u"slot"_s,  u"match"_s,     u"match attribute"_s,
        u"team"_s,   u"timer"_s, u"event"_s, u"clock"_s};
    return names.at(int(section));
}

QString ValueKey::label() const
{
    const QString name = section == Section::Pet ? QString("pet "_L1 + item) : item;
    return field.isEmpty() ? name : name + u' ' + field;
}

QString ValueKey::name() const
{
    if (section == Section::Attributes || section == Section::Pet)
        return label();
    return sectionName(section) + u' ' + label();
}

QString valueText(const Value &value)
{
    return std::visit(Overloaded{[](std::monostate) { return QString(); },
                                 [](double number) { return numberText(number); },
                                 [](bool flag) { return flag ? u"true"_s : u"false"_s; },
                                 [](const QString &text) { return text; }},
                      value);
}

QString shownText(const Value &value)
{
    return value == Value() ? u"∅"_s : oneLine(valueText(value));
}

QList<ValueChange> valueChanges(const QList<Delta> &deltas)
{
    constexpr qsizetype UsualCount = 4;
    QList<ValueChange> changes;
    changes.reserve(UsualCount);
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

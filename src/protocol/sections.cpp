#include "sections.h"

#include "uniqueids.h"

#include <array>

namespace hud {
namespace {

Paint readPaint(const Field &color, QList<Complaint> &unknownNames)
{
    Paint paint;
    const QString role = color.textOrEmpty().toLower();
    if (!color.is(JsonNode::Text) || role.startsWith(u'#'))
        paint.color = readColor(color);
    else if (colorRoles().contains(role))
        paint.role = role;
    else if (!role.isEmpty())
        unknownNames.append(color.complaint(u"unknown colour role %1"_s.arg(color.quoted())));
    return paint;
}

Segment readSegment(const Field &segment)
{
    return {segment["value"_L1].number(), readColor(segment["color"_L1])};
}

QString readRequiredText(const Field &field)
{
    QString text = readText(field.required());
    if (text.isEmpty())
        field.expected(u"a string that is not empty"_s);
    return text;
}

std::optional<Hash> readHash(const Field &field)
{
    if (field.is(JsonNode::Number)) {
        const qint64 value =
            *field.whole(std::numeric_limits<qint32>::min(), std::numeric_limits<quint32>::max());
        return Hash{quint32(value), {}};
    }
    if (field.hasValue() && !field.is(JsonNode::Text))
        field.expected(u"a string or a whole number"_s);
    const std::optional<QString> text = field.text();
    return text ? std::optional(Hash::of(*text)) : std::nullopt;
}

QJsonValue writeHash(const Hash &hash)
{
    return hash.text.isEmpty() ? QJsonValue(qint64(hash.value)) : QJsonValue(hash.text);
}

} // namespace

std::optional<Rgba> readColor(const Field &color)
{
    if (!color.hasValue())
        return {};
    if (!color.is(JsonNode::Object)) {
        const std::optional<Rgba> parsed = Rgba::parse(color.textOrEmpty());
        if (!parsed)
            color.expected(u"a colour as #rrggbb, #rrggbbaa or {r,g,b,a}"_s);
        return parsed;
    }
    const auto read = [](const Field &field) {
        const double value = field.number().value_or(1);
        if (value < 0 || value > 255)
            field.expected(u"a number from 0 to 255"_s);
        return value;
    };
    const std::array rgb{read(color["r"_L1].required()), read(color["g"_L1].required()),
                         read(color["b"_L1].required())};
    const double alpha = read(color["a"_L1]);
    // Most engines count from 0 to 1, and CSS does so for alpha alone.
    const auto isFraction = [](double value) { return value != std::trunc(value); };
    const bool countsToOne = std::max({rgb[0], rgb[1], rgb[2]}) <= 1
                             && (alpha <= 1 || std::any_of(rgb.begin(), rgb.end(), isFraction));
    const auto byte = [](double value, bool isShare) {
        return quint8(std::lround(isShare ? value * 255 : value));
    };
    return Rgba{byte(rgb[0], countsToOne), byte(rgb[1], countsToOne), byte(rgb[2], countsToOne),
                byte(alpha, alpha <= 1)};
}

QString readText(const Field &field, const QString &fallback)
{
    QString text = field.text().value_or(QString());
    if (text.isEmpty())
        return fallback;
    return text;
}

QStringList readTexts(const Field &list)
{
    QStringList texts;
    texts.reserve(list.size());
    list.forEachItem(Field::NoLimit, [&](const Field &item) {
        if (!item.is(JsonNode::Text))
            item.expected(u"a string"_s);
        texts.append(item.textOrEmpty());
    });
    return texts;
}

QList<Meter> readMeters(const Field &list)
{
    QList<Meter> meters;
    meters.reserve(std::min(list.size(), limits::Meters));
    UniqueIds ids;
    list.forEachItem(limits::Meters, [&](const Field &item) {
        if (!item.hasValue())
            return;
        Meter &meter = meters.emplaceBack();
        meter.id = ids.read(item["id"_L1]);
        meter.res = readText(item["res"_L1]);
        meter.name = readText(item["name"_L1]);

        const Segment shorthand = readSegment(item);
        item["segments"_L1].forEachItem(limits::Segments, [&](const Field &segment) {
            if (segment.hasValue())
                meter.segments.append(readSegment(segment));
        });
        if (meter.segments.isEmpty() && shorthand != Segment())
            meter.segments = {shorthand};
    });
    ids.nameTheRest<Qt::CaseSensitive>(meters, &Meter::res);
    if (meters.size() < list.size())
        meters.squeeze(); // Empty slots have no weight, so they must take no room.
    return meters;
}

QJsonArray writeMeters(const QList<Meter> &meters)
{
    const auto writeSegment = [](const Segment &segment) {
        QJsonObject json;
        writeIfSet(json, "value"_L1, segment.value);
        if (segment.color)
            json["color"_L1] = segment.color->text();
        return json;
    };
    return writeList(meters, [&](const Meter &meter) {
        QJsonObject json{{u"id"_s, meter.id},
                         {u"segments"_s, writeList(meter.segments, writeSegment)}};
        writeIfSet(json, "res"_L1, meter.res);
        writeIfSet(json, "name"_L1, meter.name);
        return json;
    });
}

SentTiming readTiming(const Field &item)
{
    return {item["start"_L1].seconds(), item["duration"_L1].seconds(),
            item["remaining"_L1].seconds(), item["fraction"_L1].number()};
}

void writeTiming(QJsonObject &item, const SentTiming &timing)
{
    writeIfSet(item, "start"_L1, timing.start);
    writeIfSet(item, "duration"_L1, timing.duration);
    writeIfSet(item, "remaining"_L1, timing.remaining);
    writeIfSet(item, "fraction"_L1, timing.fraction);
}

QList<Effect> readEffects(const Field &list)
{
    QList<Effect> effects;
    effects.reserve(std::min(list.size(), limits::Effects));
    UniqueIds ids;
    list.forEachItem(limits::Effects, [&](const Field &item) {
        Effect &effect = effects.emplaceBack();
        effect.id = ids.read(item["id"_L1]);
        effect.tags = readTexts(item["tags"_L1].required());
        effect.stacks = item["stacks"_L1].integer().value_or(1);
        effect.inhibited = item["inhibited"_L1].boolean().value_or(false);
        effect.sent = readTiming(item);
    });
    ids.nameTheRest<Qt::CaseInsensitive>(effects, &Effect::firstTag);
    return effects;
}

QJsonObject writeEffect(const Effect &effect)
{
    QJsonObject json{{u"id"_s, effect.id}, {u"tags"_s, QJsonArray::fromStringList(effect.tags)}};
    if (effect.stacks != 1)
        json["stacks"_L1] = effect.stacks;
    if (effect.inhibited)
        json["inhibited"_L1] = true;
    writeTiming(json, effect.sent);
    return json;
}

QList<EffectUi> readEffectUi(const Field &list, Remarks &remarks)
{
    QList<EffectUi> entries;
    list.forEachItem(limits::EffectEntries, [&](const Field &item) {
        EffectUi &entry = entries.emplaceBack();
        entry.tag = readRequiredText(item["tag"_L1]);
        entry.name = readText(item["name"_L1], lastPart(entry.tag));
        entry.description = readText(item["description"_L1]);
        entry.icon = readText(item["icon"_L1]);
        entry.priority = item["priority"_L1].number().value_or(0);
        entry.showStacks = item["showStacks"_L1].boolean().value_or(true);
        entry.showRemaining = item["showRemaining"_L1].boolean().value_or(true);
        entry.showElapsed = item["showElapsed"_L1].boolean().value_or(false);
        readIfItFits(item["timeStyle"_L1], remarks, [&](const Field &style) {
            if (style.hasValue())
                entry.timeStyle = TimeStyle(*style.choice(timeStyleNames()));
        });

        const Field kind = item["kind"_L1];
        if (const auto known = parseKind(readText(kind, u"neutral"_s)))
            entry.kind = *known;
        else
            remarks.unknownNames.append(kind.complaint(u"unknown kind %1"_s.arg(kind.quoted())));
    });
    return entries;
}

QJsonObject writeEffectUi(const EffectUi &entry)
{
    QJsonObject json{{u"tag"_s, entry.tag}, {u"name"_s, entry.name}};
    writeIfSet(json, "description"_L1, entry.description);
    writeIfSet(json, "icon"_L1, entry.icon);
    if (entry.kind != EffectKind::Neutral)
        json["kind"_L1] = kindName(entry.kind);
    if (entry.priority != 0)
        json["priority"_L1] = entry.priority;
    if (!entry.showStacks)
        json["showStacks"_L1] = false;
    if (!entry.showRemaining)
        json["showRemaining"_L1] = false;
    if (entry.showElapsed)
        json["showElapsed"_L1] = true;
    if (entry.timeStyle)
        json["timeStyle"_L1] = timeStyleNames().at(int(*entry.timeStyle));
    return json;
}

BarSpec readBar(const Field &bar, QList<Complaint> &unknownNames)
{
    BarSpec spec;
    spec.attribute = readRequiredText(bar["attribute"_L1]);
    spec.id = bar["id"_L1].id().value_or(QString());
    if (spec.id.isEmpty())
        spec.id = spec.attribute;
    const Field max = bar["max"_L1];
    if (max.isNumeric())
        spec.maxValue = max.number();
    else if (max.hasValue() && !max.is(JsonNode::Text))
        max.expected(u"an attribute's name or a number"_s);
    else
        spec.maxAttribute = readText(max);
    spec.name = readText(bar["name"_L1], lastPart(spec.attribute));
    spec.icon = readText(bar["icon"_L1]);
    spec.paint = readPaint(bar["color"_L1], unknownNames);
    spec.priority = bar["priority"_L1].number().value_or(0);
    spec.hideWithoutAttribute = bar["hideWithoutAttribute"_L1].boolean().value_or(true);
    return spec;
}

QList<BarSpec> readBars(const Field &list, QList<Complaint> &unknownNames)
{
    QList<BarSpec> bars;
    UniqueIds ids;
    list.forEachItem(limits::Bars, [&](const Field &item) {
        bars.append(readBar(item, unknownNames));
        ids.claim(item["id"_L1], bars.constLast().id.toCaseFolded());
    });
    return bars;
}

QJsonObject writeBar(const BarSpec &bar)
{
    QJsonObject json{{u"id"_s, bar.id},
                     {u"attribute"_s, bar.attribute},
                     {u"name"_s, bar.name},
                     {u"color"_s, bar.paint.text()}};
    writeIfSet(json, "max"_L1, bar.maxAttribute);
    writeIfSet(json, "max"_L1, bar.maxValue);
    writeIfSet(json, "icon"_L1, bar.icon);
    if (bar.priority != 0)
        json["priority"_L1] = bar.priority;
    if (!bar.hideWithoutAttribute)
        json["hideWithoutAttribute"_L1] = false;
    return json;
}

PetUpdate readPet(const Field &pet, QList<Complaint> &unknownNames)
{
    PetUpdate update;
    update.id = pet["id"_L1].id();
    update.name = pet["name"_L1].text();
    update.percent = pet["percent"_L1].number();
    update.maxHealth = pet["maxHealth"_L1].number();
    update.bonusPercent = pet["bonusPercent"_L1].number();
    update.maxBonus = pet["maxBonus"_L1].number();
    update.status = pet["status"_L1].integer();
    update.symbol = readHash(pet["symbol"_L1]);
    update.symbol2 = readHash(pet["symbol2"_L1]);
    update.skin = readHash(pet["skin"_L1]);
    update.pulse = pet["pulse"_L1].integer();
    update.overtime = pet["overtime"_L1].boolean();

    if (const Field conditions = pet["conditions"_L1]; conditions.isSent()) {
        update.conditions = readTexts(conditions);
        conditions.forEachItem(Field::NoLimit, [&](const Field &item) {
            if (!isPetCondition(item.textOrEmpty()))
                unknownNames.append(item.complaint(u"unknown condition %1"_s.arg(item.quoted())));
        });
    }
    return update;
}

QJsonObject writePet(const Pet &pet)
{
    QJsonObject json{{u"percent"_s, pet.percent},           {u"maxHealth"_s, pet.maxHealth},
                     {u"bonusPercent"_s, pet.bonusPercent}, {u"maxBonus"_s, pet.maxBonus},
                     {u"symbol"_s, writeHash(pet.symbol)},  {u"symbol2"_s, writeHash(pet.symbol2)},
                     {u"skin"_s, writeHash(pet.skin)}};
    writeIfSet(json, "id"_L1, pet.id);
    writeIfSet(json, "name"_L1, pet.name);
    if (pet.conditions)
        json["conditions"_L1] = QJsonArray::fromStringList(*pet.conditions);
    else
        json["status"_L1] = pet.sentStatus;
    return json;
}

void writeIfSet(QJsonObject &object, QLatin1StringView key, const std::optional<double> &value)
{
    if (value)
        object[key] = *value;
}

void writeIfSet(QJsonObject &object, QLatin1StringView key, const QString &text)
{
    if (!text.isEmpty())
        object[key] = text;
}

} // namespace hud

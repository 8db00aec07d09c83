#include "haven.h"

#include <QTime>

#include <array>

namespace hud::haven {
namespace {

struct BuffLook
{
    QLatin1StringView word; ///< Part of a resource's name.
    QLatin1StringView icon;
    bool isDebuff = false;
};

/// The client knows no kinds of buff, so only those that cannot be anything else are debuffs.
constexpr std::array BuffLooks{
    BuffLook{"offbalance"_L1, "boot"_L1, true},
    BuffLook{"dizzy"_L1, "stun"_L1, true},
    BuffLook{"reeling"_L1, "shield-broken"_L1, true},
    BuffLook{"cornered"_L1, "target"_L1, true},
    BuffLook{"poison"_L1, "poison"_L1, true},
    BuffLook{"swim"_L1, "drop"_L1},
    BuffLook{"tracking"_L1, "paw"_L1},
    BuffLook{"crime"_L1, "skull"_L1},
    BuffLook{"visitor"_L1, "flag"_L1},
};

QJsonArray foodBars()
{
    return {barSpec(u"Fep"_s, u"Food points"_s, u"food"_s, u"accent"_s, u"MaxFep"_s),
            barSpec(u"Hunger"_s, u"Hunger ‰"_s, u"food"_s, u"warning"_s),
            barSpec(u"FoodEfficacy"_s, u"Food efficacy %"_s, u"leaf"_s, u"positive"_s)};
}

/// `false` removes what an earlier row gave.
QJsonObject foodAttributes(const QJsonObject &food)
{
    const auto number = [&](QLatin1StringView field) {
        return food[field].isDouble() ? food[field] : QJsonValue(false);
    };
    const auto inUnitsOf = [&](QLatin1StringView field, double whole) {
        return food[field].isDouble() ? QJsonValue(std::round(food[field].toDouble() * whole))
                                      : QJsonValue(false);
    };
    return {{u"Fep"_s, number("fep"_L1)},
            {u"MaxFep"_s, number("cap"_L1)},
            {u"Hunger"_s, inUnitsOf("hunger"_L1, 1000)},
            {u"FoodEfficacy"_s, inUnitsOf("efficacy"_L1, 100)}};
}

QString tagFor(QString path)
{
    return "Haven."_L1 + path.replace(u'/', u'.');
}

QJsonObject buffEntry(const QString &res, const QString &name)
{
    QJsonObject entry{{u"tag"_s, tagFor(res)}};
    if (!name.isEmpty())
        entry["name"_L1] = name;
    const QString last = lastPart(res, u'/');
    const auto *look = std::find_if(BuffLooks.begin(), BuffLooks.end(),
                                    [&](const BuffLook &it) { return last.contains(it.word); });
    if (look != BuffLooks.end())
        entry["icon"_L1] = look->icon;
    if (look != BuffLooks.end() && look->isDebuff) {
        entry["kind"_L1] = u"debuff"_s;
        entry["priority"_L1] = 1;
    }
    return entry;
}

/// `false` removes what an earlier row gave.
QJsonObject worldAttributes(const QJsonObject &world)
{
    constexpr int MinutesPerDay = 24 * 60;
    const int minutes = world["minutes"_L1].toInt(-1);
    const QString season = world["season"_L1].toString();
    const QJsonValue night = world["night"_L1];
    return {{u"Season"_s, textOrCleared(season.left(1).toUpper() + season.mid(1))},
            {u"TimeOfDay"_s, night.isBool() ? QJsonValue(night.toBool() ? u"Night"_s : u"Day"_s)
                                            : QJsonValue(false)},
            {u"Time"_s, textOrCleared(minutes >= 0 && minutes < MinutesPerDay
                                          ? QTime(minutes / 60, minutes % 60).toString(u"HH:mm")
                                          : QString())}};
}

QJsonArray slotsOf(const QJsonArray &actions)
{
    QJsonArray list;
    for (const auto &value : actions) {
        const QJsonObject action = value.toObject();
        const QString name =
            action["name"_L1].toString(lastPart(action["res"_L1].toString(), u'/'));
        if (name.isEmpty())
            continue; // Still loading.
        QJsonObject slot{{u"id"_s, u"action%1"_s.arg(action["index"_L1].toInt())},
                         {u"kind"_s, u"ability"_s},
                         {u"name"_s, name}};
        if (action["cooldown"_L1].toDouble() > 0)
            slot["fraction"_L1] = action["cooldown"_L1];
        list.append(slot);
    }
    return list;
}

/// Characters of different worlds may share a name.
QString unusedId(const QString &name, const QStringList &ids)
{
    QString id = name;
    for (int number = 2; id.isEmpty() || ids.contains(id); ++number)
        id = u"%1 %2"_s.arg(name, QString::number(number));
    return id;
}

} // namespace
} // namespace hud::haven

namespace hud {

QJsonArray HavenAdapter::translate(const QJsonArray &characters)
{
    QStringList ids;
    QJsonValue focus = false;
    QList<QJsonObject> actors;
    QJsonObject world;
    for (const auto &value : characters) {
        const QJsonObject character = value.toObject();
        const QString id = haven::unusedId(character["name"_L1].toString(), ids);
        ids.append(id);
        // Each client has one on its screen.
        const bool takesFocus = character["current"_L1].toBool() && !focus.isString();
        if (takesFocus)
            focus = id;
        if (takesFocus || world.isEmpty())
            world = character["world"_L1].toObject();
        actors.append(describe(id, character));
    }

    QList<QJsonObject> messages;
    QJsonObject hello;
    if (!std::exchange(m_hasGreeted, true))
        hello = {{u"protocol"_s, 1},
                 {u"name"_s, u"Haven & Hearth"_s},
                 {u"heartbeat"_s, toSeconds(Heartbeat)},
                 {u"bars"_s, haven::foodBars()}};
    QJsonArray entries;
    for (const QString &tag : std::exchange(m_changedTags, {}))
        entries.append(m_entries.value(tag));
    if (!entries.isEmpty())
        hello["effectUi"_L1] = entries;
    if (!hello.isEmpty()) {
        hello["type"_L1] = u"hello"_s;
        messages.append(hello);
    }
    messages.append(m_differ.changesTo(actors, focus));
    if (std::exchange(m_world, world) != world)
        messages.append(
            {{u"type"_s, u"match"_s}, {u"attributes"_s, haven::worldAttributes(world)}});
    if (messages.isEmpty())
        messages.append({{u"type"_s, u"ping"_s}});

    QJsonArray all;
    for (QJsonObject &message : messages) {
        message["source"_L1] = Source;
        all.append(message);
    }
    return all;
}

QJsonObject HavenAdapter::describe(const QString &id, const QJsonObject &character)
{
    return {{u"actor"_s, id},
            {u"name"_s, character["name"_L1]},
            {u"meters"_s, character["meters"_L1].toArray()},
            {u"attributes"_s, haven::foodAttributes(character["food"_L1].toObject())},
            {u"effects"_s, effectsOf(character)},
            {u"slots"_s, haven::slotsOf(character["actions"_L1].toArray())}};
}

QJsonArray HavenAdapter::effectsOf(const QJsonObject &character)
{
    QJsonArray effects;
    const QJsonArray buffs = character["buffs"_L1].toArray();
    for (const auto &value : buffs) {
        const QJsonObject buff = value.toObject();
        const QString res = buff["res"_L1].toString();
        if (res.isEmpty())
            continue; // Still loading.
        const QJsonObject entry = haven::buffEntry(res, buff["name"_L1].toString());
        // A second buff of a kind starts nameless too, and must not take the name away.
        if (entry.contains("name"_L1) || !m_entries.contains(entry["tag"_L1].toString()))
            declare(entry);
        effects.append(QJsonObject{
            {u"id"_s, buff["id"_L1]},
            {u"tags"_s, QJsonArray{entry["tag"_L1]}},
            {u"stacks"_s, buff["number"_L1]},
            {u"fraction"_s, buff[buff.contains("duration"_L1) ? "duration"_L1 : "amount"_L1]}});
    }
    if (const QString label = character["food"_L1]["label"_L1].toString(); !label.isEmpty()) {
        const QString tag = haven::tagFor("Hunger/"_L1 + label);
        declare({{u"tag"_s, tag}, {u"name"_s, label}, {u"icon"_s, u"food"_s}, {u"priority"_s, -1}});
        effects.append(QJsonObject{{u"tags"_s, QJsonArray{tag}}});
    }
    return effects;
}

void HavenAdapter::declare(const QJsonObject &entry)
{
    const QString tag = entry["tag"_L1].toString();
    if (std::exchange(m_entries[tag], entry) != entry && !m_changedTags.contains(tag))
        m_changedTags.append(tag);
}

} // namespace hud

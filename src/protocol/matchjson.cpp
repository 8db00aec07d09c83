#include "matchjson.h"

#include "attributejson.h"
#include "sections.h"
#include "uniqueids.h"

namespace hud {

namespace {

/// `false` is as good as none, since these stand in lists that are sent whole.
std::optional<double> readAmount(const Field &field)
{
    return field.isCleared() ? std::nullopt : field.number();
}

/// A list of things that each have an id, a name and an icon. `readRest` reads the other fields.
template<typename T, typename ReadRest>
QList<T> readPictured(const Field &list, qsizetype limit, ReadRest readRest)
{
    QList<T> items;
    UniqueIds ids;
    list.forEachItem(limit, [&](const Field &field) {
        if (!field.hasValue())
            return;
        T &item = items.emplaceBack();
        item.id = field["id"_L1].name();
        ids.claim(field["id"_L1], item.id);
        item.name = readText(field["name"_L1]);
        item.icon = readText(field["icon"_L1]);
        readRest(field, item);
    });
    return items;
}

QJsonObject writePictured(const auto &item)
{
    QJsonObject json{{u"id"_s, item.id}};
    writeIfSet(json, "name"_L1, item.name);
    writeIfSet(json, "icon"_L1, item.icon);
    return json;
}

AttributeUpdate readMatchAttributes(const Field &attributes)
{
    AttributeUpdate update = readAttributes(attributes);
    if (const qsizetype count = update.valueCount(); count > limits::MatchAttributes)
        attributes.refuse(overLimit(count, limits::MatchAttributes, u"attributes"_s));
    return update;
}

void readTeam(const Field &field, Team &team)
{
    team.score = readAmount(field["score"_L1]);
    team.color = readColor(field["color"_L1]);
    mergeAttributes(team.attributes, readMatchAttributes(field["attributes"_L1]));
}

} // namespace

QList<Slot> readSlots(const Field &list)
{
    return readPictured<Slot>(list, limits::Slots, [](const Field &field, Slot &slot) {
        slot.kind = Slot::Kind(field["kind"_L1].choice(slotKindNames()).value_or(Slot::Ability));
        slot.level = readAmount(field["level"_L1]);
        slot.charges = readAmount(field["charges"_L1]);
        slot.ultimate = field["ultimate"_L1].boolean().value_or(false);
        slot.usable = field["usable"_L1].boolean().value_or(true);
        slot.active = field["active"_L1].boolean().value_or(false);
        slot.sent = readTiming(field);
    });
}

QJsonObject writeSlot(const Slot &slot)
{
    QJsonObject json = writePictured(slot);
    json["kind"_L1] = slotKindNames().at(slot.kind);
    writeIfSet(json, "level"_L1, slot.level);
    writeIfSet(json, "charges"_L1, slot.charges);
    if (slot.ultimate)
        json["ultimate"_L1] = true;
    if (!slot.usable)
        json["usable"_L1] = false;
    if (slot.active)
        json["active"_L1] = true;
    writeTiming(json, slot.sent);
    return json;
}

std::optional<MatchUpdate> readMatch(const Field &root, Remarks &remarks)
{
    MatchUpdate update;
    bool isMatch = false;
    const auto take = [&](QLatin1StringView key, auto read) {
        isMatch = readIfItFits(root[key], remarks, read) || isMatch;
    };
    take("phase"_L1, [&](const Field &it) {
        update.phase.emplace(it.isCleared() ? std::nullopt
                                            : std::optional(Phase(*it.choice(phaseNames()))));
    });
    take("clock"_L1, [&](const Field &it) {
        update.clock.emplace(it.isCleared() ? std::nullopt : it.seconds());
    });
    take("clockRate"_L1, [&](const Field &it) { update.clockRate = int(*it.whole(-1, 1)); });
    take("winner"_L1, [&](const Field &it) { update.winner = it.id(); });
    take("attributes"_L1, [&](const Field &it) { update.attributes = readMatchAttributes(it); });
    take("teams"_L1,
         [&](const Field &it) { update.teams = readPictured<Team>(it, limits::Teams, readTeam); });
    take("timers"_L1, [&](const Field &it) {
        update.timers =
            readPictured<Timer>(it, limits::Timers, [](const Field &field, Timer &timer) {
                timer.sent = readTiming(field);
                if (const Field style = field["timeStyle"_L1]; style.hasValue())
                    timer.timeStyle = TimeStyle(*style.choice(timeStyleNames()));
            });
    });
    return isMatch ? std::optional(update) : std::nullopt;
}

QJsonObject writeTeam(const Team &team)
{
    QJsonObject json = writePictured(team);
    writeIfSet(json, "score"_L1, team.score);
    if (team.color)
        json["color"_L1] = team.color->text();
    return json;
}

QJsonObject writeTimer(const Timer &timer)
{
    QJsonObject json = writePictured(timer);
    writeTiming(json, timer.sent);
    if (timer.timeStyle)
        json["timeStyle"_L1] = timeStyleNames().at(int(*timer.timeStyle));
    return json;
}

std::optional<GameEvent> readEvent(const Field &root, Remarks &remarks)
{
    GameEvent event;
    readIfItFits(root["kind"_L1], remarks, [&](const Field &it) { event.kind = readText(it); });
    if (event.kind.isEmpty())
        return {};
    readIfItFits(root["actor"_L1], remarks, [&](const Field &it) { event.actor = *it.id(); });
    readIfItFits(root["by"_L1], remarks, [&](const Field &it) { event.by = *it.id(); });
    readIfItFits(root["ability"_L1], remarks, [&](const Field &it) { event.ability = *it.id(); });
    readIfItFits(root["text"_L1], remarks, [&](const Field &it) { event.text = readText(it); });
    readIfItFits(root["amount"_L1], remarks,
                 [&](const Field &it) { event.amount = readAmount(it); });
    return event;
}

QJsonObject writeEvent(const GameEvent &event)
{
    QJsonObject json{{u"kind"_s, event.kind}};
    writeIfSet(json, "actor"_L1, event.actor);
    writeIfSet(json, "by"_L1, event.by);
    writeIfSet(json, "ability"_L1, event.ability);
    writeIfSet(json, "text"_L1, event.text);
    writeIfSet(json, "amount"_L1, event.amount);
    return json;
}

} // namespace hud

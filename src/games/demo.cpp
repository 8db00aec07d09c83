#include "demo.h"

#include "protocol/json.h"

#include <QFile>
#include <QJsonDocument>

namespace hud {
namespace {

constexpr double TickSeconds = std::chrono::duration<double>(DemoFight::Tick).count();
constexpr double PullSeconds = 2;
constexpr double VictorySeconds = 50;

/// The cast, the greeting and the beats of the fight.
const QJsonObject &script()
{
    static const QJsonObject loaded = [] {
        QFile file(u":/demo/fight.json"_s);
        return file.open(QIODevice::ReadOnly) ? jsonObject(file.readAll()) : QJsonObject();
    }();
    return loaded;
}

double roundedFill(double value)
{
    return std::round(clampFraction(value) * 1000) / 1000;
}

QJsonObject meter(const QString &id, const QString &res, double value)
{
    return {{u"id"_s, id}, {u"res"_s, res}, {u"value"_s, roundedFill(value)}};
}

} // namespace

int DemoFight::Fighter::stacksOf(const QString &tag) const
{
    int stacks = 0;
    for (const Aura &aura : auras)
        stacks += aura.tag.startsWith(tag) ? aura.stacks : 0;
    return stacks;
}

QByteArray DemoFight::next()
{
    QJsonArray messages{
        QJsonObject{{u"type"_s, u"ping"_s}, {u"source"_s, Source}, {u"t"_s, gameTime()}}};
    const bool isFirst = m_tick % TicksPerFight == 0;
    if (isFirst)
        begin(messages);
    playBeats(messages);
    // After the beat that begins a match, which has none of the last one's teams.
    if (isFirst)
        messages.append(describeTeams());
    for (Fighter &fighter : m_fighters) {
        fight(fighter);
        if (const QJsonObject update = describe(fighter);
            std::exchange(fighter.said, update) != update)
            messages.append(update);
    }
    ++m_tick;
    return QJsonDocument(messages).toJson(QJsonDocument::Compact);
}

void DemoFight::begin(QJsonArray &messages)
{
    messages.append(script()["hello"_L1]);
    m_fighters.clear();
    m_kills.clear();
    const QJsonArray cast = script()["cast"_L1].toArray();
    for (const auto &value : cast) {
        const QJsonObject member = value.toObject();
        const double health = member["health"_L1].toDouble();
        const double mana = member["mana"_L1].toDouble();
        const QJsonObject update = member["update"_L1].toObject();
        m_fighters.append({update["actor"_L1].toString(),
                           health,
                           mana,
                           health,
                           mana,
                           {},
                           {},
                           update["team"_L1].toString(),
                           update["slots"_L1].toArray()});
        messages.append(update);
    }
}

void DemoFight::playBeats(QJsonArray &messages)
{
    const QJsonArray beats = script()["beats"_L1].toArray();
    for (const auto &value : beats) {
        const QJsonObject beat = value.toObject();
        if (beat["at"_L1].toDouble() != fightTime())
            continue;
        if (beat.contains("mark"_L1))
            messages.append(QJsonObject{{u"type"_s, u"mark"_s}, {u"text"_s, beat["mark"_L1]}});
        if (beat.contains("send"_L1))
            messages.append(beat["send"_L1]);
        const QString ability =
            beat.contains("slot"_L1) ? useSlot(beat, messages) : beat["ability"_L1].toString();
        const QStringList targets = beat["on"_L1].toString().split(u' ');
        for (Fighter &fighter : m_fighters) {
            if (!targets.contains(fighter.id))
                continue;
            if (beat.contains("health"_L1)) {
                changeHealth(fighter, beat["health"_L1].toDouble(),
                             {{u"by"_s, beat["by"_L1]}, {u"ability"_s, ability}}, messages);
            }
            fighter.mana += beat["mana"_L1].toDouble();
            if (beat.contains("effect"_L1)) {
                const QString tag = beat["effect"_L1].toString();
                fighter.auras.append({beat["id"_L1].toString(tag + u'@' + numberText(gameTime())),
                                      tag, gameTime(), beat["for"_L1].toDouble(-1),
                                      beat["stacks"_L1].toInt(1)});
            }
        }
    }
}

/// Starts its cooldown, and returns its name.
QString DemoFight::useSlot(const QJsonObject &beat, QJsonArray &messages)
{
    for (Fighter &fighter : m_fighters) {
        for (qsizetype i = 0; fighter.id == beat["by"_L1].toString() && i < fighter.kit.size();
             ++i) {
            QJsonObject slot = fighter.kit.at(i).toObject();
            if (slot.value("id"_L1) != beat["slot"_L1])
                continue;
            slot["start"_L1] = gameTime();
            slot["duration"_L1] = beat["cooldown"_L1];
            fighter.kit[i] = slot;
            messages.append(QJsonObject{{u"actor"_s, fighter.id}, {u"slots"_s, fighter.kit}});
            return slot.value("name"_L1).toString();
        }
    }
    return {};
}

/// `event` says who did it, and with what.
void DemoFight::changeHealth(Fighter &fighter, double change, QJsonObject event,
                             QJsonArray &messages)
{
    const double before = std::exchange(fighter.health, fighter.health + change);
    event["type"_L1] = u"event"_s;
    event["kind"_L1] = change < 0 ? u"damage"_s : u"heal"_s;
    event["actor"_L1] = fighter.id;
    event["amount"_L1] = std::abs(std::clamp(fighter.health, 0.0, fighter.maxHealth) - before);
    messages.append(event);
    if (before <= 0 || fighter.health > 0)
        return;
    event["kind"_L1] = u"kill"_s;
    event.remove("amount"_L1);
    messages.append(event);
    for (const Fighter &killer : std::as_const(m_fighters))
        m_kills[killer.team] += killer.id == event.value("by"_L1).toString() ? 1 : 0;
    messages.append(describeTeams());
}

QJsonObject DemoFight::describeTeams() const
{
    QJsonArray teams = script()["teams"_L1].toArray();
    for (QJsonValueRef value : teams) {
        QJsonObject team = value.toObject();
        team["score"_L1] = m_kills.value(team.value("id"_L1).toString());
        value = team;
    }
    return {{u"type"_s, u"match"_s}, {u"teams"_s, teams}};
}

void DemoFight::fight(Fighter &fighter) const
{
    fighter.auras.removeIf([this](const Aura &aura) {
        return aura.duration >= 0 && aura.start + aura.duration <= gameTime();
    });
    const bool isFighting = fightTime() >= PullSeconds && fightTime() < VictorySeconds;
    if (fighter.health > 0) {
        fighter.health += 7 * fighter.stacksOf(u"Buff.Regeneration"_s)
                          - 4 * fighter.stacksOf(u"Status.Burning"_s)
                          - 2 * fighter.stacksOf(u"Status.Poisoned"_s);
        fighter.mana += fighter.maxMana / 400;
        // The tank trades blows with the boss, out of step so that something always moves.
        if (isFighting && fighter.id == "bram"_L1 && m_tick % 6 == 0)
            fighter.health -= double(48 + m_tick % TicksPerFight * 7 % 40);
        if (isFighting && fighter.id == "wyrm"_L1 && m_tick % 2 == 0)
            fighter.health -= double(330 + m_tick % TicksPerFight * 37 % 160);
    }
    fighter.health = std::clamp(fighter.health, 0.0, fighter.maxHealth);
    fighter.mana = std::clamp(fighter.mana, 0.0, fighter.maxMana);
    if (fighter.health <= 0)
        fighter.auras.clear();
}

QJsonObject DemoFight::describe(const Fighter &fighter) const
{
    QJsonArray effects;
    for (const Aura &aura : fighter.auras) {
        QJsonObject effect{{u"id"_s, aura.id},
                           {u"tags"_s, QJsonArray{aura.tag}},
                           {u"start"_s, aura.start},
                           {u"duration"_s, aura.duration},
                           {u"stacks"_s, aura.stacks}};
        if (aura.tag == "Buff.Haste"_L1 && fighter.stacksOf(u"Status.Chilled"_s) > 0)
            effect["inhibited"_L1] = true;
        effects.append(effect);
    }
    QJsonObject attributes{{u"Health"_s, fighter.health}, {u"MaxHealth"_s, fighter.maxHealth}};
    if (fighter.maxMana > 0) {
        attributes["Mana"_L1] = std::floor(fighter.mana);
        attributes["MaxMana"_L1] = fighter.maxMana;
    }
    QJsonObject update{{u"actor"_s, fighter.id},
                       {u"dead"_s, fighter.health <= 0},
                       {u"attributes"_s, attributes},
                       {u"effects"_s, effects}};
    if (fighter.id == "aria"_L1)
        describeRanger(fighter, update);
    return update;
}

/// The character in focus plays a game of meters rather than numbers, and has the pet.
void DemoFight::describeRanger(const Fighter &ranger, QJsonObject &update) const
{
    const double time = fightTime();
    const double health = ranger.health / ranger.maxHealth;
    const QJsonArray wounds{
        QJsonObject{{u"value"_s, roundedFill(health)}, {u"color"_s, u"#a8353d"_s}},
        QJsonObject{{u"value"_s, roundedFill(health - 0.05 * ranger.stacksOf(u"Status."_s))}}};
    QJsonArray meters{
        QJsonObject{{u"id"_s, u"hp"_s}, {u"res"_s, u"gfx/hud/meter/hp"_s}, {u"segments"_s, wounds}},
        meter(u"stam"_s, u"gfx/hud/meter/stam"_s, 0.66 + 0.3 * std::cos(time / 2.4))};
    if (const double riding = time - VictorySeconds - 3; riding >= 0) {
        // The mount's bar appears a second before its name does.
        QJsonObject mount =
            meter(u"mount"_s, riding < 1 ? QString() : u"gfx/hud/meter/mount"_s, 1 - riding / 40);
        if (riding >= 1)
            mount["name"_L1] = u"Mount"_s;
        meters.append(mount);
    }
    update["meters"_L1] = meters;
    update["attributes"_L1] =
        QJsonObject{{u"Mana"_s, std::floor(ranger.mana)},
                    {u"MaxMana"_s, ranger.maxMana},
                    {u"Level"_s, time < VictorySeconds ? 24 : 25},
                    {u"Arrows"_s, 60 - std::floor(std::clamp(time, PullSeconds, VictorySeconds))},
                    {u"Gold"_s, time < VictorySeconds ? 1280 : 2130}};
    update["pet"_L1] = describePet();
}

/// Each of the script's stages holds until the next, while its health drifts at `drift` a second.
QJsonObject DemoFight::describePet() const
{
    QJsonObject pet;
    const QJsonArray stages = script()["pet"_L1].toArray();
    for (const auto &value : stages) {
        const QJsonObject stage = value.toObject();
        const double age = fightTime() - stage["at"_L1].toDouble();
        if (age < 0)
            break;
        pet = stage["pet"_L1].toObject();
        pet["percent"_L1] =
            roundedFill(pet["percent"_L1].toDouble() + age * stage["drift"_L1].toDouble());
        if (age > 0)
            pet["overtime"_L1] = true;
    }
    return pet;
}

double DemoFight::fightTime() const
{
    return double(m_tick % TicksPerFight) * TickSeconds;
}

double DemoFight::gameTime() const
{
    return double(m_tick) * TickSeconds;
}

} // namespace hud

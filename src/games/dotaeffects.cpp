#include "dotaeffects.h"

#include "dotanames.h"

#include <array>

namespace hud::dota {
namespace {

enum Priority { Permanent = 0, Item = 10, Ability = 20, Ultimate = 30, Status = 50, Death = 90 };

struct Flag
{
    const char *field;
    const char *tag;
    const char *name;
    const char *description;
    const char *icon;
    const char *kind;
    int priority;
};

// clang-format off
constexpr std::array Flags{
    Flag{"stunned", "Status.Stunned", "Stunned", "Cannot move or act.", "stun", "debuff", Status + 9},
    Flag{"hexed", "Status.Hexed", "Hexed", "Turned into a harmless critter.", "hex", "debuff", Status + 8},
    Flag{"silenced", "Status.Silenced", "Silenced", "Cannot cast abilities.", "silence", "debuff", Status + 7},
    Flag{"disarmed", "Status.Disarmed", "Disarmed", "Cannot attack.", "sword-off", "debuff", Status + 6},
    Flag{"muted", "Status.Muted", "Muted", "Cannot use items.", "bag", "debuff", Status + 5},
    Flag{"break", "Status.Break", "Break", "Passive abilities are off.", "shield-broken", "debuff", Status + 4},
    Flag{"magicimmune", "Status.MagicImmune", "Magic immune", "Most spells have no effect.", "shield", "buff", Status + 3},
    Flag{"smoked", "Status.Smoked", "Smoked", "Hidden by Smoke of Deceit.", "cloud", "buff", Status + 2},
    Flag{"has_debuff", "Status.Debuffed", "Debuffed", "Has at least one debuff.", "arrow-down", "debuff", Status + 1},
    Flag{"aghanims_scepter", "Upgrade.Scepter", "Aghanim's Scepter", "Upgrades an ability.", "wand", "buff", Permanent + 2},
    Flag{"aghanims_shard", "Upgrade.Shard", "Aghanim's Shard", "Upgrades an ability.", "gem", "buff", Permanent + 1},
};
// clang-format on

} // namespace

std::optional<bool> canBuyBack(const QJsonObject &hero, const QJsonObject &player)
{
    const QJsonValue gold = player["gold"_L1];
    const QJsonValue cost = hero["buyback_cost"_L1];
    const QJsonValue cooldown = hero["buyback_cooldown"_L1];
    if (!gold.isDouble() || !cost.isDouble() || !cooldown.isDouble())
        return {};
    return gold.toDouble() >= cost.toDouble() && cooldown.toDouble() <= 0;
}

EffectLister::Lists EffectLister::listsOf(const Seat &seat)
{
    beginActor(seat.id);
    if (!seat.hero["alive"_L1].toBool(true)) {
        addCountdown({u"Respawn"_s, u"Respawn"_s, u"Back in the game when this ends."_s, u"skull"_s,
                      u"debuff"_s, Death, true},
                     seat.hero["respawn_seconds"_L1].toDouble());
        if (canBuyBack(seat.hero, seat.player).value_or(false)) {
            add({u"CanBuyBack"_s, u"Can buy back"_s, u"Has the gold to return at once."_s,
                 u"coin"_s, u"buff"_s, Death - 1});
        }
    }
    addFlags(seat.hero);
    addPermanentBuffs(seat.hero);
    QJsonArray slotList;
    for (const SlotReading &reading : slotsOf(seat))
        slotList.append(addSlot(reading));
    addCountdown({u"Buyback"_s, u"Buyback"_s, u"Cannot buy back until this ends."_s, u"coin"_s,
                  u"neutral"_s, Item - 1, true},
                 seat.hero["buyback_cooldown"_L1].toDouble());
    if (!seat.courier["alive"_L1].toBool(true)) {
        addCountdown({u"CourierRespawn"_s, u"Courier"_s, u"The courier is back when this ends."_s,
                      u"paw"_s, u"debuff"_s, Item - 2},
                     seat.courier["respawn_time_remaining"_L1].toDouble());
    }
    return {m_effects, slotList};
}

QJsonArray EffectLister::effectsOfRoshan(const QString &id, const QJsonObject &roshan)
{
    beginActor(id);
    if (!roshan["alive"_L1].toBool(true)) {
        addCountdown({u"RoshanPhase"_s, u"Respawn phase"_s,
                      u"The current phase of Roshan's respawn."_s, u"hourglass"_s, u"neutral"_s,
                      Death, true},
                     roshan["phase_time_remaining"_L1].toDouble());
    }
    return m_effects;
}

void EffectLister::beginActor(const QString &id)
{
    m_actor = id;
    m_effects = {};
    m_listedTags.clear();
}

void EffectLister::add(const Look &look, QJsonObject effect)
{
    // Two items of a kind share one effect.
    if (m_listedTags.contains(look.tag))
        return;
    m_listedTags.insert(look.tag);

    const QString tag = "Dota."_L1 + look.tag;
    effect["tags"_L1] = QJsonArray{tag};
    m_effects.append(effect);
    if (m_declaredTags.contains(tag))
        return;
    m_declaredTags.insert(tag);
    QJsonObject entry{
        {u"tag"_s, tag},        {u"name"_s, look.name}, {u"description"_s, look.description},
        {u"icon"_s, look.icon}, {u"kind"_s, look.kind}, {u"priority"_s, look.priority}};
    if (look.isClock)
        entry["timeStyle"_L1] = u"clock"_s;
    m_newEntries.append(entry);
}

void EffectLister::addCountdown(const Look &look, double secondsLeft)
{
    if (secondsLeft > 0)
        add(look, m_countdowns.timingOf(m_actor + u'/' + look.tag, secondsLeft, 0));
}

void EffectLister::addFlags(const QJsonObject &hero)
{
    const auto text = [](const char *latin1) { return QString::fromLatin1(latin1); };
    for (const Flag &flag : Flags) {
        if (hero[QLatin1StringView(flag.field)].toBool()) {
            add({text(flag.tag), text(flag.name), text(flag.description), text(flag.icon),
                 text(flag.kind), flag.priority});
        }
    }
}

void EffectLister::addPermanentBuffs(const QJsonObject &hero)
{
    const QJsonObject buffs = hero["permanent_buffs"_L1].toObject();
    for (auto buff = buffs.begin(); buff != buffs.end(); ++buff) {
        if (buff.key() == "modifier_item_aghanims_shard"_L1 && hero["aghanims_shard"_L1].toBool())
            continue; // Listed already, from the flag.
        add({"Buff."_L1 + buff.key(),
             thingName(buff.key(), hero["name"_L1].toString()),
             u"A permanent buff."_s,
             {},
             u"buff"_s,
             Permanent},
            {{u"stacks"_s, buff.value().toObject().value("stack_count"_L1).toInt()}});
    }
}

QJsonObject EffectLister::addSlot(const SlotReading &reading)
{
    QJsonObject slot = reading.toJson();
    const bool isCooldown = reading.cooldown > 0;
    if (!isCooldown && reading.recharge <= 0)
        return slot;

    const int abilityPriority = reading.isUltimate ? Ultimate : Ability;
    Look look{"Cooldown."_L1 + reading.internalName,
              reading.name,
              reading.isUltimate ? u"Ultimate on cooldown."_s : u"On cooldown."_s,
              reading.icon,
              u"neutral"_s,
              reading.isItem ? Item : abilityPriority};
    if (!isCooldown) {
        look.tag = "Recharge."_L1 + reading.internalName;
        look.description = u"The next charge comes when this ends."_s;
    }
    // By its name, so that it runs on when an item is moved. A second of a kind may have another.
    const QString key = m_actor + u'/' + look.tag
                        + (m_listedTags.contains(look.tag) ? u'/' + reading.id : QString());
    QJsonObject effect = isCooldown
                             ? m_countdowns.timingOf(key, reading.cooldown, reading.fullCooldown)
                             : m_countdowns.timingOf(key, reading.recharge, 0);
    if (reading.isCoolingDown()) {
        effect["id"_L1] = reading.id;
        for (const QLatin1StringView field : {"start"_L1, "duration"_L1})
            slot[field] = effect.value(field);
    }
    if (!isCooldown)
        effect["stacks"_L1] = reading.charges.value_or(0);
    add(look, effect);
    return slot;
}

} // namespace hud::dota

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

bool isCosmetic(const QString &ability)
{
    return ability.startsWith("plus_"_L1) || ability.startsWith("seasonal_"_L1);
}

} // namespace

QJsonArray EffectLister::effectsOf(const Seat &seat)
{
    beginActor(seat.id);
    const QString hero = seat.hero["name"_L1].toString();
    if (!seat.hero["alive"_L1].toBool(true)) {
        addCountdown({u"Respawn"_s, u"Respawn"_s, u"Back in the game when this ends."_s, u"skull"_s,
                      u"debuff"_s, Death},
                     seat.hero["respawn_seconds"_L1].toDouble());
    }
    addFlags(seat.hero);
    addPermanentBuffs(seat.hero);
    addCooldowns(seat.abilities, hero, false);
    addCooldowns(seat.items, hero, true);
    addCountdown({u"Buyback"_s, u"Buyback"_s, u"Cannot buy back until this ends."_s, u"coin"_s,
                  u"neutral"_s, Item - 1},
                 seat.hero["buyback_cooldown"_L1].toDouble());
    if (!seat.courier["alive"_L1].toBool(true)) {
        addCountdown({u"CourierRespawn"_s, u"Courier"_s, u"The courier is back when this ends."_s,
                      u"paw"_s, u"debuff"_s, Item - 2},
                     seat.courier["respawn_time_remaining"_L1].toDouble());
    }
    return m_effects;
}

QJsonArray EffectLister::effectsOfRoshan(const QString &id, const QJsonObject &roshan)
{
    beginActor(id);
    if (!roshan["alive"_L1].toBool(true)) {
        addCountdown({u"RoshanPhase"_s, u"Respawn phase"_s,
                      u"The current phase of Roshan's respawn."_s, u"hourglass"_s, u"neutral"_s,
                      Death},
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
    // Two items of a kind share one cooldown.
    if (m_listedTags.contains(look.tag))
        return;
    m_listedTags.insert(look.tag);

    const QString tag = "Dota."_L1 + look.tag;
    effect["tags"_L1] = QJsonArray{tag};
    m_effects.append(effect);
    if (m_declaredTags.contains(tag))
        return;
    m_declaredTags.insert(tag);
    m_newEntries.append(QJsonObject{{u"tag"_s, tag},
                                    {u"name"_s, look.name},
                                    {u"description"_s, look.description},
                                    {u"icon"_s, look.icon},
                                    {u"kind"_s, look.kind},
                                    {u"priority"_s, look.priority}});
}

void EffectLister::addCountdown(const Look &look, double secondsLeft, double length, int stacks)
{
    if (secondsLeft <= 0 || m_listedTags.contains(look.tag))
        return;
    QJsonObject effect = m_countdowns.timingOf(m_actor + u'/' + look.tag, secondsLeft, length);
    if (stacks != 1)
        effect["stacks"_L1] = stacks;
    add(look, effect);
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

void EffectLister::addCooldowns(const QJsonObject &slots, const QString &hero, bool areItems)
{
    for (const QString &key : keysByNumber(slots)) {
        const QJsonObject slot = slots[key].toObject();
        const QString id = slot["name"_L1].toString();
        const double cooldown = slot["cooldown"_L1].toDouble();
        const int charges = slot["charges"_L1].toInt();
        const double recharge =
            charges < slot["max_charges"_L1].toInt() ? slot["charge_cooldown"_L1].toDouble() : 0;
        if ((cooldown <= 0 && recharge <= 0) || id.isEmpty() || isCosmetic(id)
            || key.startsWith("stash"_L1))
            continue;

        const bool isUltimate = slot["ultimate"_L1].toBool();
        const int abilityPriority = isUltimate ? Ultimate : Ability;
        Look look{"Cooldown."_L1 + id,
                  thingName(id, hero),
                  isUltimate ? u"Ultimate on cooldown."_s : u"On cooldown."_s,
                  {},
                  u"neutral"_s,
                  areItems ? Item : abilityPriority};
        if (cooldown > 0) {
            addCountdown(look, cooldown, slot["max_cooldown"_L1].toDouble());
        } else {
            look.tag = "Recharge."_L1 + id;
            look.description = u"Usable; the next charge comes when this ends."_s;
            addCountdown(look, recharge, 0, charges);
        }
    }
}

QStringList keysByNumber(const QJsonObject &object)
{
    const auto order = [](const QString &key) {
        const auto digits =
            std::find_if(key.begin(), key.end(), [](QChar c) { return c.isDigit(); });
        const qsizetype split = digits - key.begin();
        return std::pair(key.first(split), QStringView(key).sliced(split).toInt());
    };
    QStringList keys = object.keys();
    std::stable_sort(keys.begin(), keys.end(),
                     [&](const QString &a, const QString &b) { return order(a) < order(b); });
    return keys;
}

} // namespace hud::dota

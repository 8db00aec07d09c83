#include "character.h"

namespace hud::lua {

void Character::show(double time, QList<Notice> &notices)
{
    const auto raw = [&](const Effect &effect) { return RawEffect{effect, time}; };
    const auto merged = [&](const EffectEntry &entry) {
        MergedEffect effect{entry, {}};
        for (const QString &id : entry.effectIds) {
            if (const Effect *member = findById(actor.effects, id))
                effect.sent.append(member->sent);
        }
        return effect;
    };
    relist(Kind::Meter, dataOf(metersForScripts(withScripts(actor))), notices);
    relist(view.attributes, notices);
    relist(Kind::Bar, dataOf(view.bars.bars), notices);
    relist(Kind::RawEffect, dataOf(actor.effects, raw), notices);
    relist(Kind::Effect, dataOf(view.effects.entries, merged), notices);
    relist(Kind::Slot, dataOf(view.slots), notices);
}

void Character::showCountdowns(const ActorView &later, double time)
{
    qsizetype index = 0;
    for (const auto &item : items(Kind::RawEffect)) {
        // A jump of the clock moves what was inferred about an effect.
        if (const Effect *effect = findById(later.activeEffects, item->id, index++))
            item->data = RawEffect{*effect, time};
    }
    for (const EffectEntry &entry : later.effects.entries) {
        if (const auto item = find(Kind::Effect, entry.ui.tag))
            std::get<MergedEffect>(item->data).entry = entry;
    }
    index = 0;
    for (const auto &item : items(Kind::Slot)) {
        if (const SlotView *slot = findById(later.slots, item->id, index++))
            std::get<SlotView>(item->data).cooldown = slot->cooldown;
    }
}

QList<Meter> metersForScripts(const Actor &actor)
{
    const std::optional<Health> health = actor.meters.isEmpty() ? healthOf(actor) : std::nullopt;
    if (!health)
        return clamped(actor.meters);
    return {{u"Health/MaxHealth"_s, u"gfx/hud/meter/hp"_s, {}, {{health->fraction, {}}}}};
}

} // namespace hud::lua

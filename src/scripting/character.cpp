#include "character.h"

namespace hud::lua {
namespace {

/// Ids are exact; names and tags ignore letter case.
QString foldedKey(Kind kind, const QString &key)
{
    return kind == Kind::Meter || kind == Kind::RawEffect ? key : key.toCaseFolded();
}

QString keyOf(const Item::Data &data)
{
    return foldedKey(Kind(data.index()),
                     std::visit(Overloaded{[](const Meter &it) { return it.id; },
                                           [](const Attribute &it) { return it.name; },
                                           [](const Bar &it) { return it.spec.id; },
                                           [](const RawEffect &it) { return it.effect.id; },
                                           [](const MergedEffect &it) { return it.entry.ui.tag; }},
                                data));
}

/// Neither the passing of time nor a new position is a change, nor is a meter's late name.
bool isChange(const Item &item, const Item::Data &data)
{
    return std::visit(
        Overloaded{
            [&](const Meter &now) { return now.segments != item.as<Meter>().segments; },
            [&](const Attribute &now) { return now.value != item.as<Attribute>().value; },
            [&](const Bar &now) { return now != item.as<Bar>(); },
            [&](const RawEffect &now) {
                const auto sent = [](const Effect &it) {
                    return std::tie(it.tags, it.stacks, it.inhibited, it.sent);
                };
                return sent(now.effect) != sent(item.as<RawEffect>().effect);
            },
            [&](const MergedEffect &now) {
                const auto sent = [](const MergedEffect &it) {
                    return std::tie(it.entry.ui, it.entry.stacks, it.sent);
                };
                return sent(now) != sent(item.as<MergedEffect>());
            },
        },
        data);
}

/// Removals are noted first, then the rest in their order.
void relistItems(Character &character, Kind kind, QList<Item::Data> listed, QList<Notice> &notices)
{
    const auto notice = [&](const std::shared_ptr<Item> &item, const char *what) {
        return Notice{QByteArray(typeName(kind)) + what, typeName(kind), item, character.key, {}};
    };
    Items &items = character.lists.at(size_t(kind));
    const Items before = std::exchange(items, {});
    for (const auto &item : before)
        item->exists = false;

    QList<Notice> stayed;
    for (Item::Data &data : listed) {
        const QString key = keyOf(data);
        const auto hasKey = [&](const auto &it) { return it->key == key; };
        const auto likely = before.begin() + std::min(items.size(), before.size());
        const auto found = likely != before.end() && hasKey(*likely)
                               ? likely
                               : std::find_if(before.begin(), before.end(), hasKey);
        const auto item = found == before.end() ? std::make_shared<Item>() : *found;
        if (item->isHeld)
            std::get<Meter>(data).segments = item->as<Meter>().segments;

        if (found == before.end()) {
            stayed.append(notice(item, "Added"));
        } else if (isChange(*item, data)) {
            stayed.append(notice(item, "Changed"));
            if (kind == Kind::Attribute)
                stayed.last().detail = item->as<Attribute>().value;
        }
        items.append(item);
        *item = {{true}, character.key, key, items.size(), std::move(data), item->isHeld};
    }
    for (const auto &item : before) {
        if (!item->exists)
            notices.append(notice(item, "Removed"));
    }
    notices.append(stayed);
}

template<typename T, typename Convert = std::identity>
QList<Item::Data> dataOf(const QList<T> &values, Convert convert = {})
{
    QList<Item::Data> data;
    data.reserve(values.size());
    for (const T &value : values)
        data.emplaceBack(convert(value));
    return data;
}

} // namespace

const char *typeName(Kind kind)
{
    static constexpr std::array Names{"Meter", "Attribute", "Bar", "RawEffect", "Effect"};
    return Names.at(size_t(kind));
}

std::shared_ptr<Item> Character::find(Kind kind, const QString &key) const
{
    const QString wanted = foldedKey(kind, key);
    const auto found = std::find_if(items(kind).begin(), items(kind).end(),
                                    [&](const auto &item) { return item->key == wanted; });
    return found == items(kind).end() ? nullptr : *found;
}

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
    relistItems(*this, Kind::Meter, dataOf(metersForScripts(withScripts(actor))), notices);
    relistItems(*this, Kind::Attribute, dataOf(view.attributes.list()), notices);
    relistItems(*this, Kind::Bar, dataOf(view.bars.bars), notices);
    relistItems(*this, Kind::RawEffect, dataOf(actor.effects, raw), notices);
    relistItems(*this, Kind::Effect, dataOf(view.effects.entries, merged), notices);
}

void Character::showCountdowns(const ActorView &later, double time)
{
    qsizetype index = 0;
    for (const auto &item : items(Kind::RawEffect)) {
        // A jump of the clock moves what was inferred about an effect.
        if (const Effect *effect = findById(later.activeEffects, item->key, index++))
            item->data = RawEffect{*effect, time};
    }
    for (const EffectEntry &entry : later.effects.entries) {
        if (const auto item = find(Kind::Effect, entry.ui.tag))
            std::get<MergedEffect>(item->data).entry = entry;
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

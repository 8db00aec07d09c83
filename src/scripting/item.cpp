#include "item.h"

namespace hud::lua {
namespace {

/// Ids are exact; names, tags and the ids of bars ignore letter case.
QString foldedId(Kind kind, const QString &id)
{
    const bool ignoresCase =
        kind == Kind::Attribute || kind == Kind::Text || kind == Kind::Bar || kind == Kind::Effect;
    return ignoresCase ? id.toCaseFolded() : id;
}

QString idOfItem(const ItemData &data)
{
    return foldedId(Kind(data.index()),
                    std::visit(Overloaded{[](const Attribute &it) { return it.name; },
                                          [](const TextAttribute &it) { return it.name; },
                                          [](const Bar &it) { return it.spec.id; },
                                          [](const RawEffect &it) { return it.effect.id; },
                                          [](const MergedEffect &it) { return it.entry.ui.tag; },
                                          [](const auto &it) { return it.id; }},
                               data));
}

/// A slot or a timer without what Hudscope worked out, which moves with the clock.
template<typename Sent>
Sent asSent(Sent item)
{
    item.inferred = {};
    return item;
}

/// Neither the passing of time nor a new position is a change, nor is a meter's late name.
bool isChange(const Item &item, const ItemData &data)
{
    return std::visit(
        Overloaded{
            [&](const Meter &now) { return now.segments != item.as<Meter>().segments; },
            [&](const Attribute &now) { return now.value != item.as<Attribute>().value; },
            [&](const TextAttribute &now) { return now.value != item.as<TextAttribute>().value; },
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
            [&](const SlotView &now) {
                return asSent<Slot>(now) != asSent<Slot>(item.as<SlotView>());
            },
            [&](const TeamView &now) { return now != item.as<TeamView>(); },
            [&](const TimerView &now) {
                return asSent<Timer>(now) != asSent<Timer>(item.as<TimerView>());
            },
        },
        data);
}

/// Only an attribute's handlers are told what it was.
QVariant valueBeforeChange(const Item &item)
{
    if (item.kind() == Kind::Attribute)
        return item.as<Attribute>().value;
    return item.kind() == Kind::Text ? item.as<TextAttribute>().value : QVariant();
}

} // namespace

const char *typeName(Kind kind)
{
    static constexpr std::array Names{"Meter", "Attribute", "Bar",  "RawEffect", "Effect",
                                      "Text",  "Slot",      "Team", "MatchTimer"};
    return Names.at(size_t(kind));
}

std::shared_ptr<Item> Holder::find(Kind kind, const QString &id) const
{
    const QString wanted = foldedId(kind, id);
    const auto found = std::find_if(items(kind).begin(), items(kind).end(),
                                    [&](const auto &item) { return item->id == wanted; });
    return found == items(kind).end() ? nullptr : *found;
}

void Holder::relist(Kind kind, QList<ItemData> listed, QList<Notice> &notices)
{
    const auto notice = [&](const std::shared_ptr<Item> &item, const char *what) {
        return Notice{QByteArray(typeName(kind)) + what, typeName(kind), item, key, {}};
    };
    Items &list = lists.at(size_t(kind));
    const Items before = std::exchange(list, {});
    for (const auto &item : before)
        item->exists = false;

    QList<Notice> stayed;
    for (ItemData &data : listed) {
        const QString id = idOfItem(data);
        const auto hasId = [&](const auto &it) { return it->id == id; };
        const auto likely = before.begin() + std::min(list.size(), before.size());
        const auto found = likely != before.end() && hasId(*likely)
                               ? likely
                               : std::find_if(before.begin(), before.end(), hasId);
        const auto item = found == before.end() ? std::make_shared<Item>() : *found;
        if (item->isHeld)
            std::get<Meter>(data).segments = item->as<Meter>().segments;

        if (found == before.end()) {
            stayed.append(notice(item, "Added"));
        } else if (isChange(*item, data)) {
            stayed.append(notice(item, "Changed"));
            stayed.last().detail = valueBeforeChange(*item);
        }
        list.append(item);
        item->exists = true;
        item->key = key;
        item->id = id;
        item->index = list.size();
        item->data = std::move(data);
    }
    for (const auto &item : before) {
        if (!item->exists)
            notices.append(notice(item, "Removed"));
    }
    notices.append(stayed);
}

void Holder::relist(const Attributes &attributes, QList<Notice> &notices)
{
    relist(Kind::Attribute, dataOf(attributes.list()), notices);
    relist(Kind::Text, dataOf(attributes.texts()), notices);
}

} // namespace hud::lua

#include "members.h"

namespace hud {
namespace {

QString likenessOf(const Character &it)
{
    return u'\n' + it.source->id + u'\n' + it.actor->name + u'\n' + it.actor->ownGroup;
}

} // namespace

QString Character::identity() const
{
    if (!actor)
        return {};
    return alike.isEmpty() ? source->id + u'\n' + actor->id : likenessOf(*this);
}

Character characterIn(const View &view, const QString &idOrName)
{
    const std::optional<ActorKey> key = idOrName.isEmpty() ? view.focus : view.findActor(idOrName);
    return key ? Character{findById(view.sources, key->source), view.actor(*key)} : Character();
}

QList<Character> membersOf(const View &view, const Character &leader, const QString &group)
{
    QList<Character> members;
    for (const SourceView &source : view.sources) {
        for (const ActorView &actor : source.actors) {
            if (group.isEmpty() ? &actor != leader.actor : sameName(actor.ownGroup, group))
                members.append({&source, &actor});
        }
    }
    return members;
}

QList<Character> withAlikeMerged(const QList<Character> &members)
{
    const auto strength = [](const ActorView &it) {
        return std::pair(it.dead, it.health ? it.health->fraction : 1);
    };
    QList<Character> merged;
    QHash<QString, qsizetype> places;
    for (const Character &member : members) {
        const ActorView &actor = *member.actor;
        const bool isCreature =
            !actor.name.isEmpty() && !actor.ownNames[0].isEmpty() && actor.ownNames[1].isEmpty();
        const qsizetype place = isCreature ? places.value(likenessOf(member), -1) : -1;
        if (place < 0) {
            if (isCreature)
                places.insert(likenessOf(member), merged.size());
            merged.append(member);
            continue;
        }
        Character &pack = merged[place];
        if (pack.alike.isEmpty())
            pack.alike.append(pack.actor);
        pack.alike.append(&actor);
        if (strength(actor) < strength(*pack.actor))
            pack.actor = &actor;
    }
    return merged;
}

} // namespace hud

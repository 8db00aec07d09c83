#include "playernumbers.h"

#include "privacy.h"
#include "text.h"

namespace hud {
namespace {

/// A player with several characters is one player.
QString personOf(const Actor &actor)
{
    return isBlank(actor.player) ? "actor "_L1 + actor.id : "player "_L1 + actor.player;
}

} // namespace

void PlayerNumbers::Register::meet(const QString &who, Moment now)
{
    auto &[number, seenAt] = m_entries[who];
    seenAt = number == 0 ? now : std::max(seenAt, now);
    if (number != 0)
        return;
    while (m_taken.contains(m_lowestFree))
        ++m_lowestFree;
    number = m_lowestFree;
    m_taken.insert(number);
}

void PlayerNumbers::Register::forgetBefore(Moment moment)
{
    m_entries.removeIf([&](const auto &it) {
        const auto [number, seenAt] = it.value();
        if (seenAt >= moment)
            return false;
        m_taken.remove(number);
        m_lowestFree = std::min(m_lowestFree, number);
        return true;
    });
}

void PlayerNumbers::Registers::meetName(const QString &name, Moment now)
{
    if (name.isEmpty())
        return;
    if (!names.contains(name))
        finder.addPerson(name, u"…"_s);
    names.insert(name, now);
}

void PlayerNumbers::Registers::forgetNamesBefore(Moment moment)
{
    if (names.removeIf([&](const auto &it) { return it.value() < moment; }) == 0)
        return;
    finder = {};
    for (const QString &name : names.keys())
        finder.addPerson(name, u"…"_s);
}

void PlayerNumbers::meet(const State &state, Moment now)
{
    for (const Source &source : state.sources) {
        Registers &known = m_sources[source.id];
        for (const Team &team : source.match ? source.match->teams : QList<Team>())
            known.groups.meet(isBlank(team.name) ? team.id : team.name, now);
        for (const Actor &actor : source.actors) {
            if (!actor.npc || !isBlank(actor.player))
                known.players.meet(personOf(actor), now);
            known.meetName(actor.player, now);
            known.meetName(namesCharacter(actor) ? QString() : actor.name, now);
            if (!actor.group.isEmpty())
                known.groups.meet(actor.group, now);
        }
    }
    if (std::chrono::abs(now - m_sweptAt) < 1min)
        return;
    m_sweptAt = now;
    m_sources.removeIf([now](const auto &it) {
        it->players.forgetBefore(now - 1h);
        it->groups.forgetBefore(now - 1h);
        it->forgetNamesBefore(now - 1h);
        return it->players.isEmpty() && it->groups.isEmpty();
    });
}

int PlayerNumbers::ofPlayer(const QString &source, const Actor &actor) const
{
    return m_sources.value(source).players.numberOf(personOf(actor));
}

QString PlayerNumbers::withoutNames(const QString &source, const QString &text) const
{
    const auto known = m_sources.constFind(source);
    if (known == m_sources.cend())
        return text;
    return known->names.contains(text) ? u"…"_s : known->finder.replacedIn(text);
}

int PlayerNumbers::ofGroup(const QString &source, const QString &group) const
{
    return m_sources.value(source).groups.numberOf(group);
}

} // namespace hud

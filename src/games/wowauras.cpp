#include "wowauras.h"

namespace hud::wow {
namespace {

/// Well within the contract's limits, and far above a real fight.
constexpr size_t MostAuras = 256;

size_t casterOf(std::string_view guid)
{
    return guid.empty() ? 0 : std::hash<std::string_view>()(guid);
}

/// A caster who is out of sight goes unnamed.
bool mayBeSame(size_t caster, size_t other)
{
    return caster == other || caster == 0 || other == 0;
}

} // namespace

void Auras::apply(const Event &event, Time now)
{
    const size_t caster = casterOf(event.source.guid);
    const auto found = find(event.spell, caster, event.kind != Event::AuraApplied);
    if (event.kind == Event::AuraRemoved) {
        if (found == m_auras.end())
            return;
        m_auras.erase(found);
    } else {
        Aura &aura = found == m_auras.end() ? add(event.spell, caster, now) : *found;
        if (aura.name.empty()) {
            aura.name = event.spellName;
            aura.isDebuff = event.isDebuff;
        }
        if (event.kind != Event::AuraStacked)
            aura.start = now;
        if (event.kind != Event::AuraRefreshed)
            aura.stacks = event.stacks;
    }
    ++m_changes;
}

void Auras::relist(const std::vector<ListedAura> &listed, Time now)
{
    if (listed.empty() && m_auras.empty())
        return;
    std::erase_if(m_auras, [&](const Aura &aura) {
        const bool isOfListedKind =
            aura.wasListed
            || std::ranges::find(listed, aura.spell, &ListedAura::spell) != listed.end();
        return isOfListedKind && std::ranges::none_of(listed, [&](const ListedAura &it) {
                   return it.spell == aura.spell && mayBeSame(casterOf(it.caster), aura.caster);
               });
    });
    for (const ListedAura &it : listed) {
        const size_t caster = casterOf(it.caster);
        const auto found = find(it.spell, caster, true);
        Aura &aura = found == m_auras.end() ? add(it.spell, caster, now) : *found;
        aura.stacks = it.stacks.value_or(aura.stacks);
        aura.wasListed = true;
    }
    ++m_changes;
}

void Auras::clear()
{
    m_changes += m_auras.empty() ? 0 : 1;
    m_auras.clear();
}

bool Auras::has(qint64 spell) const
{
    return std::ranges::find(m_auras, spell, &Aura::spell) != m_auras.end();
}

std::vector<Aura>::iterator Auras::find(qint64 spell, size_t caster, bool mayBeUnnamed)
{
    const auto exact = std::ranges::find_if(
        m_auras, [&](const Aura &it) { return it.spell == spell && it.caster == caster; });
    if (exact != m_auras.end() || !mayBeUnnamed)
        return exact;
    return std::ranges::find_if(
        m_auras, [&](const Aura &it) { return it.spell == spell && mayBeSame(it.caster, caster); });
}

Aura &Auras::add(qint64 spell, size_t caster, Time now)
{
    if (m_auras.size() == MostAuras)
        m_auras.erase(m_auras.begin());
    m_auras.push_back({spell, false, caster, {}, now});
    return m_auras.back();
}

} // namespace hud::wow

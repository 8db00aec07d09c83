#include "wowcombat.h"

namespace hud::wow {
namespace {

/// The two lines of a swing are mostly a few milliseconds apart, in either order.
constexpr Time SwingLinesApart = 1s;
constexpr size_t MostOpenSwings = 256;
/// A death that comes later than this after a blow is not put down to it.
constexpr Time BlowToDeath = 5s;
constexpr size_t MostHeldBytes = 256 << 10;
constexpr size_t MostHeldDeaths = 256;

/// What a pet does counts for its owner. Only the game's own names are written, as one that a
/// player chose could not be hidden without its actor.
void writeAuthor(Json &json, Unit *source, Units &units)
{
    if (!source)
        return;
    if (Unit *owner = source->isServant() ? units.find(source->owner) : nullptr)
        source = owner;
    if (!source->isNpc && !source->isServant())
        units.involve(*source);
    if (units.isActor(*source))
        json << R"("by":")" << source->guid << R"(",)";
    else if (source->isNpc && !source->name.empty())
        json << R"("by":)" << Quoted{source->name} << ",";
}

} // namespace

void Combat::apply(const Event &event, Units &units, Time now)
{
    const bool isHit = event.hit.amount > 0 || event.hit.kind == Hit::Instakill;
    Unit *target = isHit || event.kind == Event::Death ? units.find(event.target.guid) : nullptr;
    if (!target || target->isServant())
        return;
    units.involve(*target);
    if (isHit)
        return addHit(event, *target, units, now);
    std::string blow = std::exchange(target->lastBlow, {});
    m_deaths.push_back(
        {target->guid, now - target->lastBlowAt <= BlowToDeath ? std::move(blow) : std::string()});
}

void Combat::addHit(const Event &event, Unit &target, Units &units, Time now)
{
    const Hit &hit = event.hit;
    Unit *source = units.find(event.source.guid);
    if ((hit.kind == Hit::Swing || hit.kind == Hit::LandedSwing)
        && isSecondLineOf({now, source ? source->serial : 0, target.serial, hit.kind}))
        return;

    m_cause.clear();
    Json cause(m_cause);
    writeAuthor(cause, source, units);
    if (!hit.ability.empty() && hit.ability != "nil")
        cause << R"("ability":)" << Quoted{hit.ability} << ",";
    if (hit.amount > 0) {
        Json(m_hits) << R"({"type":"event","kind":")" << (hit.kind == Hit::Heal ? "heal" : "damage")
                     << R"(","actor":")" << target.guid << R"(",)" << m_cause << R"("amount":)"
                     << hit.amount << "}";
    }
    if (hit.kind == Hit::Heal)
        return;
    target.lastBlow = m_cause;
    target.lastBlowAt = now;
    // Within one moment, the line of a death may come before that of its blow.
    if (hit.hasOverkill || hit.kind == Hit::Instakill) {
        if (const auto death = std::ranges::find(m_deaths, target.guid, &Death::guid);
            death != m_deaths.end())
            death->blow = m_cause;
    }
}

/// Otherwise it is remembered as a first line. The two may differ in their amounts.
bool Combat::isSecondLineOf(const Swing &swing)
{
    while (
        !m_swings.empty()
        && (swing.at - m_swings.front().at > SwingLinesApart || m_swings.size() >= MostOpenSwings))
        m_swings.pop_front();
    const auto first = std::ranges::find_if(m_swings, [&](const Swing &it) {
        return it.kind != swing.kind && it.source == swing.source && it.target == swing.target;
    });
    if (first == m_swings.end()) {
        m_swings.push_back(swing);
        return false;
    }
    m_swings.erase(first);
    return true;
}

bool Combat::isFull() const
{
    return m_hits.size() >= MostHeldBytes || m_deaths.size() >= MostHeldDeaths;
}

void Combat::write(Messages &json)
{
    json.add(m_hits);
    m_hits.clear();
    for (const Death &death : std::exchange(m_deaths, {})) {
        json.open() << R"("type":"event","kind":"death","actor":")" << death.guid << R"(",)"
                    << death.blow;
        json.close("}");
    }
}

} // namespace hud::wow

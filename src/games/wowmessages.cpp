#include "wowmessages.h"

#include "gamelog.h"

namespace hud::wow {
namespace {

/// Creatures come and go in crowds, and each roster lists everyone.
constexpr Time RosterDelay = 1s;

} // namespace

void MessageWriter::writeStepBack(Time step, Time now, std::string &text)
{
    Json json(text);
    for (const Time time : {now + step, now}) {
        json << R"({"at":)" << inSeconds(now) << R"(,"t":)" << inSeconds(time)
             << R"(,"type":"ping"})";
    }
    m_saidTime = now;
}

void MessageWriter::write(Units &units, Combat &combat, Match &match, Time now, std::string &text)
{
    Messages json(text, now, m_saidTime);
    m_now = now;
    writeDeclarations(json, units);
    json.add(match.takeOpening());
    units.takeChanges([&](const Units::Changes &changes) {
        for (const qint64 serial : changes.dropped) {
            if (m_actors.erase(serial) > 0)
                m_rosterDue = now;
        }
        // The dropped go first, so that a unit that is back starts afresh.
        if (!changes.dropped.empty() && m_rosterDue == now)
            writeRoster(json, units.logger());
        for (const Unit *unit : changes.changed)
            writeActor(json, *unit, units, match);
    });
    if (m_rosterDue && (*m_rosterDue <= now || m_wantsPing))
        writeRoster(json, units.logger());
    // An event needs its actors to be there, and a death has to follow the blows that explain it.
    combat.write(json);
    for (const std::string &guid : std::exchange(m_newlyDead, {}))
        json.open() << R"("actor":")" << guid << R"(","dead":true})";
    json.add(match.takeNews());
    for (const QString &mark : std::exchange(m_marks, {}))
        json.open() << R"("type":"mark","text":)" << jsonString(mark) << "}";
    if (std::exchange(m_wantsPing, false) && m_saidTime != now)
        json.open() << R"("type":"ping"})";
}

void MessageWriter::writeDeclarations(Messages &json, Units &units)
{
    if (std::exchange(m_saidAdvancedLogging, m_hasAdvancedLogging) != m_hasAdvancedLogging) {
        m_declarations.greet(json, m_hasAdvancedLogging);
        units.touchAll();
    }
    // The auras that are still in use are declared again along with their actors' effects.
    if (m_declarations.makeRoom(json)) {
        for (auto &[serial, said] : m_actors)
            said.auraChanges = 0;
        units.touchAll();
    }
}

void MessageWriter::writeActor(Messages &json, const Unit &unit, const Units &units,
                               const Match &match)
{
    if (!units.isActor(unit)) {
        if (m_actors.erase(unit.serial) > 0)
            m_rosterDue = m_now;
        return;
    }
    const auto [place, isNew] = m_actors.try_emplace(unit.serial);
    Said &said = place->second;
    const Side side = units.sideOf(unit);
    if (isNew)
        said.guid = unit.guid;
    if (std::exchange(said.side, side) != side || isNew) {
        const Time due = unit.isPlayer ? m_now : m_now + RosterDelay;
        m_rosterDue = std::min(due, m_rosterDue.value_or(due));
    }
    const bool hasOtherAuras =
        std::exchange(said.auraChanges, unit.auras.changes()) != unit.auras.changes();
    if (hasOtherAuras)
        m_declarations.declareAuras(json, unit);
    if (unit.vitals.powers.list().size() != said.vitals.powers.list().size())
        m_declarations.declarePowers(json, unit);

    const size_t start = json.size();
    const std::optional<Time> saidTime = m_saidTime;
    json.open() << R"("actor":")" << unit.guid << R"(",)";
    const size_t bare = json.size();
    if (said.name != unit.name) {
        said.name = unit.name;
        json << R"("name":)" << Quoted{unit.name} << ",";
    }
    if (const std::string_view group = groupOf(side); std::exchange(said.group, group) != group)
        json << R"("group":")" << group << R"(",)";
    if (const std::string_view team = match.teamOf(unit, side);
        std::exchange(said.team, team) != team)
        json << R"("team":)" << (team.empty() ? "false" : jsonString(nameText(team))) << ",";
    if (std::exchange(said.isNpc, unit.isNpc) != unit.isNpc)
        json << (said.isNpc ? R"("npc":true,)" : R"("npc":false,)");
    if (const bool isDead = unit.diedAt.has_value(); std::exchange(said.isDead, isDead) != isDead) {
        if (isDead)
            m_newlyDead.push_back(unit.guid);
        else
            json << R"("dead":false,)";
    }
    writeVitals(json, unit.vitals, said.vitals);
    if (hasOtherAuras)
        writeAuras(json, unit);
    writePet(json, unit.pet, said.pet);
    if (json.size() > bare) {
        json.close("}");
    } else {
        json.truncate(start);
        m_saidTime = saidTime;
    }
}

std::string_view MessageWriter::groupOf(Side side) const
{
    switch (side) {
    case Side::Logger:
        // This is drawn under the name, where the bars would begin.
        return m_hasAdvancedLogging ? "" : "No bars: Advanced Combat Logging was off";
    case Side::Party:
        return "Party";
    case Side::Raid:
        return "Raid";
    case Side::EnemyPlayer:
    case Side::Enemy:
        return "Enemies";
    case Side::Other:
        break;
    }
    return "Others";
}

void MessageWriter::writeVitals(Json &json, const Vitals &vitals, Vitals &said)
{
    const auto writeGauge = [&](std::string_view name, Gauge gauge, Gauge before, int scale) {
        if (gauge == before)
            return;
        if (gauge.max == 0) {
            json << "\"" << name << R"(":false,"Max)" << name << R"(":false,)";
            return;
        }
        json << "\"" << name << "\":" << Scaled{gauge.value, scale} << ",";
        if (gauge.max != before.max)
            json << "\"Max" << name << "\":" << Scaled{gauge.max, scale} << ",";
    };
    if (vitals == said)
        return;
    json << R"("attributes":{)";
    writeGauge("Health", vitals.health, said.health, 1);
    if (vitals.shield && vitals.shield != said.shield)
        json << R"("Shield":)" << *vitals.shield << ",";
    for (const auto &[type, gauge] : vitals.powers.list()) {
        if (const Gauge before = said.powers.of(type); gauge != before) {
            const PowerKind kind = powerKindOf(type);
            writeGauge(kind.attribute, gauge, before, kind.scaleFor(gauge.max));
        }
    }
    json.close("},");
    said = vitals;
}

void MessageWriter::writeAuras(Json &json, const Unit &unit)
{
    json << R"("effects":[)";
    for (const Aura &aura : unit.auras.list()) {
        json << R"({"tags":[")" << tagPrefix(aura) << aura.spell << R"("],"start":)"
             << inSeconds(aura.start);
        if (aura.stacks != 1)
            json << R"(,"stacks":)" << aura.stacks;
        json << "},";
    }
    json.close("],");
}

void MessageWriter::writePet(Json &json, const Unit *pet, PetSaid &said)
{
    if (!pet) {
        if (std::exchange(said.serial, 0) != 0)
            json << R"("pet":false,)";
        return;
    }
    const Gauge health = pet->vitals.health;
    const bool isOther = said.serial != pet->serial || said.name != pet->name;
    if (!isOther && said.health == health)
        return;
    json << R"("pet":{)";
    if (isOther)
        json << R"("id":")" << pet->guid << R"(","name":)" << Quoted{pet->name} << ",";
    if (isOther || said.health.max != health.max)
        json << R"("maxHealth":)" << health.max << ",";
    constexpr int Billionths = 1'000'000'000;
    const double share = clampFraction(double(health.value) / double(health.max));
    json << R"("percent":)" << Scaled{qint64(share * Billionths), Billionths} << "},";
    said = {pet->serial, pet->name, health};
}

void MessageWriter::writeRoster(Messages &json, const Unit *logger)
{
    // A boss has the most health, and so leads the creatures.
    std::vector<std::tuple<Side, qint64, qint64, std::string_view>> order;
    order.reserve(m_actors.size());
    for (const auto &[serial, said] : m_actors) {
        order.emplace_back(said.side, said.side == Side::Enemy ? -said.vitals.health.max : 0,
                           serial, said.guid);
    }
    std::sort(order.begin(), order.end());
    json.open() << R"("type":"roster","actors":[)";
    for (const auto &place : order)
        json << "\"" << std::get<std::string_view>(place) << "\",";
    json.close("],");
    if (logger)
        json << R"("focus":")" << logger->guid << "\"";
    json.close("}");
    m_rosterDue.reset();
}

} // namespace hud::wow

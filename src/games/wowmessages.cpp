#include "wowmessages.h"

#include "gamelog.h"

#include <charconv>

namespace hud::wow {
namespace {

/// Creatures come and go in crowds, and each roster lists everyone.
constexpr Time RosterDelay = 1s;
/// Half of what the contract allows. A raid night has a few thousand.
constexpr size_t MostDeclaredAuras = 10000;
/// Each bar weighs on every actor. The game has about ten types that are not known here.
constexpr size_t MostUnknownPowers = 24;

/// `value / scale`, where the scale is a power of ten.
struct Scaled
{
    qint64 value;
    int scale;
};

Scaled inSeconds(Time time)
{
    return {time.count(), 1000};
}

bool isActor(const Unit &unit, Side side)
{
    if (unit.isPlayer && side <= Side::Raid)
        return true;
    const bool isOnlyListed = unit.flags == 0 && unit.name.empty();
    return !unit.isServant() && !isOnlyListed
           && (unit.vitals.health.max > 0 || unit.auras.changes() > 0 || unit.pet);
}

std::string_view tagPrefix(const Aura &aura)
{
    return aura.isDebuff ? "Wow.Debuff." : "Wow.Buff.";
}

} // namespace

class MessageWriter::Json
{
public:
    explicit Json(std::string &text)
        : m_text(text)
    {
    }

    Json &operator<<(std::string_view text)
    {
        m_text += text;
        return *this;
    }

    Json &operator<<(qint64 number)
    {
        std::array<char, 20> digits{};
        m_text.append(digits.data(),
                      std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr
                          - digits.data());
        return *this;
    }

    Json &operator<<(Scaled number)
    {
        *this << number.value / number.scale;
        qint64 rest = number.value % number.scale;
        if (rest > 0)
            m_text += '.';
        for (int place = number.scale / 10; rest > 0; rest %= place, place /= 10)
            m_text += char('0' + rest / place);
        return *this;
    }

    /// Every member and item is written with a comma after it, which this takes back.
    void close(std::string_view bracket)
    {
        if (m_text.back() == ',')
            m_text.pop_back();
        m_text += bracket;
    }

    size_t size() const { return m_text.size(); }
    void truncate(size_t size) { m_text.resize(size); }

private:
    std::string &m_text;
};

void MessageWriter::writeStepBack(Time step, Time now, std::string &text)
{
    Json json(text);
    for (const Time time : {now + step, now}) {
        json << R"({"at":)" << inSeconds(now) << R"(,"t":)" << inSeconds(time)
             << R"(,"type":"ping"})";
    }
    m_saidTime = now;
}

void MessageWriter::write(Units &units, Time now, std::string &text)
{
    Json json(text);
    m_now = now;
    writeHello(json, units);
    if (m_declaredAuras.size() >= MostDeclaredAuras)
        clearAuraEntries(json, units);
    units.takeChanges([&](const Units::Changes &changes) {
        for (const qint64 serial : changes.dropped) {
            if (m_actors.erase(serial) > 0)
                m_rosterDue = now;
        }
        // The dropped go first, so that a unit that is back starts afresh.
        if (!changes.dropped.empty() && m_rosterDue == now)
            writeRoster(json, units.logger());
        for (const Unit *unit : changes.changed)
            writeActor(json, *unit, units.sideOf(*unit));
    });
    if (m_rosterDue && (*m_rosterDue <= now || m_wantsPing))
        writeRoster(json, units.logger());
    for (const QString &mark : std::exchange(m_marks, {})) {
        open(json);
        json << R"("type":"mark","text":)" << jsonString(mark) << "}";
    }
    if (std::exchange(m_wantsPing, false) && m_saidTime != now) {
        open(json);
        json << R"("type":"ping"})";
    }
}

/// In a file, a message has the source and the moment of the one before it.
void MessageWriter::open(Json &json)
{
    json << "{";
    if (std::exchange(m_saidTime, m_now) != m_now)
        json << R"("at":)" << inSeconds(m_now) << R"(,"t":)" << inSeconds(m_now) << ",";
}

void MessageWriter::writeHello(Json &json, Units &units)
{
    if (m_saidAdvancedLogging == m_hasAdvancedLogging)
        return;
    open(json);
    json << R"("type":"hello","source":)" << jsonString(SourceId) << R"(,"protocol":1,"name":)"
         << (m_hasAdvancedLogging ? R"("World of Warcraft")"
                                  : R"("World of Warcraft, without advanced logging")")
         << ",";
    writeBars(json);
    m_saidAdvancedLogging = m_hasAdvancedLogging;
    units.touchAll();
}

/// Ends a `hello`.
void MessageWriter::writeBars(Json &json) const
{
    const auto writeBar = [&](const PowerKind &power) {
        json << R"({"attribute":")" << power.attribute << R"(","max":"Max)" << power.attribute
             << R"(","name":")" << power.name << R"(","icon":")" << power.icon << R"(","color":")"
             << power.color << R"("},)";
    };
    json << R"("bars":[)"
         << R"({"attribute":"Health","max":"MaxHealth","icon":"heart","color":"health"},)"
         << R"({"attribute":"Shield","icon":"shield","color":"accent"},)";
    for (const PowerKind &power : knownPowerKinds())
        writeBar(power);
    for (const qint64 type : m_unknownPowers)
        writeBar(powerKindOf(type));
    json.close("]}");
}

void MessageWriter::declarePowers(Json &json, const Unit &unit)
{
    const size_t before = m_unknownPowers.size();
    const auto known = knownPowerKinds();
    for (const auto &[type, gauge] : unit.vitals.powers.list()) {
        if (std::ranges::find(known, type, &PowerKind::type) == known.end()
            && m_unknownPowers.size() < MostUnknownPowers)
            m_unknownPowers.insert(type);
    }
    if (m_unknownPowers.size() == before)
        return;
    open(json);
    json << R"("type":"hello",)";
    writeBars(json);
}

/// Those still in use are declared again along with their actors' effects.
void MessageWriter::clearAuraEntries(Json &json, Units &units)
{
    open(json);
    json << R"("type":"hello","effectUi":false})";
    m_declaredAuras.clear();
    for (auto &[serial, said] : m_actors)
        said.auraChanges = 0;
    units.touchAll();
}

void MessageWriter::writeAuraEntries(Json &json, const Unit &unit)
{
    for (const Aura &aura : unit.auras.list()) {
        const bool isNamed = !aura.name.empty();
        const auto [declared, isNew] =
            m_declaredAuras.try_emplace(aura.spell * 2 + aura.isDebuff, isNamed);
        if (!isNew && (declared->second || !isNamed))
            continue;
        declared->second = isNamed;
        open(json);
        json << R"("type":"hello","effectUi":[{"tag":")" << tagPrefix(aura) << aura.spell
             << R"(","name":)"
             << jsonString(isNamed ? nameText(aura.name) : u"Spell %1"_s.arg(aura.spell))
             << (aura.isDebuff ? R"(,"kind":"debuff","priority":1)" : R"(,"kind":"buff")")
             << R"(,"showElapsed":true}]})";
    }
}

void MessageWriter::writeActor(Json &json, const Unit &unit, Side side)
{
    if (!isActor(unit, side)) {
        if (m_actors.erase(unit.serial) > 0)
            m_rosterDue = m_now;
        return;
    }
    const auto [place, isNew] = m_actors.try_emplace(unit.serial);
    Said &said = place->second;
    if (isNew)
        said.guid = unit.guid;
    if (std::exchange(said.side, side) != side || isNew) {
        const Time due = unit.isPlayer ? m_now : m_now + RosterDelay;
        m_rosterDue = std::min(due, m_rosterDue.value_or(due));
    }
    const bool hasOtherAuras =
        std::exchange(said.auraChanges, unit.auras.changes()) != unit.auras.changes();
    if (hasOtherAuras)
        writeAuraEntries(json, unit);
    if (unit.vitals.powers.list().size() != said.vitals.powers.list().size())
        declarePowers(json, unit);

    const size_t start = json.size();
    const std::optional<Time> saidTime = m_saidTime;
    open(json);
    json << R"("actor":")" << unit.guid << R"(",)";
    const size_t bare = json.size();
    if (said.name != unit.name) {
        said.name = unit.name;
        json << R"("name":)" << jsonString(nameText(unit.name)) << ",";
    }
    if (const std::string_view group = groupOf(side); std::exchange(said.group, group) != group)
        json << R"("group":")" << group << R"(",)";
    if (const bool isDead = unit.diedAt.has_value(); std::exchange(said.isDead, isDead) != isDead)
        json << (isDead ? R"("dead":true,)" : R"("dead":false,)");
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
        json << R"("id":")" << pet->guid << R"(","name":)" << jsonString(nameText(pet->name))
             << ",";
    if (isOther || said.health.max != health.max)
        json << R"("maxHealth":)" << health.max << ",";
    constexpr int Billionths = 1'000'000'000;
    const double share = clampFraction(double(health.value) / double(health.max));
    json << R"("percent":)" << Scaled{qint64(share * Billionths), Billionths} << "},";
    said = {pet->serial, pet->name, health};
}

void MessageWriter::writeRoster(Json &json, const Unit *logger)
{
    // A boss has the most health, and so leads the creatures.
    std::vector<std::tuple<Side, qint64, qint64, std::string_view>> order;
    order.reserve(m_actors.size());
    for (const auto &[serial, said] : m_actors) {
        order.emplace_back(said.side, said.side == Side::Enemy ? -said.vitals.health.max : 0,
                           serial, said.guid);
    }
    std::sort(order.begin(), order.end());
    open(json);
    json << R"("type":"roster","actors":[)";
    for (const auto &place : order)
        json << "\"" << std::get<std::string_view>(place) << "\",";
    json.close("],");
    if (logger)
        json << R"("focus":")" << logger->guid << "\"";
    json.close("}");
    m_rosterDue.reset();
}

} // namespace hud::wow

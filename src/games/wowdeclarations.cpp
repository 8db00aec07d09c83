#include "wowdeclarations.h"

#include "gamelog.h"

namespace hud::wow {
namespace {

/// Half of what the contract allows. A raid night has a few thousand.
constexpr size_t MostDeclaredAuras = 10000;
/// Each bar weighs on every actor. The game has about ten types that are not known here.
constexpr size_t MostUnknownPowers = 24;

} // namespace

void Declarations::greet(Messages &json, bool hasAdvancedLogging) const
{
    json.open() << R"("type":"hello","source":)" << jsonString(SourceId)
                << R"(,"protocol":1,"name":)"
                << (hasAdvancedLogging ? R"("World of Warcraft")"
                                       : R"("World of Warcraft, without advanced logging")")
                << ",";
    writeBars(json);
}

/// Ends a `hello`.
void Declarations::writeBars(Json &json) const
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

void Declarations::declarePowers(Messages &json, const Unit &unit)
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
    json.open() << R"("type":"hello",)";
    writeBars(json);
}

void Declarations::declareAuras(Messages &json, const Unit &unit)
{
    for (const Aura &aura : unit.auras.list()) {
        const bool isNamed = !aura.name.empty();
        const auto [declared, isNew] =
            m_declaredAuras.try_emplace(aura.spell * 2 + aura.isDebuff, isNamed);
        if (!isNew && (declared->second || !isNamed))
            continue;
        declared->second = isNamed;
        json.open() << R"("type":"hello","effectUi":[{"tag":")" << tagPrefix(aura) << aura.spell
                    << R"(","name":)"
                    << jsonString(isNamed ? nameText(aura.name) : u"Spell %1"_s.arg(aura.spell))
                    << (aura.isDebuff ? R"(,"kind":"debuff","priority":1)" : R"(,"kind":"buff")")
                    << R"(,"showElapsed":true}]})";
    }
}

bool Declarations::makeRoom(Messages &json)
{
    if (m_declaredAuras.size() < MostDeclaredAuras)
        return false;
    json.open() << R"("type":"hello","effectUi":false})";
    m_declaredAuras.clear();
    return true;
}

} // namespace hud::wow

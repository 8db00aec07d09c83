#pragma once

#include "wowjson.h"
#include "wowunits.h"

#include <set>

namespace hud::wow {

/// What an aura's tag has before the spell's id.
inline std::string_view tagPrefix(const Aura &aura)
{
    return aura.isDebuff ? "Wow.Debuff." : "Wow.Buff.";
}

/// Writes the `hello` messages: the source's name, its bars and the auras' entries.
class Declarations
{
public:
    void greet(Messages &json, bool hasAdvancedLogging) const;
    /// These two declare only what is new.
    void declarePowers(Messages &json, const Unit &unit);
    void declareAuras(Messages &json, const Unit &unit);
    /// Returns whether it has withdrawn all auras' entries, as it does when there are too many.
    bool makeRoom(Messages &json);

private:
    void writeBars(Json &json) const;

    std::unordered_map<qint64, bool> m_declaredAuras; ///< Whether each has its real name.
    std::set<qint64> m_unknownPowers;
};

} // namespace hud::wow

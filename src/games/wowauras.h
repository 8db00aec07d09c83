#pragma once

#include "wowevents.h"
#include "wowtime.h"

#include <string>

namespace hud::wow {

struct Aura
{
    qint64 spell = 0;
    bool isDebuff = false;
    size_t caster = 0; ///< A hash of the GUID; 0 for none.
    std::string name;  ///< Empty while only a list has told of it.
    Time start{};
    int stacks = 1;
    bool wasListed = false;
};

/// One unit's auras.
class Auras
{
public:
    void apply(const Event &event, Time now);
    /// The game lists only some kinds of aura, so the others stay.
    void relist(const std::vector<ListedAura> &listed, Time now);
    void clear();

    const std::vector<Aura> &list() const { return m_auras; }
    bool has(qint64 spell) const;
    /// Counts up with each change.
    qint64 changes() const { return m_changes; }

private:
    std::vector<Aura>::iterator find(qint64 spell, size_t caster, bool mayBeUnnamed);
    Aura &add(qint64 spell, size_t caster, Time now);

    std::vector<Aura> m_auras;
    qint64 m_changes = 0;
};

} // namespace hud::wow

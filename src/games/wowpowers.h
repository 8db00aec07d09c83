#pragma once

#include "wowevents.h"

#include <span>
#include <string>

namespace hud::wow {

struct Gauge
{
    qint64 value = 0;
    qint64 max = 0; ///< 0 until the log gives one.

    bool operator==(const Gauge &) const = default;
};

struct PowerKind
{
    qint64 type;
    std::string attribute;
    std::string name;
    std::string_view icon;
    std::string_view color;
    int scale = 1;
    bool startsFull = false; ///< Otherwise it is built up from nothing.

    /// How many of the log's units make one of those that the game shows. Some versions and
    /// specialisations count the same power in whole points.
    int scaleFor(qint64 max) const { return max % scale == 0 ? scale : 1; }
};

/// In the order of their bars: what a class spends, then what it builds up.
std::span<const PowerKind> knownPowerKinds();
/// A type that is not known is named by its number.
PowerKind powerKindOf(qint64 type);

/// The powers that the log has told of one unit.
class Powers
{
public:
    /// By type, in the order in which they were first told of.
    using List = std::vector<std::pair<qint64, Gauge>>;

    void read(const Block &block);
    /// For a change that no block shows.
    void change(const PowerChange &change);
    /// For what a cast uses up without listing it as a cost.
    void cast(qint64 spell);

    const List &list() const { return m_gauges; }
    Gauge of(qint64 type) const;

    bool operator==(const Powers &) const = default;

private:
    void set(qint64 type, Gauge gauge);

    List m_gauges;
};

} // namespace hud::wow

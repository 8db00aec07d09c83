#pragma once

#include "wowjson.h"
#include "wowunits.h"

#include <deque>

namespace hud::wow {

/// Turns hits and deaths into events, and holds those of one moment until they are written.
class Combat
{
public:
    /// Takes a line that the units have had.
    void apply(const Event &event, Units &units, Time now);
    /// Whether it is time to write, although the moment goes on.
    bool isFull() const;
    void write(Messages &json);

private:
    /// One whose other line may yet come.
    struct Swing
    {
        Time at{};
        qint64 source = 0;
        qint64 target = 0;
        Hit::Kind kind = Hit::None;
    };

    struct Death
    {
        std::string guid;
        std::string blow;
    };

    void addHit(const Event &event, Unit &target, Units &units, Time now);
    bool isSecondLineOf(const Swing &swing);

    std::string m_hits; ///< As messages.
    std::vector<Death> m_deaths;
    std::deque<Swing> m_swings;
    std::string m_cause; ///< Kept for its capacity.
};

} // namespace hud::wow

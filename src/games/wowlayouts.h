#pragma once

#include "wowevents.h"

namespace hud::wow {

/// Where an event's fields are, counting its name as 0.
struct Layout
{
    Event::Kind kind = Event::Ignored;
    qsizetype fields = 0;  ///< The fewest that any version writes, not counting a block.
    qsizetype blockAt = 0; ///< 0 if it never has a block.
    QString (*landmark)(Fields) = nullptr;
    Hit::Kind hit = Hit::None;
};

/// For what follows a line's timestamp. Null for an unknown event.
const Layout *layoutOf(std::string_view line);

} // namespace hud::wow

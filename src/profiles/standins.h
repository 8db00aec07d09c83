#pragma once

#include "documentfolder.h"
#include "hud/profile.h"

namespace hud {

/// What takes the place of a profile whose file is gone or has never been readable. Without one,
/// the default profile would take over, and put on air what that profile held back.
struct StandIn
{
    enum Cause {
        Gone,       ///< Its last good copy stands in.
        Unreadable, ///< Here and below, nothing is known of what it hides.
        NeverSeen,
    };

    Cause cause = Gone;
    Profile profile;
};

/// By name. `chosen` is the profile that the user last chose, if any.
QMap<QString, StandIn> standInsFor(const DocumentFolder &profiles, const QString &chosen);

} // namespace hud

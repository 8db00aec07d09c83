#pragma once

#include "findings.h"
#include "hud/profile.h"
#include "protocol/message.h"

// What is wrong with a state or a message by itself, with no memory of earlier ones.
namespace hud {

struct Oddity
{
    Check check;
    QString key; ///< The same for as long as the same thing stays wrong.
    QString message;
};

/// Fills outside 0..1, and counts that make no sense.
QList<Oddity> oddFills(const Actor &actor);

/// Attributes beyond the maximum that a bar gives them, or that `Max<Name>` does.
QList<Oddity> oddAttributes(const Actor &actor, const Source &source, const Profile &profile);

/// Kinds, roles, conditions and icons that fall back to a default.
QList<Oddity> unknownNames(const Message &message, const Profile &profile);

} // namespace hud

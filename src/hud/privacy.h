#pragma once

#include "playernumbers.h"
#include "view.h"

// What stays off the air.
namespace hud {

/// Whether a game tells this character's name from its player's, so that it names no person.
bool namesCharacter(const Actor &actor);

/// Takes players' names out of all that a source shows.
void hideNames(SourceView &view, const Source &source, PlayerNames names,
               const PlayerNumbers &numbers);

/// Whether a profile hides or delays anything on air.
bool holdsBack(const Profile &profile);

/// `profile`, made to hide and delay at least what `other` does.
Profile withHidingOf(Profile profile, const Profile &other);

} // namespace hud

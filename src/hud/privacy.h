#pragma once

#include "playernumbers.h"
#include "view.h"

// What stays off the air.
namespace hud {

/// Whether its name is no person's, since it is an NPC or the game tells it from its player's.
bool namesCharacter(const Actor &actor);

/// Games let players name their team, or name it after one of them who may not even be listed. So
/// a team's name is safe only if it is made of the words for a side.
bool namesSide(const QString &group);

/// Takes players' names out of all that a source shows.
void hideNames(SourceView &view, const Source &source, PlayerNames names,
               const PlayerNumbers &numbers);

/// Whether a profile hides or delays anything on air.
bool holdsBack(const Profile &profile);

/// `profile`, made to hide and delay at least what `other` does.
Profile withHidingOf(Profile profile, const Profile &other);

} // namespace hud

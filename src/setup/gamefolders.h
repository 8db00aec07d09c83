#pragma once

#include "games/catalog.h"

namespace hud::setup {

/// Where the game is on this machine, likeliest first. Folders that were set up earlier lead.
QStringList findFolders(const Game &game);

/// For a list of games: "set up", "found" and so on.
QString statusOf(const Game &game);

/// The game's folder, given that or one near it: a Steam library, a launcher's folder, or a folder
/// on the way to the target. One that is none of these comes back as it is, made absolute.
QString resolveFolder(const Game &game, const QString &given);

/// Why nothing can be set up there; empty if it can.
QString folderProblem(const Game &game, const QString &folder);

/// Why the folder is probably not the game's; empty if it looks right.
QString folderDoubt(const Game &game, const QString &folder);

} // namespace hud::setup

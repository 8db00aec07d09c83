#pragma once

#include <QStringList>

namespace hud::setup {

/// Those of the paths that are folders, each once, however many links lead to it.
QStringList existingFolders(const QStringList &paths);

/// Where Steam may be installed on this system, natively or as a Flatpak or a Snap.
QStringList steamRoots();

/// The libraries that these folders are or list, each of which holds a `steamapps`.
QStringList steamLibraries(const QStringList &roots);

/// A game's folders in these libraries. Those that Steam has a manifest for come first, since a
/// game that was moved leaves its cfg files and mods behind.
QStringList steamGameFolders(const QStringList &libraries, int appId, const QString &usualName);

} // namespace hud::setup

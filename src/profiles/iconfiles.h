#pragma once

#include <QSet>
#include <QString>

namespace hud {

/// The folder in which the user's own `NAME.svg` and `NAME.png` icons lie.
QString userIconFolder();

/// The names that a game or a profile may give as an icon.
QSet<QString> iconNames();

/// The file behind a name: the user's, else a built-in one; empty if it is not a plain name.
/// `ui/NAME` is an icon of the interface.
QString iconFile(const QString &name);

} // namespace hud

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

/// Whether a name is only letters, digits, spaces, `_` and `-`, and so cannot leave its folder.
bool isPlainName(const QString &name);
/// The nearest plain name that `isTaken` does not know.
QString freeName(const QString &wanted, const std::function<bool(const QString &)> &isTaken);

} // namespace hud

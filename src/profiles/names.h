#pragma once

#include <QString>

#include <functional>

// Names that become files: of profiles, themes and icons.
namespace hud {

/// Whether a name is only letters, digits, spaces, `_` and `-`, and so cannot leave its folder.
bool isPlainName(const QString &name);
/// Whether it is plain names joined by colons, as `dota2:hero:axe` is.
bool isPictureName(const QString &name);
/// The nearest plain name that `isTaken` does not know.
QString freeName(const QString &wanted, const std::function<bool(const QString &)> &isTaken);

} // namespace hud

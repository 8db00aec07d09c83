#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

// An icon is an SVG with a plain name, which is drawn straight from its file. Any other is a
// picture, and comes from a PictureStore.
namespace hud {

/// The folder in which the user's own icons and pictures lie. `a:b:c` is `a/b/c.png` there.
QString userIconFolder();

/// The plain names that a game or a profile may give as an icon.
QSet<QString> iconNames();

/// Whether Hudscope has an icon of that name.
bool isBuiltInIcon(const QString &name);

/// The SVG behind a name: the user's, else a built-in one; empty if it is not a plain name.
/// `ui/NAME` is an icon of the interface.
QString iconFile(const QString &name);

/// The user's file of any format that has this name; empty if there is none.
QString userIconFile(const QString &name);

struct UserPictures
{
    QHash<QString, QString> files; ///< By name.
    QStringList folders;           ///< All that were looked into.
};

UserPictures userPictures();

} // namespace hud

#pragma once

#include <QQuickImageProvider>
#include <QSet>

/// The folder in which the user's own `NAME.svg` and `NAME.png` icons lie.
QString userIconFolder();

/// The names that a game or a profile may give as an icon.
QSet<QString> iconNames();

/// The file behind a name: the user's, else a built-in one; empty if it is not a plain name.
QString iconFile(const QString &name);

/// Serves `image://icon/COLOR/NAME`, where COLOR is a hex colour without its #, and NAME is one of
/// `iconNames()`, or `ui/` and the name of an icon of the interface.
class IconProvider : public QQuickImageProvider
{
public:
    IconProvider();

    QImage requestImage(const QString &id, QSize *size, const QSize &requestedSize) override;
};

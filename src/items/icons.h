#pragma once

#include <QQuickImageProvider>

/// Serves `image://icon/COLOR/NAME`. COLOR is a hex colour without its #, or two of them joined by
/// `-` for an icon with a halo. NAME is one that `hud::iconFile` knows.
class IconProvider : public QQuickImageProvider
{
public:
    IconProvider();

    QImage requestImage(const QString &id, QSize *size, const QSize &requestedSize) override;
};

#include "halo.h"

#include <QPainter>

#include <cmath>

QImage withHalo(const QImage &image, QColor color, int radius)
{
    QImage shapes = image;
    shapes.setDevicePixelRatio(1);
    QImage outlined(image.size(), QImage::Format_ARGB32_Premultiplied);
    outlined.fill(Qt::transparent);

    QPainter painter(&outlined);
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            // The rim of a disc is enough, since strokes are no thinner than its radius.
            if (const double distance = std::hypot(x, y); std::abs(distance - radius) < 0.5)
                painter.drawImage(x, y, shapes);
        }
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(outlined.rect(), color);
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.drawImage(0, 0, shapes);
    painter.end();

    outlined.setDevicePixelRatio(image.devicePixelRatio());
    return outlined;
}

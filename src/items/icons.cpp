#include "icons.h"

#include "halo.h"
#include "profiles/iconfiles.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

using namespace Qt::StringLiterals;

namespace {

QImage drawIcon(const QString &path, QSize size, QColor color)
{
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    if (QFile file(path); path.endsWith(".svg"_L1) && file.open(QIODevice::ReadOnly)) {
        QSvgRenderer svg(file.readAll().replace("currentColor", color.name().toLatin1()));
        svg.setAspectRatioMode(Qt::KeepAspectRatio);
        svg.render(&painter);
    } else if (const QImage picture(path); !picture.isNull()) {
        const QImage fitted =
            picture.scaled(image.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        painter.drawImage(image.rect().center() - fitted.rect().center(), fitted);
    }
    return image;
}

} // namespace

IconProvider::IconProvider()
    : QQuickImageProvider(QQuickImageProvider::Image)
{
}

QImage IconProvider::requestImage(const QString &id, QSize *size, const QSize &requestedSize)
{
    const QStringList colors = id.section(u'/', 0, 0).split(u'-');
    const QString path = hud::iconFile(QUrl::fromPercentEncoding(id.section(u'/', 1).toUtf8()));
    QImage image = drawIcon(path, requestedSize, QColor(u'#' + colors.first()));
    if (colors.size() > 1)
        image = withHalo(image, QColor(u'#' + colors.last()), std::max(1, image.width() / 16));
    *size = image.size();
    return image;
}

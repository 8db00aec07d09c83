#include "icons.h"

#include <QDir>
#include <QPainter>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QSvgRenderer>

using namespace Qt::StringLiterals;

namespace {

bool isPlainName(const QString &name)
{
    static const QRegularExpression plain(
        QRegularExpression::anchoredPattern(uR"([\p{L}\p{N}_ -]+)"_s));
    return plain.match(name).hasMatch();
}

QStringList iconFolders()
{
    return {userIconFolder(), u":/icons/hud"_s};
}

} // namespace

QString userIconFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/icons"_L1;
}

QSet<QString> iconNames()
{
    QSet<QString> names;
    for (const QString &folder : iconFolders()) {
        const QDir::Filters filters = QDir::Files | QDir::CaseSensitive;
        for (const QFileInfo &file :
             QDir(folder).entryInfoList({u"*.svg"_s, u"*.png"_s}, filters)) {
            if (isPlainName(file.completeBaseName()))
                names.insert(file.completeBaseName());
        }
    }
    return names;
}

QString iconFile(const QString &name)
{
    if (name.startsWith("ui/"_L1))
        return isPlainName(name.sliced(3)) ? u":/icons/%1.svg"_s.arg(name) : QString();
    for (const QString &folder : isPlainName(name) ? iconFolders() : QStringList()) {
        for (const QLatin1StringView suffix : {".svg"_L1, ".png"_L1}) {
            if (QString path = folder + u'/' + name + suffix; QFile::exists(path))
                return path;
        }
    }
    return {};
}

IconProvider::IconProvider()
    : QQuickImageProvider(QQuickImageProvider::Image)
{
}

QImage IconProvider::requestImage(const QString &id, QSize *size, const QSize &requestedSize)
{
    const QColor color(u'#' + id.section(u'/', 0, 0));
    const QString path = iconFile(QUrl::fromPercentEncoding(id.section(u'/', 1).toUtf8()));
    QImage image(requestedSize.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    *size = image.size();

    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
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

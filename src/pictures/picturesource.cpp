#include "picturesource.h"

#include "compiled.h"
#include "hud/basics.h"
#include "hud/fileerror.h"
#include "imagefiles.h"

#include <QDateTime>
#include <QFileInfo>

namespace hud::pictures {
namespace {

QByteArray contentsOfPicture(const QString &path)
{
    constexpr qint64 MostMebibytes = 16;
    QFile file(path);
    if (file.size() > MostMebibytes << 20)
        throw FileError(u"it is over the limit of %1 MiB"_s.arg(MostMebibytes));
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(file.errorString());
    return file.read(file.size());
}

} // namespace

QImage PictureSource::read(int side) const
{
    const QByteArray bytes = entry ? readVpk(file, *entry) : contentsOfPicture(file);
    if (info.kind != PictureInfo::Raster)
        return drawSvg(entry ? readVectorGraphic(bytes) : bytes, side);
    if (!entry)
        return readRaster(bytes);
    const auto texture = readTexture(bytes);
    const auto *pixels = std::get_if<QImage>(&texture);
    return pixels ? *pixels : readRaster(std::get<QByteArray>(texture));
}

QString stampOf(const QString &path)
{
    const QFileInfo file(path);
    return QString::number(qHashMulti(0, path, file.size(), file.lastModified().toMSecsSinceEpoch(),
                                      file.metadataChangeTime().toMSecsSinceEpoch()),
                           36);
}

PictureSource sourceOfFile(const QString &path, const PictureSource &earlier)
{
    PictureSource source{{PictureInfo::Raster, stampOf(path)}, path};
    if (source.info.version == earlier.info.version)
        return earlier;
    if (path.endsWith(".svg"_L1)) {
        source.info.kind = PictureInfo::Drawing;
        // What is wrong with it is said when it is drawn.
        failureOf([&] {
            if (contentsOfPicture(path).contains("currentColor"))
                source.info.kind = PictureInfo::Silhouette;
        });
    }
    return source;
}

} // namespace hud::pictures

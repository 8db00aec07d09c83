#pragma once

#include "profiles/picturelist.h"
#include "vpk.h"

#include <QImage>

#include <optional>

namespace hud::pictures {

/// Where a picture is: a file of the user's, or an entry of an archive.
struct PictureSource
{
    PictureInfo info;
    QString file;
    std::optional<VpkEntry> entry;

    /// `side` is as for `drawSvg`, and means nothing to a raster picture. Throws FileError.
    QImage read(int side) const;
};

using PictureSources = QHash<QString, PictureSource>; ///< By name.

/// Changes when the file does.
QString stampOf(const QString &path);

/// One of the user's files. It is read only if it is an SVG whose stamp is not that of `earlier`.
PictureSource sourceOfFile(const QString &path, const PictureSource &earlier);

} // namespace hud::pictures

#pragma once

#include <QImage>

// Ordinary picture files, which Qt reads. What fails throws a FileError that gives only the cause.
namespace hud::pictures {

/// A larger picture is reduced to this.
constexpr int LongestPictureSide = 1024;

/// A PNG, a JPEG or a WebP.
QImage readRaster(const QByteArray &file);

/// The shapes of an SVG, with `currentColor` as white. `side` is the longer one's length, or 0 for
/// its own size.
QImage drawSvg(const QByteArray &text, int side);

} // namespace hud::pictures

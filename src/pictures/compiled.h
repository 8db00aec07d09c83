#pragma once

#include <QImage>

#include <variant>

// The compiled resources of Valve's Source 2. What fails throws a FileError that gives only the
// cause.
namespace hud::pictures {

/// A `.vtex_c`: its largest level, or the whole PNG, JPEG or WebP file that it holds instead.
std::variant<QImage, QByteArray> readTexture(const QByteArray &file);

/// The SVG text of a `.vsvg_c`.
QByteArray readVectorGraphic(const QByteArray &file);

} // namespace hud::pictures

#pragma once

#include "basics.h"

#include <QMap>

namespace hud {

struct Rgba
{
    quint8 r = 0;
    quint8 g = 0;
    quint8 b = 0;
    quint8 a = 255;

    /// Reads "#rrggbb" or "#rrggbbaa". Alpha comes last, unlike in Qt's own notation.
    static std::optional<Rgba> parse(QStringView text);
    QString text() const;

    bool operator==(const Rgba &) const = default;
};

/// Colours by role.
using Colors = QMap<QString, Rgba>;

/// What fills a bar: the game's own colour, or else a role that the theme resolves.
struct Paint
{
    QString role = u"accent"_s;
    std::optional<Rgba> color;

    QString text() const { return color ? color->text() : role; }

    bool operator==(const Paint &) const = default;
};

const QStringList &colorRoles();

} // namespace hud

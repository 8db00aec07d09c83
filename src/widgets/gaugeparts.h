#pragma once

#include "drawing.h"

namespace hud {

struct LineStyle
{
    TextStyle label;
    TextStyle value;
    double icon = 0; ///< Its side; 0 leaves out the icon and the badges.
};

/// A gauge's icon, label, badges and number, on one line. As room runs out the number is shortened
/// first, and the label is cut last.
void drawGaugeLine(Drawing &drawing, const Gauge &gauge, const QRectF &box, const LineStyle &style);

void drawTrack(Drawing &drawing, const Gauge &gauge, const QRectF &box, double corner,
               GaugePart::Motion motion = GaugePart::Trails);

/// One arrow for a slow change and two for a fast one.
void drawTrend(Drawing &drawing, const Gauge &gauge, const QRectF &box);

/// The size of a dial, in a widget's pixels.
constexpr QSizeF DialSize(72, 82);

/// A gauge as a ring, with its number inside and its label beneath.
void drawDial(Drawing &drawing, const Gauge &gauge, const QRectF &box,
              const QString &labelRole = u"label"_s);

} // namespace hud

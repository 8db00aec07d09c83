#pragma once

#include "hud/layout.h"

#include <QRectF>

// Where the editor puts a widget. Lengths are in the overlay's own pixels.
namespace hud {

struct Snap
{
    QRectF box;
    std::optional<double> guideX; ///< The lines that it has snapped to.
    std::optional<double> guideY;
};

/// Moves a box onto a near margin or centre line of the canvas, or an edge of another box or the
/// gap beside it; failing those, onto the grid. It stays on the canvas.
Snap snapped(QRectF box, QSizeF canvas, const QList<QRectF> &others);
QRectF keptOnCanvas(QRectF box, QSizeF canvas);

/// The nearest corner, edge or centre, so that the widget keeps its place on another screen.
QPointF nearestAnchor(const QRectF &box, QSizeF canvas);
QPointF offsetFrom(QPointF anchor, const QRectF &box, QSizeF canvas);

} // namespace hud

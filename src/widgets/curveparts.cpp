#include "curveparts.h"

#include "hud/display.h"
#include "plateparts.h"
#include "strip.h"

#include <QCoreApplication>

namespace hud {
namespace {

/// Where a value lies between two others. Halves, whose difference cannot overflow.
double shareOf(double value, double from, double to)
{
    return to > from ? clampFraction((value / 2 - from / 2) / (to / 2 - from / 2 + 1e-300)) : 0;
}

/// The highest value, unless that is a spike which would flatten the rest.
double ceilingOf(const Curve &curve, double peak)
{
    constexpr qsizetype Few = 20;
    if (curve.size() < Few)
        return peak;
    QList<double> values;
    for (const CurvePoint &point : curve)
        values.append(point.value);
    std::sort(values.begin(), values.end());
    const double usual = std::max(values.at(values.size() * 9 / 10), curve.constLast().value);
    return usual > 0 && peak / 3 > usual ? 1.5 * usual : peak;
}

} // namespace

void drawCurve(Drawing &drawing, const QString &key, const QRectF &box, const Curve &curve,
               const CurveRange &range, const Paint &paint)
{
    const double line = std::max(1.0, std::min(2 * drawing.unit, box.height() / 16));
    const QRectF plot = box.adjusted(line, line, -line, -line);
    if (curve.isEmpty() || plot.isEmpty())
        return;
    // Points that lie close are joined by a slope. Across a gap, a value holds.
    const double gap = range.isStepped ? 0 : plot.width() / 24;
    QList<QPointF> points;
    for (const CurvePoint &point : curve) {
        const QPointF next(plot.left() + plot.width() * shareOf(point.time, range.from, range.to),
                           plot.bottom()
                               - plot.height() * shareOf(point.value, range.least, range.most));
        if (points.isEmpty())
            points.append({next.x(), plot.bottom()});
        else if (next.x() - points.last().x() > gap)
            points.append({next.x() - gap / 2, points.last().y()});
        points.append(next);
    }
    points.append({plot.right(), points.last().y()});
    points.append(plot.bottomRight());
    const Paint stroke = barPaintOf(drawing, paint);
    drawPolygon(drawing, key, box, points, {withAlpha(drawing, stroke, 0.25), {}, line, stroke});
}

QRectF drawTrendTile(Drawing &drawing, const TrendReading &trend, qsizetype position,
                     const QRectF &box, double seconds)
{
    static const QStringList colors{u"warning"_s, u"accent"_s, u"positive"_s, u"outline"_s};
    const QString key = u"trend %1"_s.arg(position);
    const double size = std::min({box.height() / 3.6, box.width() / 8.5, 30 * drawing.unit});
    Strip rest{box};
    Strip head = rest.takeTop(std::max(14.0, 1.25 * size), 0.1 * size);
    drawAtEnd(drawing, head, key, u"value"_s, display::shortNumber(trend.value),
              {std::max(12.0, size), TextStyle::Bold}, 0.2 * size);
    const TextStyle label{legible(0.68 * size), TextStyle::Medium, {}, u"dimText"_s};
    drawing.text(key, u"label"_s, head.takeStart(drawing.widthOf(trend.label, label), 0.4 * size),
                 trend.label, label);

    CurveRange range{0, seconds, 0, 0};
    for (const CurvePoint &point : trend.points) {
        range.least = std::min(range.least, point.value);
        range.most = std::max(range.most, point.value);
    }
    const double peak = std::exchange(range.most, ceilingOf(trend.points, range.most));
    drawCurve(drawing, key + "\ncurve"_L1, rest.box, trend.points, range,
              {colors.at(position % colors.size())});
    // It gives the curve a scale. One that is at its peak has that in its value.
    const TextStyle scale{legible(0.56 * size), TextStyle::Normal, {}, u"dimText"_s};
    if (const QString text =
            QCoreApplication::translate("Widgets", "peak %1").arg(display::shortNumber(peak));
        peak > trend.value && drawing.widthOf(text, scale) <= head.box.width())
        drawing.text(key, u"caption"_s, head.box, text, scale);
    return rest.box;
}

} // namespace hud

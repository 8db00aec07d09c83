#include "kinds.h"
#include "widgets/gaugeparts.h"
#include "widgets/petreading.h"

namespace hud {
namespace {

void drawGaugeAsBar(Drawing &drawing, const Gauge &gauge, const QRectF &box)
{
    const double unit = drawing.unit;
    drawGaugeLine(drawing, gauge, {box.topLeft(), QSizeF(box.width(), drawing.px(20))},
                  {{14 * unit}, {15 * unit, TextStyle::Bold}, 15 * unit});
    if (!gauge.layers.isEmpty())
        drawTrack(drawing, gauge, box.adjusted(0, box.height() - drawing.px(10), 0, 0), 3 * unit);
}

void drawGaugeAsNumber(Drawing &drawing, const Gauge &gauge, const QRectF &box)
{
    const double unit = drawing.unit;
    if (gauge.subject == Gauge::OfPet)
        drawing.gauge(gauge, box, GaugePart::Flash, 3 * unit, GaugePart::Still);
    drawGaugeLine(drawing, gauge, box, {{13 * unit}, {22 * unit, TextStyle::Bold}, 18 * unit});
}

QSizeF drawGauges(Drawing &drawing, const QList<Gauge> &gauges)
{
    drawing.fade(drawing.headingOf(drawing.character).isFaded());
    const QString style = drawing.widget.text("style"_L1);
    Cells cells{.count = gauges.size(), .width = drawing.room.width, .moreHeight = drawing.px(20)};
    if (style == "ring"_L1) {
        cells.width = drawing.px(DialSize.width());
        cells.heightOf = [&](qsizetype) { return drawing.px(DialSize.height()); };
        cells.draw = [&](qsizetype i, const QRectF &box) { drawDial(drawing, gauges.at(i), box); };
    } else if (style == "number"_L1) {
        cells.spacing = drawing.px(2);
        cells.heightOf = [&](qsizetype) { return drawing.px(30); };
        cells.draw = [&](qsizetype i, const QRectF &box) {
            drawGaugeAsNumber(drawing, gauges.at(i), box);
        };
    } else {
        cells.spacing = drawing.px(6);
        cells.heightOf = [&](qsizetype i) {
            return drawing.px(gauges.at(i).layers.isEmpty() ? 20 : 32);
        };
        cells.draw = [&](qsizetype i, const QRectF &box) {
            drawGaugeAsBar(drawing, gauges.at(i), box);
        };
    }
    return drawCells(drawing, cells);
}

} // namespace

QSizeF drawMeters(Drawing &drawing)
{
    const Character &character = drawing.character;
    QList<Gauge> gauges = meterGauges(*character.actor).mid(0, drawing.widget.number("limit"_L1));
    // Those that come and go lie on the side away from the anchor, where they move no other.
    const bool guestsComeFirst = drawing.widget.anchor.y() > 0.5 && drawing.widget.parent.isEmpty();
    std::stable_partition(gauges.begin(), gauges.end(), [&](const Gauge &gauge) {
        return drawing.isGuest(gauge) == guestsComeFirst;
    });
    return drawGauges(drawing, gauges);
}

QSizeF drawBars(Drawing &drawing)
{
    return drawGauges(
        drawing, barGauges(*drawing.character.actor).mid(0, drawing.widget.number("limit"_L1)));
}

QSizeF drawPet(Drawing &drawing)
{
    const Character &character = drawing.character;
    const std::optional<Gauge> pet =
        petGauge(*character.actor, *character.source, drawing.context.frame.profile.icons);
    return pet ? drawGauges(drawing, {*pet}) : QSizeF();
}

} // namespace hud

#include "gaugeparts.h"

#include "effectparts.h"
#include "textfit.h"

namespace hud {

void drawGaugeLine(Drawing &drawing, const Gauge &gauge, const QRectF &box, const LineStyle &style)
{
    const QString key = gauge.key();
    const double gap = std::round(0.3 * style.label.size);
    const auto slot = [&box](double x, double width) {
        return QRectF(x, box.top(), width, box.height());
    };
    double left = box.left();
    if (!gauge.icon.isEmpty() && style.icon > 0) {
        drawing.icon(key, squareIn(slot(left, style.icon), style.icon), gauge.icon, gauge.paint);
        left += style.icon + gap;
    }

    const double badge = std::round(0.9 * std::min(box.height(), 1.45 * style.label.size));
    const double room = box.right() - left;
    const qsizetype badges =
        style.icon > 0 && room > 12 * style.label.size ? gauge.badges.size() : 0;
    const double extras = double(badges + (gauge.trend != 0 ? 1 : 0)) * (badge + gap / 2);
    const double labelWidth = drawing.widthOf(gauge.label, style.label);
    const double valueRoom = room - extras - gap - std::min(labelWidth, 0.3 * room);

    TextStyle bonus = style.label;
    bonus.color = u"bonus"_s;
    bonus.align = TextStyle::Right;
    const double bonusWidth =
        gauge.bonusText.isEmpty() ? 0 : drawing.widthOf(gauge.bonusText, bonus) + gap;
    TextStyle valueStyle = style.value;
    valueStyle.align = TextStyle::Right;
    const QString value = firstThatFits(gauge.valueTexts, valueStyle, valueRoom - bonusWidth);
    const double valueWidth = std::min(drawing.widthOf(value, valueStyle), room - bonusWidth);
    const double valueLeft = box.right() - bonusWidth - valueWidth;

    const double shownWidth = std::clamp(valueLeft - gap - extras - left, 0.0, labelWidth);
    drawing.text(key, u"label"_s, slot(left, shownWidth), gauge.label, style.label);
    drawing.text(key, u"value"_s, slot(valueLeft, valueWidth), value, valueStyle);
    drawing.text(key, u"bonus"_s, slot(box.right() - bonusWidth, bonusWidth), gauge.bonusText,
                 bonus);

    left += shownWidth + gap;
    for (const EffectCell &cell : gauge.badges.first(badges)) {
        drawEmblem(drawing, {{key + cell.key, squareIn(slot(left, badge), badge)}, cell, false},
                   cell.name);
        left += badge + gap / 2;
    }
    if (left + badge <= valueLeft)
        drawTrend(drawing, gauge, squareIn(slot(left, badge), badge));
}

void drawTrack(Drawing &drawing, const Gauge &gauge, const QRectF &box, double corner,
               GaugePart::Motion motion)
{
    // A pet has its flash to show a loss.
    drawing.gauge(gauge, box, GaugePart::Track, std::min(corner, box.height() / 2),
                  gauge.subject == Gauge::OfPet ? std::min(motion, GaugePart::Eases) : motion);
}

void drawTrend(Drawing &drawing, const Gauge &gauge, const QRectF &box)
{
    const int arrows = std::abs(gauge.trend);
    const QRectF middle = squareIn(box, 0.85 * box.height());
    for (int i = 0; i < arrows; ++i) {
        drawing.icon(
            gauge.key() + u"\ntrend%1"_s.arg(i),
            middle.translated(0, std::round((i - (arrows - 1) / 2.0) * 0.42 * middle.height())),
            gauge.trend > 0 ? u"ui/trend-up"_s : u"ui/trend-down"_s,
            {gauge.trend > 0 ? u"positive"_s : u"negative"_s});
    }
}

void drawDial(Drawing &drawing, const Gauge &gauge, const QRectF &box, const QString &labelRole)
{
    const double unit = drawing.unit;
    const QString key = gauge.key();
    const auto band = [&](double top, double width, double height) {
        return QRectF(box.center().x() - width * unit / 2, box.top() + top * unit, width * unit,
                      height * unit);
    };
    const QRectF ring = squareIn(band(0, 60, 60).translated(0, 1), 60 * unit);
    drawing.gauge(gauge, ring, GaugePart::Ring, 7 * unit, GaugePart::Eases);
    drawing.icon(key, squareIn(band(12, 12, 12), 12 * unit), gauge.icon, gauge.paint);
    drawing.text(key, labelRole, band(63, DialSize.width(), 18), gauge.label,
                 {12 * unit, TextStyle::Medium, TextStyle::Centre});
    drawing.text(key, u"value"_s, band(gauge.icon.isEmpty() ? 21 : 24, 44, 20), gauge.briefText,
                 {15 * unit, TextStyle::Bold, TextStyle::Centre});
    drawing.text(key, u"bonus"_s, band(41, 30, 11), gauge.bonusText,
                 {9 * unit, TextStyle::Bold, TextStyle::Centre, u"bonus"_s});
    drawTrend(drawing, gauge, {box.right() - 14 * unit, box.top(), 14 * unit, 14 * unit});
}

} // namespace hud

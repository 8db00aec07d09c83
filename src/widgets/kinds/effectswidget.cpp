#include "kinds.h"
#include "widgets/effectparts.h"
#include "widgets/gaugeparts.h"

namespace hud {
namespace {

void drawEffectAsRing(Drawing &drawing, const EffectCell &cell, const QString &word,
                      const QRectF &box)
{
    const double side = drawing.px(42);
    drawEmblem(drawing,
               {{cell.key, squareIn({box.topLeft(), QSizeF(box.width(), side)}, side)}, cell},
               word);
    drawing.text(cell.key, u"time"_s, box.adjusted(0, side, 0, 0), cell.timeText,
                 {13 * drawing.unit, TextStyle::Medium, TextStyle::Centre});
}

void drawEffectAsNumber(Drawing &drawing, const EffectCell &cell, const QString &word,
                        const QRectF &box)
{
    const double side = drawing.px(30);
    drawEmblem(drawing,
               {{cell.key, squareIn({box.topLeft(), QSizeF(side, box.height())}, side)}, cell},
               word);
    drawing.text(cell.key, u"time"_s, box.adjusted(drawing.px(36), 0, 0, 0), cell.timeText,
                 {17 * drawing.unit, TextStyle::Bold});
}

void drawEffectAsBar(Drawing &drawing, const EffectCell &cell, const QString &, const QRectF &box)
{
    EffectCell unstacked = cell;
    unstacked.stacksText.clear();
    drawEmblem(
        drawing,
        {{cell.key, {box.topLeft(), QSizeF(box.height(), box.height())}}, unstacked, true, false},
        monogram(cell.name));

    const Gauge time{.id = cell.key,
                     .label = cell.stacksText.isEmpty()
                                  ? cell.name
                                  : u"%1 ×%2"_s.arg(cell.name, cell.stacksText),
                     .valueTexts = {cell.timeText},
                     .layers = {{cell.fill < 0 ? 1 : cell.fill, cell.paint}}};
    const QRectF rest = box.adjusted(drawing.px(34), 0, 0, 0);
    drawGaugeLine(drawing, time, {rest.topLeft(), QSizeF(rest.width(), drawing.px(20))},
                  {{14 * drawing.unit}, {14 * drawing.unit, TextStyle::Bold}});
    drawTrack(drawing, time,
              {rest.left(), rest.top() + drawing.px(22), rest.width(), drawing.px(5)},
              3 * drawing.unit, GaugePart::Eases);
}

} // namespace

QSizeF drawEffects(Drawing &drawing)
{
    drawing.fade(drawing.headingOf(drawing.character).isFaded());
    const QList<EffectEntry> entries = drawing.effectsOf(drawing.character);
    const QList<EffectCell> effects = cellsOf(entries, drawing.widget.number("limit"_L1));
    const QStringList words = shortNamesOf(effects);
    const bool hasTimes = std::any_of(effects.begin(), effects.end(),
                                      [](const EffectCell &it) { return !it.timeText.isEmpty(); });

    const QString style = drawing.widget.text("style"_L1);
    const bool isBar = style == "bar"_L1;
    const bool isRing = style == "ring"_L1;
    const double height = drawing.px(isBar ? 28 : !isRing ? 34 : hasTimes ? 60 : 44);
    const auto draw = isBar ? drawEffectAsBar : isRing ? drawEffectAsRing : drawEffectAsNumber;
    return drawCells(drawing, {.count = effects.size(),
                               .unlisted = entries.size() - effects.size(),
                               .width = isBar ? drawing.room.width : drawing.px(isRing ? 48 : 92),
                               .spacing = isBar ? drawing.px(4) : 0,
                               .moreHeight = std::min(height, drawing.px(42)),
                               .heightOf = [&](qsizetype) { return height; },
                               .draw =
                                   [&](qsizetype i, const QRectF &box) {
                                       draw(drawing, effects.at(i), words.at(i), box);
                                   }});
}

} // namespace hud

#include "kinds.h"
#include "widgets/slotparts.h"

namespace hud {

QSizeF drawSlots(Drawing &drawing)
{
    const QString wanted = drawing.widget.text("show"_L1);
    SlotLine all;
    for (const SlotLine &line : slotLinesOf(*drawing.character.actor))
        all += line;
    all.removeIf([&](const SlotView *it) {
        return wanted != "all"_L1 && wanted != slotKindNames().at(it->kind);
    });
    const double shape = isPictured(all) ? cellShapeOf(all) : 1.7;

    drawing.fade(drawing.headingOf(drawing.character).isFaded());
    const qsizetype count = std::min<qsizetype>(all.size(), drawing.widget.number("limit"_L1));
    const double height = drawing.px(44);
    const double gap = drawing.px(4);
    const auto draw = [&](qsizetype i, const QRectF &box) {
        drawSlot(drawing, all, i, box.adjusted(gap / 2, 0, -gap / 2, 0));
    };
    return drawCells(drawing,
                     {.count = count,
                      .unlisted = all.size() - count,
                      .width = std::min(drawing.room.width, std::round(shape * height) + gap),
                      .spacing = drawing.px(6),
                      .moreHeight = height,
                      .heightOf = [&](qsizetype) { return height; },
                      .draw = draw});
}

} // namespace hud

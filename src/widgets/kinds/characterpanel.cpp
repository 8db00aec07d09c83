#include "characterwidget.h"
#include "widgets/effectparts.h"
#include "widgets/gaugeparts.h"
#include "widgets/pictureparts.h"
#include "widgets/textfit.h"

#include <QCoreApplication>

namespace hud {
namespace {

struct PanelWords
{
    Q_DECLARE_TR_FUNCTIONS(Widgets)
};

constexpr double HeadingUnits = 9.5;
constexpr double EffectUnits = 12.5;
constexpr double LowEffectUnits = 7;
constexpr double SlotUnits = 8;
constexpr double BarUnits = 6;
constexpr double TileUnits = 7.5;
constexpr double MoreUnits = 4;
constexpr double SpacingUnits = 1.5;
constexpr double SmallestUnit = 3.4;
constexpr qsizetype MostGuests = 2;

qsizetype rowsFor(qsizetype count, qsizetype columns)
{
    return (count + columns - 1) / std::max<qsizetype>(1, columns);
}

/// Everything is measured in units: the largest that lets all of it fit. What is then left over
/// goes to the bars and the gaps. Where even the smallest does not fit, tiles go first, and then
/// slots.
struct PanelPlan
{
    qsizetype barColumns = 1;
    qsizetype barRows = 0;
    qsizetype tileColumns = 1;
    qsizetype tileRows = 0;
    qsizetype slotRows = 0;
    double effectUnits = 0;
    double unit = 0;
    double barHeight = 0;
    double spacing = 0;
    double top = 0;

    PanelPlan(const CharacterHud &hud, QSizeF size)
    {
        const double width = size.width();
        const double height = size.height();
        const double wanted = std::round(std::sqrt(double(hud.bars.size()) * width / height / 5));
        barColumns = std::max<qsizetype>(1, qsizetype(std::min(width / 180, wanted)));
        barRows = rowsFor(hud.bars.size(), barColumns);
        tileRows = rowsFor(hud.numbers.size(),
                           std::clamp<qsizetype>(qsizetype(width / 48), 1, width > height ? 8 : 6));
        tileColumns = std::max<qsizetype>(1, rowsFor(hud.numbers.size(), tileRows));

        slotRows = hud.slots.size();
        if (hud.showsEffects)
            effectUnits = hud.slots.isEmpty() ? EffectUnits : LowEffectUnits;

        bool isCut = false;
        const auto needed = [&] {
            return 4 + HeadingUnits + (hud.showsEffects ? effectUnits + SpacingUnits : 0)
                   + double(slotRows) * (SlotUnits + SpacingUnits)
                   + double(barRows) * (BarUnits + SpacingUnits)
                   + double(tileRows) * (TileUnits + SpacingUnits)
                   + (isCut || barRows + tileRows == 0 ? MoreUnits + SpacingUnits : 0);
        };
        while (needed() * SmallestUnit > height && barRows + tileRows + slotRows > 0) {
            isCut = true;
            --(tileRows > 0 ? tileRows : slotRows > 0 ? slotRows : barRows);
        }
        unit = std::max(SmallestUnit, std::min(width / (height > 1.3 * width ? 52 : 64),
                                               height / std::max(48.0, needed())));

        const auto rows = double(barRows);
        const double spare = std::max(0.0, height - needed() * unit);
        const double growth =
            std::min((height > width ? 12 : 8) * unit, 0.7 * spare / std::max(1.0, rows));
        const double gaps = rows + double(slotRows) + 2;
        const double slack = std::min(4 * unit, (spare - growth * rows) / (gaps + 1));
        barHeight = std::floor(BarUnits * unit + growth);
        spacing = std::floor(SpacingUnits * unit + slack);
        top = std::round(2 * unit + 0.45 * std::max(0.0, spare - growth * rows - slack * gaps));
    }
};

QRectF cellIn(const QRectF &row, qsizetype index, qsizetype columns, double gap)
{
    const double pitch = (row.width() + gap) / double(columns);
    return {row.left() + double(index % columns) * pitch, row.top(), pitch - gap, row.height()};
}

TextStyle hintStyle(double unit)
{
    return {legible(2.2 * unit), TextStyle::Normal, TextStyle::Left, u"dimText"_s};
}

void offerChoices(Drawing &drawing, const Gauge &gauge, const QRectF &box)
{
    if (gauge.subject == Gauge::Guessed && !drawing.isRepeated)
        drawing.tap(gauge.key(), box, TapPart::Value, gauge.id, gauge.label);
}

void drawLabelledBar(Drawing &drawing, const Gauge &gauge, const QRectF &box, double unit)
{
    const double head = std::max(13.0, std::min({box.height() / 2, 6.5 * unit, 0.1 * box.width()}));
    drawGaugeLine(drawing, gauge, {box.topLeft(), QSizeF(box.width(), head)},
                  {{legible(0.6 * head), TextStyle::Medium, TextStyle::Left, u"dimText"_s},
                   {legible(0.8 * head)},
                   0.62 * head});
    const double top = std::round(head + 0.2 * unit);
    drawTrack(drawing, gauge,
              {box.left(), box.top() + top, box.width(), std::max(3.0, box.height() - top)},
              0.8 * unit);
    offerChoices(drawing, gauge, box);
}

void drawTile(Drawing &drawing, const Gauge &gauge, const QRectF &box, double unit)
{
    const QString key = gauge.key();
    const double room = box.width() - unit;
    const auto band = [&](double from, double height) {
        return QRectF(box.left() + unit / 2, box.top() + from * box.height(), room,
                      height * box.height());
    };
    drawing.plate(key, box, u"raised"_s, unit);
    offerChoices(drawing, gauge, box);

    const TextStyle label{legible(std::min(0.22 * box.height(), room / 6)), TextStyle::Normal,
                          TextStyle::Centre, u"dimText"_s};
    const double icon = 1.1 * label.size;
    const double width = drawing.widthOf(gauge.label, label);
    QRectF words = band(0.04, 0.42);
    if (!gauge.icon.isEmpty() && width + 1.6 * icon < room) {
        words = {box.center().x() - (width - 1.3 * icon) / 2, words.top(), width, words.height()};
        drawing.icon(key,
                     squareIn({words.left() - 1.3 * icon, words.top(), icon, words.height()}, icon),
                     gauge.icon, gauge.paint);
    }
    drawing.text(key, u"label"_s, words, gauge.label, label);

    const TextStyle value{legible(0.42 * box.height()), TextStyle::Medium, TextStyle::Centre};
    const QString text = firstThatFits(gauge.valueTexts, value, 1.3 * room);
    drawing.text(key, u"value"_s, band(0.42, 0.54), text, shrunkToFit(text, value, room, 8));
}

/// Returns its width.
double drawStatusChip(Drawing &drawing, const Heading &heading, const QRectF &line, double unit)
{
    if (heading.status.isEmpty())
        return 0;
    const TextStyle style{legible(2.2 * unit), TextStyle::Medium, TextStyle::Left,
                          heading.statusColor()};
    const double size = style.size;
    const double width =
        std::min(0.7 * line.width(), drawing.widthOf(heading.statusText, style) + 2.6 * size);
    const QRectF chip(line.right() - width, line.center().y() - 0.9 * size, width, 1.8 * size);
    drawing.opacity *= 0.16;
    drawing.plate(u"status"_s, chip, style.color, chip.height() / 2);
    drawing.fade(false);
    const QString icon = heading.status == "stale"_L1  ? u"ui/warning"_s
                         : heading.status == "dead"_L1 ? u"skull"_s
                                                       : u"ui/pause"_s;
    drawing.icon(u"status"_s,
                 squareIn({chip.left() + 0.6 * size, chip.top(), size, chip.height()}, size), icon,
                 {style.color});
    drawing.text({}, u"status"_s, chip.adjusted(2 * size, 0, -0.5 * size, 0), heading.statusText,
                 style);
    return width + unit;
}

/// The name, and beneath it the caption. The meters that come and go share that second line, where
/// they move nothing.
void drawPanelHeading(Drawing &drawing, const CharacterHud &hud, QRectF box, double unit)
{
    if (hud.showsPortrait) {
        const QRectF portrait(box.topLeft(), QSizeF(1.4 * box.height(), box.height()));
        drawing.fade(hud.heading.isFaded());
        drawPortraitPlate(drawing, portrait, hud.heading.name);
        drawing.fade(false);
        box.setLeft(portrait.right() + 2 * unit);
    }
    QRectF first(box.topLeft(), QSizeF(box.width(), 5.6 * unit));
    QRectF second = box.adjusted(0, first.height(), 0, 0);
    if (hud.heading.caption.isEmpty() && drawing.character.actor->meters.isEmpty())
        first = box;
    first.setRight(first.right() - drawStatusChip(drawing, hud.heading, first, unit));
    const TextStyle name{4.9 * unit, TextStyle::Bold, TextStyle::Left,
                         hud.heading.isFaded() ? u"dimText"_s : u"text"_s};
    drawing.text({}, u"name"_s, first, hud.heading.name,
                 shrunkToFit(hud.heading.name, name, first.width(), legible(3 * unit)));

    const double guestWidth = (hud.heading.caption.isEmpty() ? 0.5 : 0.34) * box.width();
    const QRectF guests =
        second.adjusted(second.width() - double(hud.guests.size()) * guestWidth, 0, 0, 0);
    second.setRight(guests.left() - unit);
    drawing.text({}, u"caption"_s, second, hud.heading.caption, hintStyle(unit));
    drawing.fade(hud.heading.isFaded());
    for (qsizetype i = 0; i < hud.guests.size(); ++i) {
        const QRectF cell = cellIn(guests, i, hud.guests.size(), 2 * unit);
        const double track = std::max(3.0, std::round(1.3 * unit));
        const double font = legible(2.1 * unit);
        drawGaugeLine(drawing, hud.guests.at(i), cell.adjusted(0, 0, 0, -track),
                      {{font, TextStyle::Medium, TextStyle::Left, u"dimText"_s}, {font}});
        drawTrack(drawing, hud.guests.at(i), cell.adjusted(0, cell.height() - track, 0, 0),
                  0.8 * unit);
    }
}

} // namespace

bool suitsPanel(const CharacterHud &hud, QSizeF size)
{
    return hud.slots.isEmpty() || PanelPlan(hud, size).slotRows > 0;
}

void drawCharacterPanel(Drawing &drawing, CharacterHud hud, QSizeF size)
{
    if (hud.guests.size() > MostGuests || hud.bars.isEmpty())
        hud.bars += std::exchange(hud.guests, {});
    const PanelPlan plan(hud, size);
    const double unit = plan.unit;
    double top = plan.top;
    const auto next = [&](double height) {
        const QRectF band(std::round(3 * unit), top, size.width() - 2 * std::round(3 * unit),
                          height);
        top += height + plan.spacing;
        return band;
    };

    drawPanelHeading(drawing, hud, next(std::floor(HeadingUnits * unit)), unit);
    qsizetype slotsLeftOut = 0;
    for (qsizetype i = 0; i < hud.slots.size(); ++i) {
        if (i < plan.slotRows)
            drawSlotLine(drawing, hud.slots.at(i), next(std::floor(SlotUnits * unit)));
        else
            slotsLeftOut += hud.slots.at(i).size();
    }
    if (hud.showsEffects) {
        const QRectF strip = next(std::floor(plan.effectUnits * unit));
        drawing.fade(drawing.character.source->stale);
        drawEffectStrip(drawing, strip, {strip.height(), 24, true});
        if (drawing.effectsOf(drawing.character).isEmpty())
            drawing.text(u"effects"_s, u"caption"_s, strip, PanelWords::tr("No effects"),
                         hintStyle(unit));
    }

    drawing.fade(hud.heading.isFaded());
    const QList<qsizetype> shown = lowestOf(hud.bars, plan.barRows * plan.barColumns);
    QRectF row;
    for (qsizetype i = 0; i < shown.size(); ++i) {
        if (i % plan.barColumns == 0)
            row = next(plan.barHeight);
        drawLabelledBar(drawing, hud.bars.at(shown.at(i)),
                        cellIn(row, i, plan.barColumns, 3 * unit), unit);
    }
    const qsizetype tiles = std::min(hud.numbers.size(), plan.tileRows * plan.tileColumns);
    for (qsizetype i = 0; i < tiles; ++i) {
        if (i > 0 && i % plan.tileColumns == 0)
            top -= plan.spacing - std::floor(unit);
        if (i % plan.tileColumns == 0)
            row = next(std::floor(TileUnits * unit));
        drawTile(drawing, hud.numbers.at(i), cellIn(row, i, plan.tileColumns, std::floor(unit)),
                 unit);
    }
    drawing.more({}, next(MoreUnits * unit),
                 hud.bars.size() + hud.numbers.size() - shown.size() - tiles + slotsLeftOut,
                 legible(3 * unit));
    if (hud.bars.isEmpty() && hud.numbers.isEmpty() && hud.slots.isEmpty()
        && drawing.context.only.isEmpty()) {
        drawing.text(u"bars"_s, u"caption"_s,
                     {std::round(3 * unit), top - plan.spacing - MoreUnits * unit,
                      size.width() - 6 * unit, MoreUnits * unit},
                     PanelWords::tr("No bars yet"), hintStyle(unit));
    }
}

} // namespace hud

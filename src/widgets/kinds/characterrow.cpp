#include "characterwidget.h"
#include "hud/display.h"
#include "widgets/effectparts.h"
#include "widgets/gaugeparts.h"
#include "widgets/pictureparts.h"
#include "widgets/textfit.h"

#include <QCoreApplication>

namespace hud {
namespace {

/// A name and its health. As room runs out the caption goes first, then the number is shortened,
/// and only then is the name cut.
void drawNameLine(Drawing &drawing, const Heading &heading, const std::optional<Gauge> &lead,
                  const QRectF &box, double size, bool showsCaption)
{
    const TextStyle name{legible(size), TextStyle::Medium, TextStyle::Left,
                         heading.isFaded() ? u"dimText"_s : u"text"_s};
    const TextStyle value{legible(0.86 * size), TextStyle::Normal, TextStyle::Right,
                          heading.isFaded() ? heading.statusColor() : u"text"_s};
    const TextStyle caption{legible(0.74 * size), TextStyle::Normal, TextStyle::Left, u"dimText"_s};
    const TextStyle count{name.size, TextStyle::Bold, TextStyle::Left, u"accent"_s};
    const double gap = 0.4 * name.size;
    const auto slot = [&box](double left, double width) {
        return QRectF(box.left() + left, box.top(), width, box.height());
    };

    const qsizetype alike = drawing.character.alike.size();
    const QString countText = alike > 0 ? u'×' + display::number(double(alike)) : QString();
    const double countWidth = alike > 0 ? drawing.widthOf(countText, count) + gap : 0;
    QStringList texts = lead ? lead->valueTexts : QStringList();
    if (heading.isFaded())
        texts = {heading.statusText, heading.status == "stale"_L1
                                         ? QCoreApplication::translate("Widgets", "Stale")
                                         : heading.statusText};
    const double wholeName = drawing.widthOf(heading.name, name);
    const QString text = firstThatFits(
        texts, value, box.width() - std::min(wholeName, 0.7 * box.width()) - countWidth - gap);
    const double valueLeft = std::max(0.0, box.width() - drawing.widthOf(text, value));
    const double nameWidth = std::min(wholeName, valueLeft - gap - countWidth);
    drawing.text({}, u"name"_s, slot(0, nameWidth), heading.name, name);
    drawing.text({}, u"count"_s, slot(nameWidth + gap / 2, countWidth), countText, count);
    drawing.text({}, heading.isFaded() ? u"status"_s : u"value"_s,
                 slot(valueLeft, box.width() - valueLeft), text, value);

    const double captionLeft = nameWidth + countWidth + gap;
    const double room = valueLeft - gap - captionLeft;
    const double wholeCaption = drawing.widthOf(heading.caption, caption);
    if (showsCaption && room >= std::min(wholeCaption, 6 * caption.size))
        drawing.text(
            {}, u"caption"_s,
            slot(captionLeft, std::min(room, wholeCaption)).translated(0, 0.08 * name.size),
            heading.caption, caption);
}

/// A gauge as a small track shows it: with its first layer alone, and known by its place, so that
/// one that takes over from another needs no new item.
Gauge inPlace(Gauge gauge, qsizetype place)
{
    gauge.subject = Gauge::Other;
    gauge.id = QString::number(place);
    gauge.layers.resize(1);
    return gauge;
}

/// For identical creatures, a short track for each.
void drawLeadTrack(Drawing &drawing, const Gauge &lead, const QRectF &box, GaugePart::Motion motion)
{
    const QList<const ActorView *> alike =
        drawing.character.alike.mid(0, qsizetype(box.width() / 6));
    const double corner = 0.22 * box.height();
    if (alike.isEmpty())
        drawTrack(drawing, lead, box, corner, motion);
    const double pitch = (box.width() + 2) / double(std::max<qsizetype>(1, alike.size()));
    for (qsizetype i = 0; i < alike.size(); ++i) {
        const Gauge one = inPlace(healthGauge(*alike.at(i)).value_or(Gauge()), -1 - i);
        drawTrack(drawing, one,
                  {box.left() + double(i) * pitch, box.top(), pitch - 2, box.height()}, corner,
                  GaugePart::Still);
    }
}

/// With no room for labels: the two that are lowest.
void drawThinTracks(Drawing &drawing, const QList<Gauge> &gauges, const QRectF &box)
{
    const QList<qsizetype> shown = lowestOf(gauges, 2);
    const double pitch = (box.width() + 3) / double(std::max<qsizetype>(1, shown.size()));
    for (qsizetype i = 0; i < shown.size(); ++i) {
        drawTrack(drawing, inPlace(gauges.at(shown.at(i)), i),
                  {box.left() + double(i) * pitch, box.top(), pitch - 3, box.height()}, 2,
                  GaugePart::Still);
    }
}

/// Label, track and, where there is room, number, side by side.
void drawSmallGauge(Drawing &drawing, const Gauge &gauge, const QRectF &box, double font,
                    double labelWidth)
{
    const TextStyle label{font, TextStyle::Normal, TextStyle::Left, u"dimText"_s};
    const TextStyle value{font, TextStyle::Normal, TextStyle::Right};
    const double arrow = gauge.trend == 0 ? 0 : font;
    const double ems = (box.width() - labelWidth) / font;
    const double valueWidth = font * (ems >= 16 ? 6.6 : ems >= 8.5 ? 3.2 : 0);
    drawing.text(gauge.key(), u"label"_s, {box.topLeft(), QSizeF(labelWidth, box.height())},
                 gauge.label, label);
    drawing.text(gauge.key(), u"value"_s, box.adjusted(box.width() - valueWidth, 0, 0, 0),
                 firstThatFits(gauge.valueTexts, value, valueWidth - 2), value);

    const double height = std::max(4.0, std::round(0.46 * box.height()));
    const QRectF track(box.left() + labelWidth + 0.3 * font,
                       std::round(box.center().y() - height / 2),
                       box.width() - labelWidth - 0.3 * font - valueWidth - arrow, height);
    drawTrack(drawing, gauge, track, 0.3 * height, GaugePart::Still);
    drawTrend(drawing, gauge, {track.right() + 1, box.center().y() - arrow / 2, arrow, arrow});
}

qsizetype smallGaugesPerLine(double width, double font)
{
    return std::max<qsizetype>(1, qsizetype(width / (7 * font)));
}

/// All that fit in these lines, or else the lowest and a count of the rest.
void drawSmallGauges(Drawing &drawing, const QList<Gauge> &gauges, QRectF box, qsizetype lines,
                     double font)
{
    qsizetype columns =
        std::min((gauges.size() + lines - 1) / lines, smallGaugesPerLine(box.width(), font));
    const double height = box.height() / double(lines);
    if (columns * lines < gauges.size()) {
        box.setRight(box.right() - 1.8 * font);
        columns = smallGaugesPerLine(box.width(), font);
        drawing.more(u"gauges"_s, {box.right(), box.bottom() - height, 1.8 * font, height},
                     gauges.size() - columns * lines, font);
    }
    const QList<qsizetype> shown = lowestOf(gauges, columns * lines);
    const double gap = 0.7 * font;
    const double pitch = (box.width() + gap) / double(columns);
    for (qsizetype i = 0; i < shown.size(); ++i) {
        // The tracks of one column begin in line.
        double labelWidth = 0;
        for (qsizetype j = i % columns; j < shown.size(); j += columns)
            labelWidth =
                std::max(labelWidth, drawing.widthOf(gauges.at(shown.at(j)).label, {font}));
        const qsizetype line = i / columns;
        const QRectF cell(box.left() + double(i % columns) * pitch,
                          box.top() + double(line) * height, pitch - gap, height);
        drawSmallGauge(drawing, inPlace(gauges.at(shown.at(i)), i), cell, font,
                       std::min(labelWidth, 0.56 * cell.width()));
    }
}

void drawNumberLine(Drawing &drawing, const QList<Gauge> &numbers, const QRectF &box, double font)
{
    const TextStyle label{font, TextStyle::Normal, TextStyle::Left, u"dimText"_s};
    const TextStyle value{font};
    double left = box.left();
    for (qsizetype i = 0; i < numbers.size(); ++i) {
        const Gauge &number = numbers.at(i);
        const QRectF words(left, box.top(),
                           std::min(drawing.widthOf(number.label, label), 6 * font), box.height());
        const QRectF digits(words.right() + 0.2 * font, box.top(),
                            drawing.widthOf(number.briefText, value), box.height());
        if (digits.right() + (i + 1 < numbers.size() ? 2 * font : 0) > box.right()) {
            drawing.more(u"numbers"_s, box.adjusted(box.width() - 1.8 * font, 0, 0, 0),
                         numbers.size() - i, font);
            return;
        }
        drawing.text(number.key(), u"label"_s, words, number.label, label);
        drawing.text(number.key(), u"value"_s, digits, number.briefText, value);
        left = digits.right() + 0.7 * font;
    }
}

/// The name lies over the bars.
void drawLowRow(Drawing &drawing, const CharacterHud &hud, const std::optional<Gauge> &lead,
                const QList<Gauge> &others, const QRectF &box)
{
    const double thin = std::max(2.0, std::round(0.13 * box.height()));
    const QRectF main = box.adjusted(0, 0, 0, others.isEmpty() ? 0 : -thin - 1);
    drawing.fade(hud.heading.isFaded());
    drawing.opacity *= 0.65;
    if (lead) // A trail would show through the name.
        drawLeadTrack(drawing, *lead, main, GaugePart::Eases);
    drawThinTracks(drawing, others, box.adjusted(0, box.height() - thin, 0, 0));
    drawing.fade(false);
    drawNameLine(drawing, hud.heading, lead, main.adjusted(3, 0, -3, 0),
                 std::min(13.0, 0.66 * main.height()), false);
}

void drawFullRow(Drawing &drawing, const CharacterHud &hud, const std::optional<Gauge> &lead,
                 const QList<Gauge> &others, const QRectF &box)
{
    const double head = std::round(
        std::max(14.0, std::min({0.34 * box.height(), 0.085 * box.width(),
                                 16 * std::max(1.0, drawing.unit) + 0.17 * box.height()})));
    const double line = std::round(std::max(13.0, 0.6 * head));
    const double font = legible(0.8 * line);
    const auto linesBesides = [&](double health) {
        return qsizetype(std::max(0.0, box.height() - head - health) / line);
    };
    const qsizetype lines = linesBesides(std::max(7.0, 0.5 * head));
    // The numbers get a line only if health and the gauges can spare it.
    const qsizetype spare = linesBesides(0.8 * head) - 1;
    const bool hasRoom =
        lead ? spare > 0 && spare * smallGaugesPerLine(box.width(), font) >= others.size()
             : linesBesides(0) > 0;
    const qsizetype numberLines = !hud.numbers.isEmpty() && hasRoom ? 1 : 0;
    const qsizetype gaugeLines = std::min(numberLines > 0 ? spare : lines, others.size());
    const double thin = lines == 0 && !others.isEmpty() ? 5 : 0;
    const double beneath = double(gaugeLines + numberLines) * line + thin;
    const double track =
        !lead ? 0
              : std::floor(std::min(
                  box.height() - head - std::max(beneath, std::min(double(lines), 1.0) * line) - 1,
                  1.1 * head));

    double top =
        box.top() + std::max(0.0, box.height() - head - track - std::max(beneath, line)) / 2;
    const auto next = [&](double height) {
        return QRectF(box.left(), std::exchange(top, top + height), box.width(), height);
    };
    QRectF names = next(head);
    // Alerts lie over the end of the focus's first line, just when its health matters most.
    if (!drawing.isRepeated && !drawing.context.isOnAir && !drawing.context.alerts.isEmpty())
        names.setWidth(std::min(names.width(), std::max(0.26 * names.width(), 4.6 * head)));
    drawNameLine(drawing, hud.heading, lead, names, 0.76 * head, true);
    drawing.fade(hud.heading.isFaded());
    if (lead)
        drawLeadTrack(drawing, *lead, next(track), GaugePart::Trails);
    top += 1;
    if (gaugeLines > 0)
        drawSmallGauges(drawing, others, next(double(gaugeLines) * line), gaugeLines, font);
    else if (thin > 0)
        drawThinTracks(drawing, others, next(thin).adjusted(0, 1, 0, 0));
    if (numberLines > 0)
        drawNumberLine(drawing, hud.numbers, next(line), font);
}

/// A line for each kind of slot while there is room. The effects get a line of their own, or else
/// the end of the first.
void drawSlotsAndEffects(Drawing &drawing, const CharacterHud &hud, const QRectF &box, double unit)
{
    constexpr double Gap = 3;
    const double lowest = isPictured(hud.slots.value(0)) ? 19 : 26;
    const qsizetype room = std::max<qsizetype>(1, qsizetype((box.height() + Gap) / (lowest + Gap)));
    const qsizetype slotLines = std::min(room, hud.slots.size());
    const bool sharesLine = hud.showsEffects && slotLines == room;
    const auto lines = double(slotLines + (hud.showsEffects && !sharesLine ? 1 : 0));
    const double pitch =
        std::min((box.height() + Gap) / std::max(1.0, lines), 0.2 * box.width() + Gap);

    QRectF strip = box.adjusted(0, double(slotLines) * pitch, 0, 0);
    drawing.fade(hud.heading.isFaded());
    for (qsizetype i = 0; i < slotLines; ++i) {
        QRectF line(box.left(), box.top() + double(i) * pitch, box.width(),
                    std::floor(pitch - Gap));
        SlotLine shown = hud.slots.at(i);
        // What is only carried, as in a backpack, has no place in a row.
        shown.removeIf([](const SlotView *it) {
            return it->kind == Slot::Item && !it->usable && !it->cooldown.isPending();
        });
        if (i == 0 && sharesLine) {
            const double forEffects =
                std::min(0.4 * box.width(), std::max(76.0, 0.26 * box.width()));
            const double taken = drawSlotLine(drawing, shown, line.adjusted(0, 0, -forEffects, 0));
            strip = line.adjusted(taken + 2 * Gap, 0, 0, 0);
        } else {
            drawSlotLine(drawing, shown, line);
        }
    }
    drawing.fade(drawing.character.source->stale);
    if (hud.showsEffects)
        drawEffectStrip(drawing, strip,
                        {std::max(22.0, 5 * unit), std::max(20.0, slotLines > 0 ? 0 : 3.2 * unit)});
}

} // namespace

void drawCharacterRow(Drawing &drawing, CharacterHud hud, QSizeF size)
{
    const ActorView &actor = *drawing.character.actor;
    QList<Gauge> others = hud.bars + hud.guests;
    others.removeIf([&](const Gauge &it) { return repeatsHealth(it, actor); });
    std::optional<Gauge> lead = healthGauge(actor);
    if (!lead && !others.isEmpty())
        lead = others.takeFirst();

    // A wide cell has its slots and effects beside the bars, and a tall one beneath them.
    const bool isTall = size.height() > 0.3 * size.width() && size.height() >= 90;
    if (size.width() < (isTall ? 170 : 340)) {
        hud.slots.clear();
        hud.showsSlots = false;
    }
    const bool hasExtras = hud.showsEffects || hud.showsSlots;
    const bool isLow = size.height() < 36;
    const bool isStacked = hasExtras && isTall;
    const bool isBeside = hasExtras && !isStacked && size.width() >= 190;
    const double unit =
        std::min(size.height() / (isStacked ? 14 : 9.5), size.width() / (isStacked ? 30 : 50));
    const double pad = isLow ? 2 : std::round(std::max(3.0, unit));
    const bool hasTeam = drawing.character.source->teamOf(actor) != nullptr;
    const double rim = isLow ? pad : 0.7 * pad;
    const QRectF inner = QRectF({}, size).adjusted(pad + (hasTeam ? 2 : 0), rim, -pad, -rim);
    const double share = hud.showsSlots ? 0.5 : isStacked ? 0.62 : 0.6;
    const QRectF main(inner.topLeft(), QSizeF(inner.width() * (isBeside ? share : 1),
                                              inner.height() * (isStacked ? share : 1)));
    QRectF bars = main;
    if (hud.showsPortrait && main.width() >= 150) {
        const double width = std::min(main.height(), 0.2 * main.width());
        drawing.fade(hud.heading.isFaded());
        drawPortraitPlate(drawing, squareIn({main.topLeft(), QSizeF(width, main.height())}, width),
                          hud.heading.name);
        drawing.fade(false);
        bars.setLeft(main.left() + width + pad);
    }

    if (isLow)
        drawLowRow(drawing, hud, lead, others, bars);
    else
        drawFullRow(drawing, hud, lead, others, bars);
    if (isStacked || isBeside) {
        drawSlotsAndEffects(drawing, hud,
                            isStacked ? inner.adjusted(0, main.height() + pad / 2, 0, 0)
                                      : inner.adjusted(main.width() + 1.3 * pad, 0, pad / 2, 0),
                            unit);
    }
}

} // namespace hud

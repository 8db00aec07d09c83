#include "hud/text.h"
#include "kinds.h"
#include "widgets/gaugeparts.h"
#include "widgets/textfit.h"

namespace hud {
namespace {

/// Beside the match's clock, a bare "25" would read as a score.
QString timeTextOf(const Countdown &countdown)
{
    return countdown.remaining && countdown.style != TimeStyle::Tenths
               ? formatClock(*countdown.remaining, true)
               : countdown.text();
}

/// Its name over its icon and its time, and beneath them what is left of it.
void drawTimer(Drawing &drawing, const TimerView &timer, const QRectF &box)
{
    const QString key = "timer "_L1 + timer.id;
    const QString name = oneLine(timer.name);
    const double track = std::max(2.0, std::round(0.07 * box.height()));
    const double nameHeight = std::max(11.0, 0.36 * box.height());
    const TextStyle label{legible(0.8 * nameHeight), TextStyle::Medium, TextStyle::Left,
                          u"dimText"_s};
    drawing.text(key, u"label"_s, {box.topLeft(), QSizeF(box.width(), nameHeight)},
                 firstThatFits({name, name.section(u' ', 0, 0)}, label, 1.1 * box.width()), label);

    QRectF line = box.adjusted(0, nameHeight, 0, -track - 1);
    const TextStyle value{legible(0.84 * line.height()), TextStyle::Bold};
    const QString time = timeTextOf(timer.countdown);
    const double icon = 0.9 * value.size;
    if (!timer.picture.isEmpty() && drawing.widthOf(time, value) + 1.2 * icon <= line.width()) {
        drawing.icon(key, squareIn({line.topLeft(), QSizeF(icon, line.height())}, icon),
                     timer.picture, {u"accent"_s});
        line.setLeft(line.left() + 1.2 * icon);
    }
    drawing.text(key, u"time"_s, line, time, value);
    if (const std::optional<double> left = timer.countdown.fraction) {
        drawTrack(drawing, {.id = key, .label = name, .layers = {{inVisibleSteps(*left)}}},
                  box.adjusted(0, box.height() - track, 0, 0), track / 2, GaugePart::Still);
    }
}

} // namespace

QSizeF drawTimers(Drawing &drawing)
{
    const SourceView *source = drawing.matchSource();
    if (!source || source->match->timers.isEmpty())
        return {};
    const QList<TimerView> &timers = source->match->timers;

    const qsizetype count = std::min<qsizetype>(timers.size(), drawing.widget.number("limit"_L1));
    const double height = std::min(drawing.room.height, std::max(26.0, drawing.px(44)));
    const double gap = std::round(0.22 * height);
    const double narrowest = std::max(46.0, 1.5 * height);
    const double columns =
        std::clamp(std::floor(drawing.room.width / narrowest), 1.0, double(count));
    drawing.fade(source->stale);
    const auto draw = [&](qsizetype i, const QRectF &box) {
        drawTimer(drawing, timers.at(i), box.adjusted(gap / 2, 0, -gap / 2, 0));
    };
    return drawCells(drawing, {.count = count,
                               .unlisted = timers.size() - count,
                               .width = std::floor(std::min(drawing.room.width / columns,
                                                            std::max(88.0, 2.8 * height))),
                               .spacing = gap,
                               .moreHeight = height,
                               .heightOf = [&](qsizetype) { return height; },
                               .draw = draw});
}

} // namespace hud

#include "hud/display.h"
#include "hud/namedvalues.h"
#include "hud/text.h"
#include "kinds.h"
#include "widgets/gaugeparts.h"
#include "widgets/plateparts.h"
#include "widgets/strip.h"
#include "widgets/textfit.h"

#include <QCoreApplication>

namespace hud {
namespace {

struct BarWords
{
    Q_DECLARE_TR_FUNCTIONS(Widgets)
};

constexpr double BarHeight = 44;
constexpr double TagHeight = 20;

/// Those that the widget names, or else the one that ends first.
QList<const TimerView *> timersOnBar(const Drawing &drawing, const MatchView &match)
{
    const QStringList wanted = namesIn(drawing.widget.text("timers"_L1));
    QList<const TimerView *> timers;
    for (const TimerView &timer : match.timers) {
        if (timer.countdown.isPending()
            && (wanted.isEmpty() || wanted.contains(timer.id, Qt::CaseInsensitive)
                || wanted.contains(timer.name, Qt::CaseInsensitive)))
            timers.append(&timer);
    }
    if (!wanted.isEmpty() || timers.isEmpty())
        return timers;
    return {*std::min_element(timers.begin(), timers.end(), [](const auto *a, const auto *b) {
        return a->countdown.remaining < b->countdown.remaining;
    })};
}

/// What matters most about a team just now, beneath its name: the longer wording first.
QStringList notesOn(const Drawing &drawing, const SourceView &source, qsizetype side)
{
    const TeamView &team = source.match->teams.at(side);
    if (team.id == source.match->winner)
        return {BarWords::tr("Winner")};
    if (drawing.widget.flag("alive"_L1) && !playersOf(source, &team).isEmpty())
        return {BarWords::tr("%1 alive").arg(aliveOf(source, team))};
    const QString name = drawing.widget.text("lead"_L1);
    const Attribute *own = team.attributes.find(name);
    const Attribute *other = source.match->teams.at(1 - side).attributes.find(name);
    if (!own || !other || own->value <= other->value)
        return {};
    const QString lead = u'+' + display::shortNumber(own->value - other->value);
    return {lead + u' ' + labelOf(own->name), lead};
}

void drawSeriesPips(Drawing &drawing, const QString &key, const TeamView &team, int bestOf,
                    Strip &line)
{
    const double unit = drawing.unit;
    const int pips = std::max(team.wins, bestOf > 1 ? bestOf / 2 + 1 : 0);
    for (int i = 0; i < pips; ++i) {
        const QRectF box = line.takeStart(12 * unit, 3 * unit);
        drawing.plate(key + QString::number(i),
                      {box.left(), box.center().y() - 2.5 * unit, box.width(), 5 * unit},
                      i < team.wins ? barPaintOf(drawing, paintOf(team))
                                    : withAlpha(drawing, {u"text"_s}, 0.25),
                      2 * unit);
    }
    line.takeStart(pips > 0 ? 4 * unit : 0);
}

/// From the clock outwards: the score on the team's colour, the name, and the logo.
void drawBarSide(Drawing &drawing, const SourceView &source, qsizetype side, Strip wing)
{
    const double unit = drawing.unit;
    const TeamView &team = source.match->teams.at(side);
    const QString key = u"team %1 "_s.arg(side);
    const Paint paint = paintOf(team);
    // Both sides lean towards the clock.
    const Edges edges = edgesFor(drawing, wing.box.height(), side == 0);
    const double lean = std::abs(edges.slant);

    const QString score = team.score ? display::shortNumber(*team.score) : QString();
    const TextStyle scoreStyle{26 * unit, TextStyle::Bold, TextStyle::Centre,
                               textColorOn(drawing, paint)};
    const double scoreWidth =
        team.score
            ? std::clamp(drawing.widthOf(score, scoreStyle) + 10 * unit, 50 * unit, 80 * unit)
            : 8 * unit;
    const QRectF block = wing.takeStart(scoreWidth + lean, 2 * unit - lean);
    const QRectF plate = wing.box;
    wing.box = drawSolidBacking(drawing, key, plate, edges);
    const Fill tint{withAlpha(drawing, paint, 0.34), withAlpha(drawing, paint, 0)};
    drawShape(drawing, key + "tint"_L1, plate, side == 0 ? tint : Fill{*tint.gradient, tint.paint},
              edges);
    drawShape(drawing, key + "score"_L1, block, {paint}, edges);
    drawFitted(drawing, key, u"score"_s, block.adjusted(lean / 2, 0, -lean / 2, 0), score,
               scoreStyle);

    wing.box.adjust(8 * unit, 0, -8 * unit, 0);
    if (!team.picture.isEmpty())
        drawing.icon(key, wing.takeEnd(52 * unit, 4 * unit).adjusted(0, 3 * unit, 0, -3 * unit),
                     team.picture, paint);
    const QStringList notes = notesOn(drawing, source, side);
    // The second line stays once it can be needed, so that the name does not jump.
    const bool hasSecondLine = !notes.isEmpty() || source.match->bestOf > 1 || team.wins > 0
                               || !drawing.widget.text("lead"_L1).isEmpty();
    wing.takeTop(hasSecondLine ? 3 * unit : 0);
    const QString name = oneLine(team.name);
    drawing.text(
        key, u"team"_s, wing.takeTop((hasSecondLine ? 23 : BarHeight) * unit).box, name,
        shrunkToFit(name, {19 * unit, TextStyle::Bold, wing.start()}, wing.box.width(), 11 * unit));
    Strip line = wing.takeTop(16 * unit);
    drawSeriesPips(drawing, key + "win"_L1, team, source.match->bestOf, line);
    const TextStyle style{13 * unit, TextStyle::Bold, {}, textColorOf(drawing, paint)};
    drawAtStart(drawing, line, key, u"value"_s, firstThatFits(notes, style, line.box.width()),
                style, 0);
}

/// With no clock, as while the bomb ticks, the first timer takes its place.
void drawBarClock(Drawing &drawing, const SourceView &source, const QRectF &box,
                  QList<const TimerView *> &timers)
{
    const double unit = drawing.unit;
    const MatchView &match = *source.match;
    const TimerView *timer = match.clock || timers.isEmpty() ? nullptr : timers.takeFirst();
    QString note = source.stale ? BarWords::tr("Not live") : phaseTextOf(source);
    const bool isWarning = !note.isEmpty();
    if (const Attribute *round = match.attributes.find(u"Round"_s); note.isEmpty() && round)
        note = BarWords::tr("Round %1").arg(display::number(round->value));
    QString time = timer ? timerTextOf(timer->countdown) : match.clockText();
    if (time.isEmpty()) //: Between two teams, as short as can be.
        time = BarWords::tr("vs");

    Strip face{box.adjusted(4 * unit, note.isEmpty() ? 0 : 2 * unit, -4 * unit, 0)};
    Strip line = face.takeTop((note.isEmpty() ? BarHeight : 26) * unit);
    if (timer && !timer->picture.isEmpty())
        drawing.icon(u"clock"_s, squareIn(line.takeStart(26 * unit), 18 * unit), timer->picture,
                     {u"negative"_s});
    drawFitted(drawing, {}, u"clock"_s, line.box, time,
               {23 * unit, TextStyle::Bold, TextStyle::Centre, timer ? u"negative"_s : u"text"_s});
    drawFitted(
        drawing, u"clock"_s, u"caption"_s, face.takeTop(12 * unit).box, note,
        {11 * unit, TextStyle::Medium, TextStyle::Centre, isWarning ? u"warning"_s : u"dimText"_s});
    if (timer && timer->countdown.fraction) {
        drawTrack(drawing,
                  {.id = u"clock"_s,
                   .label = oneLine(timer->name),
                   .layers = {{inVisibleSteps(*timer->countdown.fraction), {u"negative"_s}}}},
                  {face.box.left(), box.bottom() - 4 * unit, face.box.width(), 3 * unit}, unit,
                  GaugePart::Still);
    }
}

/// Beneath the bar, side by side: the event, and each timer. Returns whether there are any.
bool drawBarTags(Drawing &drawing, const MatchView &match, const QList<const TimerView *> &timers,
                 double top)
{
    struct Tag
    {
        QString key;
        QString icon;
        QString label;
        QString time;
        double width = 0;
    };
    const double unit = drawing.unit;
    const TextStyle label{11.5 * unit};
    const TextStyle time{12 * unit, TextStyle::Bold, {}, u"warning"_s};
    QStringList words{match.title,
                      match.bestOf > 0 ? BarWords::tr("Best of %1").arg(match.bestOf) : QString()};
    if (match.bestOf > 1 && match.teams.size() >= 2)
        words.last() += u" (%1 – %2)"_s.arg(match.teams.at(0).wins).arg(match.teams.at(1).wins);
    if (const TextAttribute *map = match.attributes.findText(u"Map"_s))
        words.append(map->value);
    words.removeIf(isBlank);
    QList<Tag> tags;
    if (!words.isEmpty())
        tags.append({u"title"_s, {}, oneLine(words.join(u" · "_s))});
    for (const TimerView *timer : timers)
        tags.append({"timer "_L1 + timer->id, timer->picture, oneLine(timer->name),
                     timerTextOf(timer->countdown)});

    const Edges edges = edgesFor(drawing, TagHeight * unit);
    double total = 0;
    for (Tag &tag : tags) {
        tag.width = drawing.widthOf(tag.label, label) + 20 * unit + std::abs(edges.slant)
                    + (tag.icon.isEmpty() ? 0 : 16 * unit) + (tag.time.isEmpty() ? 0 : 34 * unit);
        total += tag.width + 2 * unit;
    }
    const double squeeze = std::min(1.0, drawing.room.width / std::max(1.0, total));
    Strip row{{(drawing.room.width - squeeze * total) / 2 + unit, top, squeeze * total,
               TagHeight * unit}};
    for (const Tag &tag : std::as_const(tags)) {
        Strip line{
            drawSolidBacking(drawing, tag.key, row.takeStart(squeeze * tag.width, 2 * unit), edges)
                .adjusted(7 * unit, 0, -7 * unit, 0)};
        if (!tag.icon.isEmpty())
            drawing.icon(tag.key, squareIn(line.takeStart(13 * unit, 3 * unit), 13 * unit),
                         tag.icon, {u"warning"_s});
        drawAtEnd(drawing, line, tag.key, u"time"_s, tag.time, time, 2 * unit);
        drawFitted(
            drawing, tag.key, u"label"_s, line.box, tag.label,
            {label.size, label.weight, tag.time.isEmpty() ? TextStyle::Centre : TextStyle::Left});
    }
    return !tags.isEmpty();
}

} // namespace

QSizeF drawScoreBar(Drawing &drawing)
{
    const SourceView *source = drawing.matchSource();
    if (!source || (source->match->teams.size() < 2 && !source->match->clock))
        return {};
    const double unit = drawing.unit;
    const double width = drawing.room.width;
    const double height = drawing.px(BarHeight);
    const double lean = std::abs(edgesFor(drawing, height).slant);
    const double clockWidth = std::min(drawing.px(92) + lean, 0.4 * width);
    const QRectF clock(std::round((width - clockWidth) / 2), 0, clockWidth, height);
    drawing.fade(source->stale);

    // It reaches beneath the scores, whose slant would otherwise leave a gap.
    drawSolidBacking(drawing, u"clock"_s, clock.adjusted(-lean / 2, 0, lean / 2, 0),
                     {lean > 0 ? 0 : edgesFor(drawing, height).corner});
    if (source->match->teams.size() >= 2) {
        const double wing = clock.left() + (lean > 0 ? lean / 2 : -drawing.px(2));
        drawBarSide(drawing, *source, 0, {{0, 0, wing, height}, true});
        drawBarSide(drawing, *source, 1, {{width - wing, 0, wing, height}, false});
    }
    QList<const TimerView *> timers = timersOnBar(drawing, *source->match);
    drawBarClock(drawing, *source, clock.adjusted(lean / 2, 0, -lean / 2, 0), timers);
    const double top = height + drawing.px(2);
    return {width, drawBarTags(drawing, *source->match, timers.mid(0, 4), top)
                       ? top + TagHeight * unit
                       : height};
}

} // namespace hud

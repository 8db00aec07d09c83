#include "recapwidget.h"

#include "hud/display.h"
#include "kinds.h"
#include "widgets/curveparts.h"
#include "widgets/plateparts.h"
#include "widgets/strip.h"
#include "widgets/summary.h"

#include <QCoreApplication>

namespace hud {
namespace {

struct RecapWords
{
    Q_DECLARE_TR_FUNCTIONS(Widgets)
};

/// The deaths that a widget can show, the oldest first.
class Deaths
{
public:
    explicit Deaths(const Drawing &drawing)
        : m_drawing(drawing)
        , m_stored(drawing.context.storedSummary)
        , m_player(drawing.player())
    {
        if (m_stored || !m_player.actor)
            return;
        for (const Death &death : m_player.source->past.players.deaths) {
            if (death.actor == m_player.actor->id)
                m_live.append(&death);
        }
    }

    qsizetype size() const { return m_stored ? m_stored->deaths.size() : m_live.size(); }

    Recap at(qsizetype i) const
    {
        return m_stored
                   ? m_stored->deaths.at(i)
                   : readRecap(*m_player.source, *m_live.at(i), m_drawing.context.frame.profile);
    }

    /// Its time on the match's clock, or else its number.
    QString nameOf(qsizetype i) const
    {
        const std::optional<double> clock =
            m_stored ? m_stored->deaths.at(i).clock : m_live.at(i)->clock;
        return clock ? formatClock(*clock, false) : u'#' + display::number(double(i + 1));
    }

    /// The value of a tap that opens one, or for -1 closes them. It names the latest death too, so
    /// that it lapses with the next.
    QString tapFor(qsizetype i) const
    {
        return (i < 0 ? QString() : numberText(timeOf(i))) + u'@' + numberText(timeOf(size() - 1));
    }

    /// -1 for none.
    qsizetype opened() const
    {
        const QString &chosen = m_drawing.context.browsing.recap;
        for (qsizetype i = -1; i < size() && size() > 0 && !chosen.isEmpty(); ++i) {
            if (chosen == tapFor(i))
                return i;
        }
        const bool isFresh = !m_live.isEmpty()
                             && (m_player.actor->dead
                                 || m_player.source->time - m_live.last()->time
                                        < m_drawing.widget.number("seconds"_L1));
        if (!isFresh)
            return -1;
        // As of a player whose health the game never tells: it would be a large, empty panel.
        const Recap recap = at(size() - 1);
        const bool isEmpty = recap.health.isEmpty() && recap.damage.isEmpty()
                             && recap.ready.isEmpty() && recap.effects.isEmpty();
        return isEmpty ? -1 : size() - 1;
    }

private:
    double timeOf(qsizetype i) const
    {
        return m_stored ? m_stored->deaths.at(i).time : m_live.at(i)->time;
    }

    const Drawing &m_drawing;
    const Summary *m_stored;
    Character m_player;
    QList<const Death *> m_live;
};

QString joinedCause(const QString &first, const QString &second)
{
    return first.isEmpty() || second.isEmpty() ? first + second : first + u" · "_s + second;
}

void drawRecapHead(Drawing &drawing, const Deaths &deaths, qsizetype index, const Recap &recap,
                   Strip head)
{
    const double side = head.box.height();
    const auto button = [&](const QString &icon, qsizetype target, const QString &label) {
        drawTapIcon(drawing, head.takeEnd(side), icon, TapPart::Recap, deaths.tapFor(target),
                    label);
    };
    if (drawing.offers(TapPart::Recap)) {
        button(u"ui/close"_s, -1, RecapWords::tr("Close the recap"));
        // They wrap round, so that the buttons keep their places.
        if (deaths.size() > 1) {
            button(u"ui/chevron-right"_s, (index + 1) % deaths.size(),
                   RecapWords::tr("Next death"));
            button(u"ui/chevron-left"_s, (index + deaths.size() - 1) % deaths.size(),
                   RecapWords::tr("Previous death"));
        }
    }
    drawing.icon(u"head"_s, squareIn(head.takeStart(0.66 * side, 0.2 * side), 0.66 * side),
                 u"skull"_s, {u"negative"_s});
    const QString cause = joinedCause(recap.killer, recap.ability);
    const QString title =
        cause.isEmpty() ? RecapWords::tr("Death") : RecapWords::tr("Killed by %1").arg(cause);
    drawFitted(drawing, u"head"_s, u"name"_s, head.takeTop(0.6 * side).box, title,
               {legible(0.52 * side), TextStyle::Bold});
    const QString count = RecapWords::tr("%1 of %2").arg(index + 1).arg(deaths.size());
    drawFitted(drawing, u"head"_s, u"caption"_s, head.box,
               joinedCause(recap.clock ? deaths.nameOf(index) : QString(), count),
               {legible(0.32 * side), TextStyle::Medium, {}, u"dimText"_s});
}

/// With hits it says what they add up to, and without any only what the health lost.
QString verdictOf(const Recap &recap)
{
    const QString span = display::number(std::ceil(recap.seconds));
    if (!recap.damage.isEmpty())
        return RecapWords::tr("%1 damage in the last %2 s")
            .arg(display::shortNumber(recap.totalDamage()), span);
    const double lost = recap.healthLost();
    if (lost <= 0)
        return {};
    return RecapWords::tr("%1 health lost in the last %2 s")
        .arg(recap.maxHealth ? display::shortNumber(std::round(lost * *recap.maxHealth))
                             : RecapWords::tr("%1 %").arg(display::number(std::round(100 * lost))),
             span);
}

void drawHealthCurve(Drawing &drawing, const Recap &recap, const QRectF &box, double font)
{
    if (recap.health.isEmpty() || box.height() < 2 * font)
        return;
    Strip rest{box};
    const bool hasAxis = box.height() > 4 * font;
    const QRectF plot = rest.takeTop(box.height() - (hasAxis ? 1.3 * font : 0)).box;
    drawing.plate(u"plot"_s, plot, u"inset"_s, 0.3 * font);
    // It runs on a little, so that the last drop does not lie on the edge.
    drawCurve(drawing, u"health"_s, plot, recap.health,
              {-recap.seconds, 0.06 * recap.seconds, 0, 1, true}, {u"health"_s});
    if (!hasAxis)
        return;
    const TextStyle dim{font, TextStyle::Medium, {}, u"dimText"_s};
    const CurvePoint &first = recap.health.constFirst();
    drawAtStart(drawing, rest, u"axis"_s, u"label"_s,
                RecapWords::tr("%1 health, %2 s before")
                    .arg(recap.maxHealth
                             ? display::shortNumber(std::round(first.value * *recap.maxHealth))
                             : display::percent(first.value),
                         display::number(std::round(-first.time))),
                dim, font);
    const QString unknown = RecapWords::tr("This game reports no hits");
    if (recap.damage.isEmpty() && drawing.widthOf(unknown, dim) <= rest.box.width())
        drawAtEnd(drawing, rest, u"axis"_s, u"caption"_s, unknown, dim, 0);
}

void drawDamageRows(Drawing &drawing, const QList<Damage> &rows, const QRectF &box, double height)
{
    const auto fitting = qsizetype(box.height() / height);
    const qsizetype shown = fitting < rows.size()
                                ? std::max<qsizetype>(fitting - 1, std::min<qsizetype>(fitting, 1))
                                : rows.size();
    const TextStyle style{legible(0.56 * height)};
    Strip rest{box};
    const auto drawRow = [&](qsizetype i, const QString &name, const QString &caption,
                             double amount) {
        const QString key = u"damage %1"_s.arg(i);
        Strip row = rest.takeTop(0.9 * height, 0.1 * height);
        const double share = clampFraction(amount / std::max(1e-9, rows.first().amount));
        drawing.plate(key, {row.box.topLeft(), QSizeF(share * row.box.width(), row.box.height())},
                      withAlpha(drawing, {i < shown ? u"negative"_s : u"dimText"_s}, 0.28),
                      0.15 * height);
        row.box.adjust(0.25 * height, 0, -0.2 * height, 0);
        drawAtEnd(drawing, row, key, u"value"_s, display::shortNumber(amount),
                  {style.size, TextStyle::Bold}, 0.2 * height);
        const QRectF words = row.takeStart(drawing.widthOf(name, style), 0.25 * height);
        drawing.text(key, u"label"_s, words, name, style);
        if (row.box.width() > 2 * style.size)
            drawing.text(key, u"caption"_s, row.box, caption,
                         {legible(0.85 * style.size), TextStyle::Normal, {}, u"dimText"_s});
    };
    for (qsizetype i = 0; i < shown; ++i) {
        const Damage &row = rows.at(i);
        QString name = row.ability.isEmpty() ? row.by : row.ability;
        if (name.isEmpty())
            name = RecapWords::tr("Other");
        if (row.count > 1)
            name += u" ×"_s + display::number(double(row.count));
        drawRow(i, name, row.ability.isEmpty() ? QString() : row.by, row.amount);
    }
    if (shown < rows.size() && shown < fitting)
        drawRow(shown, RecapWords::tr("%1 more").arg(rows.size() - shown), {},
                Recap{.damage = rows.sliced(shown)}.totalDamage());
}

void drawRecapBody(Drawing &drawing, const Recap &recap, Strip body, double unit)
{
    const double font = legible(13 * unit);
    if (body.box.height() < 1.4 * font)
        return;
    drawFitted(drawing, u"verdict"_s, u"label"_s,
               body.takeTop(std::max(16.0, 28 * unit), 2 * unit).box, verdictOf(recap),
               {std::max(13.0, 21 * unit), TextStyle::Bold});
    if (recap.damage.isEmpty())
        return drawHealthCurve(drawing, recap, body.box, font);
    const double row = std::max(19.0, 26 * unit);
    const double gap = 8 * unit;
    const bool isWide = body.box.width() > std::max(420.0, 1.7 * body.box.height());
    const double spare = body.box.height() - double(recap.damage.size()) * row - gap;
    drawHealthCurve(drawing, recap,
                    isWide ? body.takeStart(0.38 * body.box.width(), gap)
                           : body.takeTop(std::max(spare, 0.26 * body.box.height()), gap / 2).box,
                    font);
    drawDamageRows(drawing, recap.damage, body.box, row);
}

QSizeF drawEarlierDeaths(Drawing &drawing)
{
    const double line = std::max(26.0, drawing.px(30));
    const QRectF box(0, 0, drawing.room.width, line + 6);
    drawBacking(drawing, {}, box, {drawing.rounded(8 * drawing.unit)}, 1);
    drawChips(drawing, deathChips(drawing, line), box.adjusted(0.35 * line, 5, -4, 0));
    return box.size();
}

} // namespace

ChipList deathChips(const Drawing &drawing, double lineHeight)
{
    const Deaths deaths(drawing);
    ChipList list{u"deaths"_s, RecapWords::tr("Deaths"), {}, lineHeight};
    for (qsizetype i = deaths.size() - 1; i >= 0; --i) {
        list.chips.append({deaths.nameOf(i), u"skull"_s, EffectKind::Debuff});
        list.recapTaps.append(deaths.tapFor(i));
    }
    return list;
}

Need needOfRecap(const Drawing &drawing)
{
    const Deaths deaths(drawing);
    if (deaths.opened() >= 0)
        return Need::Room;
    return deaths.size() > 0 && drawing.offers(TapPart::Recap) && !drawing.context.storedSummary
               ? Need::Line
               : Need::Nothing;
}

QSizeF drawRecap(Drawing &drawing)
{
    const Deaths deaths(drawing);
    const qsizetype index = deaths.opened();
    if (index < 0)
        return drawEarlierDeaths(drawing);
    const Recap recap = deaths.at(index);
    const QRectF box(0, 0, drawing.room.width, drawing.heightFor(drawing.px(300)));
    const double unit = std::max(0.7, std::min(box.width() / 460, box.height() / 330));
    Strip rest{drawSolidBacking(drawing, {}, box, {drawing.rounded(8 * drawing.unit)})
                   .adjusted(10 * unit, 7 * unit, -10 * unit, -6 * unit)};
    drawRecapHead(drawing, deaths, index, recap, rest.takeTop(std::max(32.0, 42 * unit), 4 * unit));

    const double line = std::max(20.0, 26 * unit);
    const qsizetype lines = box.height() > (recap.damage.isEmpty() ? 11 : 15) * line ? 2 : 1;
    for (const ChipList &list :
         {ChipList{u"ready"_s, RecapWords::tr("Ready, not used"), recap.ready, line, lines},
          ChipList{u"effects"_s, RecapWords::tr("Effects"), recap.effects, line, lines}}) {
        const double height = heightOf(drawing, list, rest.box.width());
        if (height == 0 || rest.box.height() < height + 2 * line)
            continue;
        rest.box.setBottom(rest.box.bottom() - height);
        drawChips(drawing, list, {rest.box.bottomLeft(), QSizeF(rest.box.width(), height)});
    }
    rest.box.setBottom(rest.box.bottom() - 5 * unit);
    drawRecapBody(drawing, recap, rest, unit);
    return box.size();
}

} // namespace hud

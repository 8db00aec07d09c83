#include "drawing.h"

#include "hud/display.h"
#include "hud/text.h"
#include "textfit.h"

#include <QCoreApplication>

#include <numeric>

namespace hud {

Heading Drawing::headingOf(const Character &shown) const
{
    Heading heading = hud::headingOf(*shown.actor, *shown.source, context.namesSources);
    if (context.isOnAir && shown.source->stale)
        heading.statusText = QCoreApplication::translate("Widgets", "Not live");
    return heading;
}

bool Drawing::isGuest(const Gauge &gauge) const
{
    const Meter *meter =
        gauge.subject == Gauge::OfMeter ? findById(character.actor->meters, gauge.id) : nullptr;
    return meter && context.memory.isGuest(character.key(), *meter);
}

bool isCooldownOf(const EffectEntry &entry, const QStringList &slotIds)
{
    return entry.isCooldown
           && std::all_of(entry.effectIds.begin(), entry.effectIds.end(),
                          [&](const QString &id) { return slotIds.contains(id); });
}

QList<EffectEntry> Drawing::effectsOf(const Character &shown) const
{
    QStringList slotIds = context.slotsElsewhere.value(shown.key());
    for (const Part &slot : panels.last().slots)
        slotIds.append(slot.key);
    QList<EffectEntry> entries = shown.actor->effects.entries;
    if (!slotIds.isEmpty())
        entries.removeIf([&](const EffectEntry &it) { return isCooldownOf(it, slotIds); });
    return entries;
}

const SourceView *SceneContext::sourceOf(const Character &character) const
{
    if (character.source)
        return character.source;
    const bool hidesStale = isOnAir && frame.profile.overlay.hidesWhenStale;
    for (const SourceView &source : frame.view.sources) {
        if (source.match && !(source.stale && hidesStale))
            return &source;
    }
    return nullptr;
}

Character Drawing::player() const
{
    const SourceView *source = character.source;
    const bool followsGame = character.actor && !isRepeated && !context.frame.isPinned
                             && widget.text("actor"_L1).isEmpty()
                             && character.actor->id == source->focus;
    return followsGame ? Character{source, findById(source->actors, source->own)} : character;
}

const SourceView *Drawing::matchSource() const
{
    const SourceView *source = context.sourceOf(character);
    return source && source->match ? source : nullptr;
}

double Drawing::rounded(double corner) const
{
    return std::round(corner * std::min(1.0, look.corner / Look::UsualCorner));
}

void Drawing::beginPanel(const Character &shown, const QRectF &box)
{
    panels.append({.key = widget.id + u'\n' + character.identity()
                          + (box.isEmpty() ? QString() : u'\t' + shown.identity()),
                   .widgetId = widget.id,
                   .actor = shown.key(),
                   .label = shown.actor ? oneLine(shown.actor->name) : QString(),
                   .isChoice = !context.isOnAir && shown.actor && (isRepeated || !box.isEmpty()),
                   .box = box,
                   .font = look.font,
                   .isOutlined = context.isOnAir});
}

void Drawing::fade(bool isFaded)
{
    opacity =
        (context.isOnAir ? context.frame.profile.overlay.opacity : 1) * (isFaded ? Dimmed : 1);
}

Part Drawing::place(const QString &key, const QRectF &box) const
{
    // Edges are rounded rather than sizes, so that neighbours stay in line.
    const QRectF inner = box.translated(-panels.last().box.topLeft());
    const QPointF corner(std::round(inner.left()), std::round(inner.top()));
    return {key,
            {corner, QSizeF(std::max(0.0, std::round(inner.right()) - corner.x()),
                            std::max(0.0, std::round(inner.bottom()) - corner.y()))},
            opacity};
}

void Drawing::plate(const QString &key, const QRectF &box, const QString &color, double corner)
{
    plate(key, box, Paint{color}, corner);
}

void Drawing::plate(const QString &key, const QRectF &box, const Paint &paint, double corner)
{
    panels.last().plates.append({place(key, box), {paint}, rounded(corner)});
}

void Drawing::gauge(const Gauge &gauge, const QRectF &box, GaugePart::Form form, double curve,
                    GaugePart::Motion motion)
{
    constexpr qsizetype MostMovingLayers = 4;
    const bool isStill = context.isCrowded || gauge.layers.size() > MostMovingLayers;
    panels.last().gauges.append(
        {place(gauge.key(), box), form, isStill ? GaugePart::Still : motion,
         std::max(1.0, form == GaugePart::Ring ? std::round(curve) : rounded(curve)), gauge});
}

void Drawing::emblem(EmblemPart part)
{
    static_cast<Part &>(part) = place(part.key, part.box);
    panels.last().emblems.append(std::move(part));
}

void Drawing::icon(const QString &key, const QRectF &box, const QString &name, const Paint &paint)
{
    if (!name.isEmpty())
        panels.last().icons.append({place(key, box), name, paint});
}

void Drawing::picture(const QString &key, const QRectF &box, const QString &name,
                      const Paint &paint)
{
    constexpr double Rounding = 0.08;
    if (!name.isEmpty()) {
        panels.last().icons.append({place(key, box),
                                    name,
                                    paint,
                                    true,
                                    {rounded(Rounding * std::min(box.width(), box.height()))}});
    }
}

void Drawing::text(const QString &owner, const QString &role, const QRectF &box,
                   const QString &text, TextStyle style)
{
    if (text.isEmpty() || box.width() < 1)
        return;
    style.size = std::max(1.0, std::round(style.size));
    if (look.weight != Look::Mixed)
        style.weight = look.weight == Look::Bold ? TextStyle::Bold : TextStyle::Normal;
    if (look.textColor && (style.color == "text"_L1 || style.color == "dimText"_L1))
        style.color = look.textColor->text().first(7);
    // A number is never cut, so it may shrink further than words do.
    const bool isWords = role == "name"_L1 || role == "label"_L1 || role == "caption"_L1
                         || role == "alert"_L1 || role == "team"_L1;
    // A look's own font may be far wider than the estimate.
    const double least = !isWords ? 0.4 : look.font.isEmpty() ? 0.85 : 0.7;
    style.smallest = std::max(1.0, std::round(style.size * least));
    panels.last().texts.append({place(owner + u'\n' + role, box), role, text, std::move(style)});
}

void Drawing::tap(const QString &key, const QRectF &box, TapPart::Kind kind, const QString &value,
                  const QString &label)
{
    if (offers(kind))
        panels.last().taps.append({place(key, box), kind, value, label});
}

double Drawing::widthOf(QStringView text, const TextStyle &style) const
{
    const double outline =
        panels.last().isOutlined ? std::max(1.0, std::round(style.size / 12)) : 0;
    const double fontSlack = look.font.isEmpty() ? 1 : 1.05;
    return text.isEmpty() ? 0 : fontSlack * hud::widthOf(text, style) + 2 * outline + 1;
}

void Drawing::more(const QString &owner, const QRectF &box, qsizetype count, double size)
{
    if (count > 0) {
        text(
            owner, u"more"_s, box, u'+' + display::number(double(count)),
            {size, TextStyle::Bold, TextStyle::Centre, context.isOnAir ? u"text"_s : u"dimText"_s});
    }
}

QSizeF drawCells(Drawing &drawing, const Cells &cells)
{
    // The slack makes up for the rounding of each cell to whole pixels. A container has none to
    // give.
    const double slack = drawing.widget.parent.isEmpty() ? 1.02 : 1;
    const auto columns =
        std::max<qsizetype>(1, qsizetype(slack * drawing.room.width / std::max(1.0, cells.width)));
    QList<QRectF> boxes;
    const auto boxAfter = [&](double height) {
        const qsizetype column = boxes.size() % columns;
        const double top = boxes.isEmpty() ? 0
                           : column > 0    ? boxes.last().top()
                                           : boxes.last().bottom() + cells.spacing;
        return QRectF(double(column) * cells.width, top, cells.width, height);
    };
    const auto fits = [&](const QRectF &box) { return box.bottom() <= drawing.room.height; };
    while (boxes.size() < cells.count && fits(boxAfter(cells.heightOf(boxes.size()))))
        boxes.append(boxAfter(cells.heightOf(boxes.size())));

    const auto rest = [&] { return cells.count + cells.unlisted - boxes.size(); };
    while (rest() > 0 && !boxes.isEmpty() && !fits(boxAfter(cells.moreHeight)))
        boxes.removeLast();
    QRectF whole;
    if (rest() > 0) {
        whole = boxAfter(cells.moreHeight);
        drawing.more({}, whole, rest(), 16 * drawing.unit);
    }
    for (qsizetype i = 0; i < boxes.size(); ++i) {
        cells.draw(i, boxes.at(i));
        whole |= boxes.at(i);
    }
    return whole.size();
}

QRectF squareIn(const QRectF &box, double side)
{
    side = std::max(1.0, std::round(side));
    return {std::round(box.center().x() - side / 2), std::round(box.center().y() - side / 2), side,
            side};
}

QList<qsizetype> lowestOf(const QList<Gauge> &gauges, qsizetype most)
{
    // In coarse steps, or two that are about level would keep swapping. A pet that is losing health
    // counts as lower than it is.
    const auto level = [&](qsizetype i) {
        if (gauges.at(i).isPinned)
            return std::numeric_limits<int>::min();
        return int(5 * gauges.at(i).fill()) - (gauges.at(i).trend < 0 ? 3 : 0);
    };
    QList<qsizetype> positions(gauges.size());
    std::iota(positions.begin(), positions.end(), 0);
    if (most < positions.size()) {
        std::stable_sort(positions.begin(), positions.end(),
                         [&](qsizetype a, qsizetype b) { return level(a) < level(b); });
        positions.resize(std::max<qsizetype>(0, most));
        std::sort(positions.begin(), positions.end());
    }
    return positions;
}

} // namespace hud

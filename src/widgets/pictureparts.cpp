#include "pictureparts.h"

#include "profiles/iconfiles.h"
#include "textfit.h"

namespace hud {
namespace {

/// Split at the space that makes the longer half shortest. One word stays whole.
QStringList halvesOf(const QString &name)
{
    const auto longerHalf = [&](qsizetype at) { return std::max(at, name.size() - at - 1); };
    qsizetype best = name.indexOf(u' ');
    for (qsizetype at = best; at >= 0; at = name.indexOf(u' ', at + 1)) {
        if (longerHalf(at) < longerHalf(best))
            best = at;
    }
    return best < 0 ? QStringList{name} : QStringList{name.first(best), name.sliced(best + 1)};
}

/// With a full stop, since an ellipsis would take the place of two letters where few fit.
QString abbreviated(const QString &text, const TextStyle &style, double room)
{
    return widthOf(text, style) <= room
               ? text
               : beginningOf(text, style, room - widthOf(u".", style)) + u'.';
}

} // namespace

void drawPicture(Drawing &drawing, const QString &key, const QRectF &box, const QString &name,
                 const Paint &paint)
{
    if (isBuiltInIcon(name))
        drawing.icon(key, squareIn(box, 0.7 * std::min(box.width(), box.height())), name, paint);
    else
        drawing.picture(key, box, name, paint);
}

void drawNameInBox(Drawing &drawing, const QString &key, const QRectF &box, const QString &name,
                   const QString &word, TextStyle style)
{
    constexpr double Smallest = 9;
    constexpr double Leading = 1.15;
    const double room = box.width() - 2;
    const double least = std::max(Smallest, 0.7 * style.size);
    style.align = TextStyle::Centre;
    const auto fitted = [&](const QStringList &lines) {
        TextStyle smaller = style;
        smaller.size =
            std::min(style.size, std::floor(box.height() / Leading / double(lines.size())));
        for (const QString &line : lines)
            smaller = shrunkToFit(line, smaller, room, 1);
        return smaller;
    };

    QStringList lines{name};
    if (const QStringList halves = halvesOf(name); fitted(halves).size > fitted(lines).size)
        lines = halves;
    if (fitted(lines).size < least)
        lines = {word};
    style.size = std::max(least, fitted(lines).size);
    const double height = std::min(box.height(), Leading * style.size);
    double top = box.center().y() - height * double(lines.size()) / 2;
    for (qsizetype i = 0; i < lines.size(); ++i, top += height) {
        drawing.text(key + QString(i, u'\t'), u"label"_s, {box.left(), top, box.width(), height},
                     abbreviated(lines.at(i), style, room + 1), style);
    }
}

void drawPortraitPlate(Drawing &drawing, const QRectF &box, const QString &name)
{
    const ActorView &actor = *drawing.character.actor;
    const TeamView *team = drawing.character.source->teamOf(actor);
    const QString key = u"portrait"_s;
    drawing.plate(key, box, u"raised"_s, 0.06 * box.height());
    if (actor.picture.isEmpty()) {
        drawNameInBox(drawing, key, box.adjusted(2, 0, -2, 0), name, name.section(u' ', 0, 0),
                      {legible(0.28 * box.height()), TextStyle::Bold});
    } else {
        drawPicture(drawing, key, box, actor.picture, team ? paintOf(*team) : Paint());
    }
}

} // namespace hud

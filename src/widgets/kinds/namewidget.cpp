#include "kinds.h"

namespace hud {

QSizeF drawName(Drawing &drawing)
{
    const ActorView &actor = *drawing.character.actor;
    Heading heading = drawing.headingOf(drawing.character);
    // An id that merely stands in for a name is nothing to put on air.
    if (drawing.context.isOnAir && actor.name == actor.id && actor.ownNames[0].isEmpty()
        && actor.ownNames[1].isEmpty())
        heading.name.clear();
    if (heading.name.isEmpty() && heading.status.isEmpty())
        return {};

    const bool isLarge = drawing.widget.text("style"_L1) == "ring"_L1;
    const bool isSmall = drawing.widget.text("style"_L1) == "number"_L1;
    const TextStyle::Align align = isLarge ? TextStyle::Centre : TextStyle::Left;
    const TextStyle name{(isLarge ? 28 : isSmall ? 16 : 22) * drawing.unit, TextStyle::Bold, align};
    const TextStyle caption{13 * drawing.unit, TextStyle::Medium, align, heading.statusColor()};
    const double nameHeight = heading.name.isEmpty() ? 0
                                                     : drawing.px(isLarge   ? 36
                                                                  : isSmall ? 20
                                                                            : 28);
    const bool showsStatus = !heading.status.isEmpty() || isSmall;
    const QString second = showsStatus ? heading.statusText : heading.caption;
    const double secondWidth = second.isEmpty() ? 0 : drawing.widthOf(second, caption);
    // Among several it keeps its height, or a death would move everyone beneath.
    const bool isBeside = drawing.isRepeated && nameHeight > 0 && !heading.status.isEmpty()
                          && (isSmall || heading.caption.isEmpty());

    const double aside = isBeside ? drawing.px(6) + secondWidth : 0;
    const double width = std::min(
        drawing.room.width, std::max(drawing.widthOf(heading.name, name) + aside, secondWidth));
    const double secondHeight = second.isEmpty() || isBeside ? 0 : drawing.px(18);
    drawing.fade(heading.isFaded());
    drawing.text({}, u"name"_s, {0, 0, std::max(0.0, width - aside), nameHeight}, heading.name,
                 name);
    drawing.fade(false);
    drawing.text({}, showsStatus ? u"status"_s : u"caption"_s,
                 isBeside ? QRectF(std::max(0.0, width - secondWidth), 0,
                                   std::min(width, secondWidth), nameHeight)
                          : QRectF(0, nameHeight, width, secondHeight),
                 second, caption);
    return {width, nameHeight + secondHeight};
}

} // namespace hud

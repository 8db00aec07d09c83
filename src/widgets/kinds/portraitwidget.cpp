#include "kinds.h"
#include "widgets/pictureparts.h"

namespace hud {

QSizeF drawPortrait(Drawing &drawing)
{
    const Character &character = drawing.character;
    const Heading heading = drawing.headingOf(character);
    if (heading.name.isEmpty() && character.actor->picture.isEmpty())
        return {};

    const QSizeF size(drawing.room.width, drawing.heightFor(drawing.room.width * 9 / 16));
    const TeamView *team = character.source->teamOf(*character.actor);
    const double stripe = team ? std::max(2.0, drawing.px(3)) : 0;
    drawing.fade(heading.isFaded());
    drawPortraitPlate(drawing, {0, 0, size.width(), size.height() - stripe}, heading.name);
    if (team)
        drawing.plate(u"team"_s, {0, size.height() - stripe, size.width(), stripe}, paintOf(*team),
                      0);
    return size;
}

} // namespace hud

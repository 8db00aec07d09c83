#include "characterwidget.h"

#include "kinds.h"
#include "widgets/guessedgauges.h"
#include "widgets/petreading.h"
#include "widgets/plateparts.h"

namespace hud {
namespace {

CharacterHud hudOf(const Drawing &drawing, bool isPanel)
{
    const SceneContext &context = drawing.context;
    const ActorView &actor = *drawing.character.actor;
    const auto shows = [&](QLatin1StringView part) {
        return drawing.widget.flag(part)
               && (drawing.isRepeated || context.only.isEmpty() || context.only.contains(part));
    };

    CharacterHud hud{drawing.headingOf(drawing.character)};
    for (const Gauge &gauge : shows("meters"_L1) ? meterGauges(actor) : QList<Gauge>())
        (drawing.isGuest(gauge) ? hud.guests : hud.bars).append(gauge);
    QList<Gauge> bars = shows("bars"_L1) ? barGauges(actor) : QList<Gauge>();
    if (shows("bars"_L1) && drawing.widget.flag("guess"_L1))
        bars += guessedGauges(drawing.character, context.frame.profile.overrides);
    for (const Gauge &gauge : std::as_const(bars))
        (gauge.layers.isEmpty() ? hud.numbers : hud.bars).append(gauge);
    if (const auto pet = shows("pet"_L1) ? petGauge(actor, *drawing.character.source,
                                                    context.frame.profile.icons, isPanel)
                                         : std::nullopt)
        hud.bars.append(*pet);

    // Neighbours all leave room for effects or none does, so that their bars line up.
    const bool expectsEffects = drawing.isRepeated
                                    ? context.memory.othersHaveHadEffects()
                                    : isPanel && !actor.effectTables[1].entries().isEmpty();
    hud.showsEffects = shows("effects"_L1)
                       && (expectsEffects || context.memory.hasHadEffects(drawing.character.key()));
    if (shows("slots"_L1))
        hud.slots = slotLinesOf(actor);
    hud.showsSlots =
        !hud.slots.isEmpty()
        || (shows("slots"_L1) && drawing.isRepeated && context.memory.othersHaveSlots());
    hud.showsPortrait = shows("portrait"_L1)
                        && (!actor.picture.isEmpty()
                            || (drawing.isRepeated && context.memory.mostOthersHavePortraits()));
    return hud;
}

} // namespace

QSizeF drawCharacter(Drawing &drawing)
{
    const QSizeF size(drawing.room.width, drawing.heightFor(0.75 * drawing.room.width));
    const bool isPanel = drawing.isRepeated ? size.height() >= std::max(320.0, 0.5 * size.width())
                                            : size.height() >= 150;

    const double corner = std::min(std::max(6.0, 8 * drawing.unit), size.height() / 6);
    drawBacking(drawing, {}, {{}, size}, {drawing.rounded(corner)}, drawing.context.plateOpacity);
    drawing.fade(false);
    if (const TeamView *team = drawing.character.source->teamOf(*drawing.character.actor)) {
        const double width = std::clamp(std::round(size.height() / 20), 2.0, 4.0);
        drawing.plate(u"team"_s, {0, corner, width, size.height() - 2 * corner}, paintOf(*team), 1);
    }
    if (const auto hud = isPanel ? std::optional(hudOf(drawing, true)) : std::nullopt;
        hud && suitsPanel(*hud, size))
        drawCharacterPanel(drawing, *hud, size);
    else
        drawCharacterRow(drawing, hudOf(drawing, false), size);
    return size;
}

} // namespace hud

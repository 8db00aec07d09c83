#pragma once

#include "widgets/drawing.h"

// What each kind of widget draws. Each returns the size that it took: none with nothing to show.
namespace hud {

QSizeF drawAlerts(Drawing &drawing);
QSizeF drawBars(Drawing &drawing);
QSizeF drawCharacter(Drawing &drawing);
QSizeF drawEffects(Drawing &drawing);
QSizeF drawMeters(Drawing &drawing);
QSizeF drawName(Drawing &drawing);
QSizeF drawParty(Drawing &drawing);
QSizeF drawPet(Drawing &drawing);

struct KindDrawer
{
    QLatin1StringView kind;
    QSizeF (*draw)(Drawing &);
    bool needsCharacter = true;
};

/// For each of `widgetKinds()` that is no container.
inline constexpr std::array KindDrawers{
    KindDrawer{"alerts"_L1, drawAlerts, false}, KindDrawer{"bars"_L1, drawBars},
    KindDrawer{"character"_L1, drawCharacter},  KindDrawer{"effects"_L1, drawEffects},
    KindDrawer{"meters"_L1, drawMeters},        KindDrawer{"name"_L1, drawName},
    KindDrawer{"party"_L1, drawParty},          KindDrawer{"pet"_L1, drawPet},
};

} // namespace hud

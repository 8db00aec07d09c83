#include "profile.h"

namespace hud {

EffectUiTable Profile::exampleEffects()
{
    const auto example = [](const QString &name, const QString &text, const QString &icon,
                            EffectKind kind, double priority) {
        return EffectUi{ExampleTagPrefix + name, name, text, icon, kind, priority};
    };
    return EffectUiTable({
        example(u"Burning"_s, u"An example debuff from the console."_s, u"flame"_s,
                EffectKind::Debuff, 20),
        example(u"Poisoned"_s, u"An example debuff from the console."_s, u"poison"_s,
                EffectKind::Debuff, 10),
        example(u"Regeneration"_s, u"An example buff from the console."_s, u"cross"_s,
                EffectKind::Buff, 0),
    });
}

} // namespace hud

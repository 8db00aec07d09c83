#include "profile.h"

namespace hud {

QStringList Profile::namedInLooks(QLatin1StringView key) const
{
    QStringList names;
    for (const Screen screen : Screens) {
        names << mergedLook(themeOn(screen).look, layout(screen).look).value(key).toString();
        for (const Widget &widget : layout(screen).widgets)
            names << widget.look[key].toString();
    }
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

QStringList Profile::picturesNamed() const
{
    QStringList names = namedInLooks("picture"_L1);
    for (const Layout &each : layouts) {
        for (const Widget &widget : each.widgets)
            names << widget.text("picture"_L1);
    }
    for (const TeamSetup &team : setup.teams)
        names << team.logo;
    for (const PlayerSetup &player : setup.players)
        names << player.photo;
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

QList<AlertRule> Profile::alertsInForce() const
{
    QList<AlertRule> rules = alerts;
    for (qsizetype i = 0; !actsOutside && i < rules.size(); ++i) {
        AlertActions &does = rules[i].does;
        does.speaks = does.notifies = false;
        does.webhook.clear();
    }
    for (const OwnTimer &timer : timers) {
        if (timer.chimes) {
            rules.append({.id = "timer\t"_L1 + timer.id,
                          .when = AlertRule::TimerDue,
                          .match = timer.id,
                          .threshold = 3,
                          .cooldown = 0s,
                          .does = {.flashes = false, .sound = u"chime"_s},
                          .source = timer.source});
        }
    }
    return rules;
}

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

#include "locallayer.h"

namespace hud {

ActorKey consoleActor()
{
    return {u"console"_s, u"player"_s};
}

bool LocalEffect::isActive(Moment now) const
{
    return now >= appliedAt && (duration < 0 || now < appliedAt + toMoment(duration));
}

QList<Effect> LocalLayer::effectsOf(const ActorKey &owner, Moment now, double gameTime) const
{
    QList<Effect> active;
    for (const LocalEffect &local : effects) {
        if (local.owner != owner || !local.isActive(now))
            continue;
        Effect effect;
        effect.id = u"console#%1"_s.arg(active.size() + 1);
        effect.tags = {local.tag};
        effect.stacks = local.stacks;
        effect.sent.start = gameTime - toSeconds(now - local.appliedAt);
        effect.sent.duration = local.duration;
        active.append(effect);
    }
    return active;
}

QList<BarSpec> LocalLayer::barsOf(const ActorKey &owner) const
{
    QList<BarSpec> specs;
    for (const LocalBar &bar : bars) {
        if (bar.owner == owner)
            specs.append(bar.spec);
    }
    return specs;
}

qsizetype LocalLayer::indexOfBar(const ActorKey &owner, const QString &id) const
{
    for (const QString &name : {id, lastPart(id)}) {
        for (qsizetype i = 0; i < bars.size(); ++i) {
            if (bars.at(i).owner == owner && sameName(bars.at(i).spec.id, name))
                return i;
        }
    }
    return -1;
}

} // namespace hud

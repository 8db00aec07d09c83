#include "overrides.h"

#include "view.h"

namespace hud {
namespace {

void rename(QString &name, const Override &change)
{
    if (!change.name.isEmpty())
        name = change.name;
}

/// The top segment takes the colour and those beneath it darker shades, so that they stay apart.
void recolor(Meter &meter, Rgba color)
{
    for (qsizetype i = 0; i < meter.segments.size(); ++i) {
        const double shade = 0.1 + 0.9 * double(i + 1) / double(meter.segments.size());
        const auto darken = [shade](quint8 channel) {
            return quint8(std::lround(channel * shade));
        };
        meter.segments[i].color = Rgba{darken(color.r), darken(color.g), darken(color.b), color.a};
    }
}

void overrideMeters(QList<Meter> &meters, const Override &change)
{
    const auto matches = [&](const Meter &meter) {
        return change.match == (meter.res.isEmpty() ? meter.id : meter.res);
    };
    if (change.hides)
        meters.removeIf(matches);
    for (Meter &meter : meters) {
        if (!matches(meter))
            continue;
        rename(meter.name, change);
        if (change.color)
            recolor(meter, *change.color);
    }
}

void overrideBars(BarList &list, const Override &change)
{
    const auto bar = std::find_if(list.bars.begin(), list.bars.end(), [&](const Bar &candidate) {
        return sameName(candidate.spec.id, change.match);
    });
    if (bar == list.bars.end())
        return;
    rename(bar->spec.name, change);
    if (change.color)
        bar->spec.paint.color = change.color;
    if (change.hides) {
        list.hidden.append({bar->spec.id, Hidden::ByProfile});
        list.bars.erase(bar);
    }
}

void overrideEffects(EffectBar &bar, const Override &change)
{
    const auto entry =
        std::find_if(bar.entries.begin(), bar.entries.end(), [&](const EffectEntry &candidate) {
            return sameName(candidate.ui.tag, change.match);
        });
    if (entry == bar.entries.end())
        return;
    rename(entry->ui.name, change);
    if (change.color)
        entry->color = change.color;
    if (change.hides) {
        for (const QString &id : std::as_const(entry->effectIds))
            bar.hidden.append({id, Hidden::ByProfile});
        bar.entries.erase(entry);
    }
}

void overridePet(ActorView &actor, const Override &change)
{
    if (!actor.pet || !sameName(actor.pet->name, change.match))
        return;
    rename(actor.pet->name, change);
    if (change.color)
        actor.petPaint.color = change.color;
    if (change.hides)
        actor.pet.reset();
}

} // namespace

bool applyOverrides(ActorView &actor, const QList<Override> &overrides)
{
    for (const Override &change : overrides) {
        switch (change.what) {
        case Override::Meter:
            overrideMeters(actor.meters, change);
            break;
        case Override::Bar:
            // A card's bar is the health itself, whichever bars the game declares.
            if (change.color && actor.health && sameName(actor.health->attribute, change.match))
                actor.healthPaint.color = actor.healthPaint.color.value_or(*change.color);
            overrideBars(actor.bars, change);
            break;
        case Override::Effect:
            overrideEffects(actor.effects, change);
            break;
        case Override::Pet:
            overridePet(actor, change);
            break;
        case Override::Guessed:
            break;
        case Override::Actor:
            if (!actor.isCalled(change.match))
                break;
            if (change.hides)
                return false;
            rename(actor.name, change);
            if (change.color)
                actor.healthPaint.color = change.color;
            break;
        }
    }
    return true;
}

} // namespace hud

#include "scene.h"

#include "profiles/display.h"

namespace hud {
namespace {

/// A game may send hundreds, which no screen has room for.
constexpr qsizetype MostGauges = 32;
constexpr qsizetype MostAlerts = 4;
constexpr qsizetype MostMembers = 100;

WidgetData widgetDataOf(const ActorView &actor, const SourceView &source, bool namesSource = false)
{
    return {{source.id, actor.id}, headingOf(actor, source, namesSource)};
}

void addEffects(WidgetData &widgetData, const ActorView &actor, qsizetype limit)
{
    for (const EffectEntry &entry : actor.effects.entries.mid(0, limit)) {
        EffectCell &cell = widgetData.effects.emplaceBack(cellOf(entry));
        // Finer than this cannot be seen, and would make a new scene of every tick.
        constexpr double Steps = 200;
        cell.fill = std::ceil(cell.fill * Steps) / Steps;
    }
    widgetData.moreEffects = actor.effects.entries.size() - widgetData.effects.size();
}

WidgetData asMember(WidgetData widgetData, const ActorView &actor, qsizetype mostEffects)
{
    widgetData.gauges = briefGauges(actor);
    if (!widgetData.gauges.isEmpty()) {
        widgetData.valueText = widgetData.gauges.constFirst().valueText;
        widgetData.briefText =
            display::percent(widgetData.gauges.constFirst().layers.constFirst().fill);
    }
    addEffects(widgetData, actor, mostEffects);
    return widgetData;
}

/// On air, a stale widget is dimmed and gives no age, which would read as an error.
WidgetData onAirData(const ActorView &actor, const SourceView &source)
{
    WidgetData widgetData = widgetDataOf(actor, source);
    if (source.stale)
        widgetData.heading.statusText = QCoreApplication::translate("WidgetData", "Not live");
    return widgetData;
}

void addParty(PlacedWidget &placed, const SourceView &source, const ActorView &leader)
{
    constexpr qsizetype MostEffects = 3;
    const Widget &widget = placed.widget;
    for (const ActorView &actor : source.actors) {
        const bool belongs =
            widget.group.isEmpty() ? &actor != &leader : sameName(actor.ownGroup, widget.group);
        if (belongs && placed.members.size() < widget.limit)
            placed.members.append(asMember(onAirData(actor, source), actor, MostEffects));
        else if (belongs)
            ++placed.widgetData.moreMembers;
    }
}

void fill(PlacedWidget &placed, const ActorView &actor, const SourceView &source,
          const Profile &profile)
{
    WidgetData &widgetData = placed.widgetData;
    widgetData = onAirData(actor, source);
    switch (placed.widget.kind) {
    case WidgetKind::Meters:
        widgetData.gauges = meterGauges(actor).mid(0, placed.widget.limit);
        break;
    case WidgetKind::Bars:
        widgetData.gauges = barGauges(actor).mid(0, placed.widget.limit);
        break;
    case WidgetKind::Pet:
        widgetData.gauges = petGauges(actor, profile.icons);
        break;
    case WidgetKind::Effects:
        addEffects(widgetData, actor, placed.widget.limit);
        break;
    case WidgetKind::Party:
        addParty(placed, source, actor);
        if (!source.stale)
            widgetData.heading = {}; // One member's death fades no other.
        break;
    case WidgetKind::Name:
        // An id that merely stands in for a name is nothing to put on air.
        if (actor.name == actor.id && actor.ownNames[0].isEmpty() && actor.ownNames[1].isEmpty())
            widgetData.heading.name.clear();
        placed.isEmpty = widgetData.heading.name.isEmpty() && widgetData.heading.status.isEmpty();
        return;
    case WidgetKind::Alerts:
        break;
    }
    placed.isEmpty =
        widgetData.gauges.isEmpty() && widgetData.effects.isEmpty() && placed.members.isEmpty();
}

bool isWanted(const QStringList &only, WidgetKind kind, const QString &id = {})
{
    return only.isEmpty() || only.contains(id) || only.contains(widgetKindNames().at(int(kind)))
           || only.contains("id:"_L1 + id);
}

WidgetData focusPanel(WidgetData widgetData, const ActorView &actor, const Profile &profile,
                      const QStringList &only)
{
    if (isWanted(only, WidgetKind::Meters))
        widgetData.gauges += meterGauges(actor).mid(0, MostGauges);
    if (isWanted(only, WidgetKind::Bars))
        widgetData.gauges += barGauges(actor).mid(0, MostGauges);
    if (isWanted(only, WidgetKind::Pet))
        widgetData.gauges += petGauges(actor, profile.icons);
    if (isWanted(only, WidgetKind::Effects))
        addEffects(widgetData, actor, Widget::standard(WidgetKind::Effects).limit);
    return widgetData;
}

} // namespace

QList<Alert> mergedByText(const QList<Alert> &alerts)
{
    // A key is the rule's id and then whom it is about. Where names are hidden, the words are the
    // same for everyone, and the number of lines tells how many it concerns.
    const auto subjectOf = [](const Alert &alert) { return alert.key.section(u'\n', 1); };
    QList<Alert> lines;
    for (const Alert &alert : alerts) {
        const auto line = std::find_if(lines.begin(), lines.end(), [&](const Alert &it) {
            return it.text == alert.text && subjectOf(it) == subjectOf(alert);
        });
        if (line == lines.end()) {
            lines.append(alert);
            continue;
        }
        if (!alert.sound.isEmpty() && (line->sound.isEmpty() || alert.serial > line->serial))
            line->sound = alert.sound;
        line->serial = std::max(line->serial, alert.serial);
        line->flashes = line->flashes || alert.flashes;
    }
    return lines;
}

OverlayScene overlayScene(const View &view, const Profile &profile, const QList<Alert> &alerts,
                          const QStringList &only)
{
    OverlayScene scene;
    scene.hasCharacter = view.focus.has_value();
    for (const Widget &widget : profile.widgets) {
        if (!widget.isEnabled || !isWanted(only, widget.kind, widget.id))
            continue;
        PlacedWidget &placed = scene.widgets.emplaceBack(PlacedWidget{widget});
        if (widget.kind == WidgetKind::Alerts) {
            scene.alerts = alerts;
            scene.alerts.removeIf([](const Alert &alert) { return !alert.isOnAir; });
            for (Alert &alert : scene.alerts) {
                for (const SourceView &source : view.sources)
                    alert.text = source.hiddenNames.replacedIn(alert.text);
            }
            scene.alerts = mergedByText(scene.alerts).mid(0, MostAlerts);
            placed.isEmpty = scene.alerts.isEmpty();
            continue;
        }
        const auto key = widget.actor.isEmpty() ? view.focus : view.findActor(widget.actor);
        const SourceView *source = key ? findById(view.sources, key->source) : nullptr;
        if (source && !(source->stale && profile.overlay.hidesWhenStale))
            fill(placed, *view.actor(*key), *source, profile);
    }
    return scene;
}

MonitorScene monitorScene(const View &view, const Profile &profile, const QList<Alert> &alerts,
                          bool isReplay, const QStringList &only)
{
    constexpr qsizetype MostEffects = 4;
    const bool namesSources = mixesSources(view);
    MonitorScene scene;
    for (const SourceView &source : view.sources) {
        scene.sources.append(statusOf(source, isReplay));
        for (const ActorView &actor : source.actors) {
            if (view.focus == ActorKey{source.id, actor.id})
                scene.focus =
                    focusPanel(widgetDataOf(actor, source, namesSources), actor, profile, only);
            else if (isWanted(only, WidgetKind::Party) && scene.others.size() < MostMembers)
                scene.others << asMember(widgetDataOf(actor, source, namesSources), actor,
                                         MostEffects);
        }
    }
    if (isWanted(only, WidgetKind::Alerts))
        scene.alerts = mergedByText(alerts).mid(0, MostAlerts);
    return scene;
}

} // namespace hud

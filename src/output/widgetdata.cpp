#include "widgetdata.h"

#include "hud/text.h"
#include "profiles/display.h"

#include <QCoreApplication>

namespace hud {
namespace {

struct WidgetWords
{
    Q_DECLARE_TR_FUNCTIONS(WidgetData)
};

bool drawsHealth(const Bar &bar)
{
    return bar.max && showsHealth(bar.spec);
}

Gauge gaugeOf(const Health &health, const Paint &paint)
{
    const QString percent = display::percent(health.fraction);
    return {u"health"_s,
            WidgetWords::tr("Health"),
            u"heart"_s,
            paint,
            health.value ? display::amount(health.value, health.max) : percent,
            health.value ? display::amount(health.value, {}) : percent,
            {{health.fraction, paint}}};
}

Gauge gaugeOf(const Bar &bar)
{
    Gauge gauge{"bar "_L1 + bar.spec.id.toCaseFolded(),
                oneLine(bar.spec.name),
                bar.spec.icon,
                bar.spec.paint,
                display::amount(bar.value, bar.max),
                display::amount(bar.value, {})};
    if (bar.max)
        gauge.layers.append({bar.fraction().value_or(0), bar.spec.paint});
    return gauge;
}

Gauge gaugeOf(const Meter &meter)
{
    const QString percent = display::percent(meter.value());
    const Paint plain{meter.colorRole(), {}};
    Gauge gauge{"meter "_L1 + meter.id, display::label(meter), {}, plain, percent, percent};
    for (const Segment &segment : meter.segments)
        gauge.layers.append({segment.value.value_or(0), {plain.role, segment.color}});
    if (gauge.layers.isEmpty())
        gauge.layers.append({0, plain});
    gauge.paint = gauge.layers.constFirst().paint;
    return gauge;
}

/// The icon with the symbol's name or with one of its words, as `horseshoe` for `feet_horseshoe`.
QString iconFor(const Hash &symbol, const QSet<QString> &icons)
{
    const QString name = symbol.text.toLower();
    static const QHash<QString, QString> synonyms{
        {u"slowregen"_s, u"heart"_s}, {u"fastregen"_s, u"cross"_s},  {u"attack"_s, u"sword"_s},
        {u"speed"_s, u"boot"_s},      {u"retaliation"_s, u"bolt"_s}, {u"revive"_s, u"level"_s},
        {u"shadow"_s, u"eye-off"_s},  {u"lunar"_s, u"moon"_s}};
    for (const QString &word : QStringList{name} + name.split(u'_')) {
        for (const QString &candidate : {word, synonyms.value(word)}) {
            if (icons.contains(candidate))
                return candidate;
        }
    }
    return symbol.text.isEmpty() ? u"sparkles"_s : QString();
}

/// The view is also what `/state` gives, so the console's stand-in is English there.
QString shownNameOf(const SourceView &source)
{
    const bool isConsole = source.id == consoleActor().source && source.name == "Console"_L1;
    return isConsole ? WidgetWords::tr("Console") : source.name;
}

} // namespace

QString WidgetData::key() const
{
    // A digest, since an id may be a player's account.
    return QString::number(qHash(actor), 36);
}

SourceStatus statusOf(const SourceView &source, bool isReplay)
{
    const QString name = oneLine(shownNameOf(source));
    if (source.stale)
        return {name, u"stale"_s, WidgetWords::tr("stale, %1").arg(display::age(source.age))};
    if (isReplay)
        return {name, u"replay"_s, WidgetWords::tr("replay")};
    if (source.isRefusing)
        return {name, u"refusing"_s, WidgetWords::tr("messages refused")};
    if (source.rate == 0)
        return {name, u"paused"_s, WidgetWords::tr("paused")};
    return {name, u"live"_s, WidgetWords::tr("live")};
}

bool mixesSources(const View &view)
{
    return std::count_if(view.sources.begin(), view.sources.end(),
                         [](const SourceView &source) { return !source.actors.isEmpty(); })
           > 1;
}

Heading headingOf(const ActorView &actor, const SourceView &source, bool namesSource)
{
    QStringList parts{actor.player == actor.name ? QString() : actor.player, actor.group,
                      namesSource ? shownNameOf(source) : QString()};
    parts.removeAll(QString());
    Heading heading{oneLine(actor.name), oneLine(parts.join(u" · "_s))};
    if (source.stale) {
        heading.status = u"stale"_s;
        heading.statusText = WidgetWords::tr("Stale, %1 ago").arg(display::age(source.age));
    } else if (actor.dead) {
        heading.status = u"dead"_s;
        heading.statusText = WidgetWords::tr("Dead");
    } else if (source.rate == 0) {
        heading.status = u"paused"_s;
        heading.statusText = WidgetWords::tr("Paused");
    }
    return heading;
}

EffectCell cellOf(const EffectEntry &entry)
{
    const EffectUi &ui = entry.ui;
    const double fill =
        ui.showRemaining ? entry.remainingFraction.value_or(display::NoFill) : display::NoFill;
    const QString name = oneLine(ui.name);
    return {ui.tag.toCaseFolded(),
            name,
            ui.icon,
            monogram(name),
            kindName(ui.kind),
            entry.paint(),
            entry.stacksText(),
            fill,
            entry.elapsed ? QString(u'+' + display::duration(entry.elapsedText()))
                          : display::duration(entry.remainingText()),
            ui.description.isEmpty() ? ui.name : ui.name + u'\n' + ui.description};
}

QList<EffectCell> symbolsOf(const Pet &pet, const QSet<QString> &icons)
{
    QList<EffectCell> cells;
    for (const auto &[slot, symbol] :
         {std::pair(u"1"_s, pet.symbol), std::pair(u"2"_s, pet.symbol2)}) {
        if (symbol.value != 0) {
            cells.append({slot, symbol.label(), iconFor(symbol, icons), monogram(symbol.text),
                          u"buff"_s, Paint{u"positive"_s, {}}});
        }
    }
    return cells;
}

QString petValueText(const Pet &pet)
{
    return pet.maxHealth > 0 ? display::amount(pet.health(), pet.maxHealth)
                             : display::percent(pet.shownPercent());
}

bool lacksHealthBar(const ActorView &actor)
{
    const auto isHiddenHealth = [](const Hidden &bar) {
        return bar.reason == Hidden::ByProfile && sameName(bar.id, u"Health");
    };
    return actor.health && actor.health->meterId.isEmpty()
           && std::none_of(actor.bars.bars.begin(), actor.bars.bars.end(), drawsHealth)
           && std::none_of(actor.bars.hidden.begin(), actor.bars.hidden.end(), isHiddenHealth)
           && std::none_of(actor.meters.begin(), actor.meters.end(), std::mem_fn(&Meter::isHealth));
}

QList<Gauge> meterGauges(const ActorView &actor)
{
    QList<Gauge> gauges;
    if (lacksHealthBar(actor))
        gauges.append(gaugeOf(*actor.health, actor.healthPaint));
    for (const Meter &meter : actor.meters)
        gauges.append(gaugeOf(meter));
    return gauges;
}

QList<Gauge> barGauges(const ActorView &actor)
{
    QList<Gauge> gauges;
    for (const Bar &bar : actor.bars.bars)
        gauges.append(gaugeOf(bar));
    return gauges;
}

QList<Gauge> petGauges(const ActorView &actor, const QSet<QString> &icons)
{
    if (!actor.pet)
        return {};
    const Pet &pet = *actor.pet;
    Gauge gauge{"pet "_L1 + QString::number(qHash(pet.id), 36),
                isBlank(pet.name) ? WidgetWords::tr("Pet") : oneLine(pet.name),
                u"paw"_s,
                actor.petPaint,
                petValueText(pet),
                pet.maxHealth > 0 ? display::number(pet.health()) : petValueText(pet),
                {{pet.shownPercent(), actor.petPaint}},
                pet.overTime(),
                pet.pulseCount,
                pet.lastPulse,
                symbolsOf(pet, icons)};
    if (const std::optional<double> bonus = pet.shownBonusPercent())
        gauge.layers.append({*bonus, {u"bonus"_s, {}}, true});
    return {gauge};
}

QList<Gauge> briefGauges(const ActorView &actor)
{
    constexpr qsizetype Most = 2;
    QList<Gauge> gauges;
    if (actor.health)
        gauges.append(gaugeOf(*actor.health, actor.healthPaint));
    for (const Bar &bar : actor.bars.bars) {
        if (gauges.size() < Most && bar.fraction() && !(actor.health && drawsHealth(bar)))
            gauges.append(gaugeOf(bar));
    }
    for (const Meter &meter : actor.meters) {
        if (gauges.size() < Most && meter.value() && !(actor.health && meter.isHealth()))
            gauges.emplaceBack(gaugeOf(meter)).layers.resize(1);
    }
    return gauges;
}

} // namespace hud

#include "readings.h"

#include "hud/display.h"
#include "hud/text.h"

#include <QCoreApplication>

namespace hud {
namespace {

struct ReadingWords
{
    Q_DECLARE_TR_FUNCTIONS(Widgets)
};

bool drawsHealth(const Bar &bar, const Health &health)
{
    return bar.max
           && (sameName(bar.spec.attribute, u"Health")
               || sameName(bar.spec.attribute, health.attribute));
}

Gauge gaugeOf(const Bar &bar)
{
    Gauge gauge{Gauge::OfBar,
                bar.spec.id.toCaseFolded(),
                oneLine(bar.spec.name),
                bar.spec.icon,
                bar.spec.paint,
                amountTexts(bar.value, bar.max),
                bar.value ? display::shortNumber(*bar.value) : display::amount({}, {})};
    if (bar.max)
        gauge.layers.append({bar.fraction().value_or(0), bar.spec.paint});
    return gauge;
}

Gauge gaugeOf(const Meter &meter)
{
    const QString percent = display::percent(meter.value());
    const QString label = display::label(meter);
    const QList<Layer> layers = layersOf(meter);
    return {Gauge::OfMeter,
            meter.id,
            label.isEmpty() ? u"…"_s : label,
            {},
            layers.first().paint,
            {percent},
            percent,
            layers};
}

bool lacksHealthBar(const ActorView &actor)
{
    const auto isHiddenHealth = [&](const Hidden &bar) {
        return bar.reason == Hidden::ByProfile && sameName(bar.id, actor.health->attribute);
    };
    const auto isHealth = [&](const Bar &bar) { return drawsHealth(bar, *actor.health); };
    return actor.health && actor.health->meterId.isEmpty()
           && std::none_of(actor.bars.bars.begin(), actor.bars.bars.end(), isHealth)
           && std::none_of(actor.bars.hidden.begin(), actor.bars.hidden.end(), isHiddenHealth)
           && std::none_of(actor.meters.begin(), actor.meters.end(), std::mem_fn(&Meter::isHealth));
}

/// The view is also what `/state` gives, so the console's stand-in is English there.
QString shownNameOf(const SourceView &source)
{
    const bool isConsole = source.id == consoleActor().source && source.name == "Console"_L1;
    return isConsole ? ReadingWords::tr("Console") : source.name;
}

} // namespace

QString Heading::statusColor() const
{
    if (status == "stale"_L1)
        return u"warning"_s;
    return status == "dead"_L1 ? u"negative"_s : u"dimText"_s;
}

SourceStatus statusOf(const SourceView &source, bool isReplay)
{
    const QString name = oneLine(shownNameOf(source));
    if (source.stale)
        return {name, u"stale"_s, ReadingWords::tr("stale, %1").arg(display::age(source.age))};
    if (isReplay)
        return {name, u"replay"_s, ReadingWords::tr("replay")};
    if (source.isRefusing)
        return {name, u"refusing"_s, ReadingWords::tr("messages refused")};
    if (source.rate == 0)
        return {name, u"paused"_s, ReadingWords::tr("paused")};
    return {name, u"live"_s, ReadingWords::tr("live")};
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
        heading.statusText = ReadingWords::tr("Stale, %1 ago").arg(display::age(source.age));
    } else if (actor.dead) {
        heading.status = u"dead"_s;
        heading.statusText = ReadingWords::tr("Dead");
    } else if (source.rate == 0) {
        heading.status = u"paused"_s;
        heading.statusText = ReadingWords::tr("Paused");
    }
    return heading;
}

double inVisibleSteps(double fill)
{
    constexpr double Steps = 200;
    return std::ceil(fill * Steps) / Steps;
}

QString clockTextOf(const Countdown &countdown)
{
    return countdown.isCounting()
               ? formatRemaining(*countdown.remaining, std::max(countdown.style, TimeStyle::Clock))
               : QString();
}

QString phaseTextOf(const SourceView &source)
{
    if (source.match->phase == Phase::Over)
        return ReadingWords::tr("Over");
    if (source.rate == 0)
        return ReadingWords::tr("Paused");
    return source.match->phase == Phase::Lobby ? ReadingWords::tr("Lobby") : QString();
}

Paint paintOf(const TeamView &team)
{
    return {.color = team.color};
}

QString labelOf(const QString &attribute)
{
    QString label;
    for (qsizetype i = 0; i < attribute.size(); ++i) {
        const QChar c = attribute.at(i);
        const bool beginsWord = i > 0 && i + 1 < attribute.size() && c.isUpper()
                                && attribute.at(i - 1).isLower() && attribute.at(i + 1).isLower();
        if (beginsWord)
            label += u' ';
        label += beginsWord ? c.toLower() : c;
    }
    return oneLine(label);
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

            kindName(ui.kind),
            entry.paint(),
            entry.stacksText(),
            fill,
            entry.elapsed ? QString(u'+' + display::duration(entry.elapsedText()))
                          : display::duration(entry.remainingText()),
            ui.description.isEmpty() ? ui.name : ui.name + u'\n' + ui.description};
}

QList<Layer> layersOf(const Meter &meter)
{
    const QString role = meter.colorRole();
    QList<Layer> layers;
    for (const Segment &segment : meter.segments) {
        Layer layer{segment.value.value_or(0), {role, segment.color}};
        const auto twin = std::find_if(layers.cbegin(), layers.cend(), [&](const Layer &it) {
            return it.paint == layer.paint && it.fill != layer.fill;
        });
        if (twin != layers.cend() && layer.fill > twin->fill)
            layer.shade = Layer::Faint;
        else if (twin != layers.cend())
            layer = {layer.fill, {u"trail"_s}, Layer::Half};
        layers.append(layer);
    }
    return layers.isEmpty() ? QList<Layer>{{0, {role}}} : layers;
}

QStringList amountTexts(std::optional<double> value, std::optional<double> max)
{
    QStringList texts{display::amount(value, max)};
    if (!value)
        return texts;
    if (std::max(std::abs(*value), std::abs(max.value_or(0))) >= 1e4) {
        texts << (max ? u"%1 / %2"_s.arg(display::shortNumber(*value), display::shortNumber(*max))
                      : display::shortNumber(*value));
    }
    if (max > 0)
        texts << display::percent(clampFraction(*value / *max));
    return texts;
}

std::optional<Gauge> healthGauge(const ActorView &actor)
{
    if (!actor.health)
        return {};
    const Health &health = *actor.health;
    const QStringList texts = health.value ? amountTexts(health.value, health.max)
                                           : QStringList{display::percent(health.fraction)};
    return Gauge{Gauge::Other,
                 u"health"_s,
                 ReadingWords::tr("Health"),
                 u"heart"_s,
                 actor.healthPaint,
                 texts,
                 health.value ? display::shortNumber(*health.value) : texts.first(),
                 {{health.fraction, actor.healthPaint}}};
}

QList<Gauge> meterGauges(const ActorView &actor)
{
    QList<Gauge> gauges;
    if (const auto health = lacksHealthBar(actor) ? healthGauge(actor) : std::nullopt)
        gauges.append(*health);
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

bool repeatsHealth(const Gauge &gauge, const ActorView &actor)
{
    if (!actor.health || gauge.subject == Gauge::OfPet || gauge.subject == Gauge::Guessed)
        return false;
    if (gauge.subject == Gauge::OfMeter) {
        const Meter *meter = findById(actor.meters, gauge.id);
        return meter && meter->isHealth();
    }
    const auto isIt = [&](const Bar &bar) {
        return drawsHealth(bar, *actor.health) && sameName(bar.spec.id, gauge.id);
    };
    return gauge.subject == Gauge::Other
           || std::any_of(actor.bars.bars.begin(), actor.bars.bars.end(), isIt);
}

QList<Gauge> briefGauges(const ActorView &actor)
{
    constexpr qsizetype Most = 2;
    QList<Gauge> gauges;
    if (const std::optional<Gauge> health = healthGauge(actor))
        gauges.append(*health);
    const auto add = [&](const Gauge &gauge) {
        if (!repeatsHealth(gauge, actor))
            gauges.append(gauge);
    };
    for (const Bar &bar : actor.bars.bars) {
        if (gauges.size() < Most && bar.max)
            add(gaugeOf(bar));
    }
    for (const Meter &meter : actor.meters) {
        if (gauges.size() < Most)
            add(gaugeOf(meter));
    }
    return gauges;
}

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
        if (!alert.does.sound.isEmpty()
            && (line->does.sound.isEmpty() || alert.serial > line->serial))
            line->does.sound = alert.does.sound;
        line->serial = std::max(line->serial, alert.serial);
        line->does.flashes = line->does.flashes || alert.does.flashes;
        line->does.vibrates = line->does.vibrates || alert.does.vibrates;
    }
    return lines;
}

} // namespace hud

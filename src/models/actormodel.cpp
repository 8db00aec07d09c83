#include "actormodel.h"

#include "display.h"
#include "notifier.h"

using namespace Qt::StringLiterals;

namespace {

bool drawsHealth(const hud::Bar &bar)
{
    return bar.max && hud::showsHealth(bar.spec);
}

} // namespace

ActorModel::ActorModel(hud::ActorKey key)
    : m_key(std::move(key))
{
    m_effects.setActor(this);
}

void ActorModel::show(ActorFrame frame, const hud::SourceView &source, bool namesSource,
                      const QList<hud::Event> &events)
{
    const hud::ActorView &before = m_frame.actor;
    const hud::ActorView &after = frame.actor;
    const bool gaugesDiffer =
        before.health != after.health || before.meters != after.meters || before.bars != after.bars;
    m_frame = std::move(frame);
    if (gaugesDiffer)
        showGauges();
    showHeading(source, namesSource);
    showSystems(events);
}

void ActorModel::retire(const QList<hud::Event> &events)
{
    m_frame.actor = {};
    showSystems(events);
}

void ActorModel::showHeading(const hud::SourceView &source, bool namesSource)
{
    const hud::ActorView &actor = m_frame.actor;
    QStringList parts{actor.player == actor.name ? QString() : actor.player, actor.group,
                      namesSource ? source.name : QString()};
    parts.removeAll(QString());

    Heading heading;
    heading.name = actor.name.simplified();
    heading.caption = parts.join(u" · "_s).simplified();
    heading.summaryText = m_gauges.value(0, "valueText").toString();
    if (m_gauges.count() > 0)
        heading.briefText = display::percent(m_gauges.value(0, "fill").toDouble());
    heading.isDead = actor.dead;
    heading.isStale = source.stale;
    heading.hasHadEffects = m_heading.hasHadEffects || !actor.effects.entries.isEmpty();
    heading.lacksHealthBar =
        actor.health && actor.health->meterId.isEmpty()
        && std::none_of(actor.bars.bars.begin(), actor.bars.bars.end(), drawsHealth)
        && std::none_of(actor.meters.begin(), actor.meters.end(),
                        std::mem_fn(&hud::Meter::isHealth));
    if (source.stale)
        heading.statusText =
            tr("Stale, %1 ago").arg(hud::formatElapsed(hud::toSeconds(source.age)));
    else if (actor.dead)
        heading.statusText = tr("Dead");
    else if (source.rate == 0)
        heading.statusText = tr("Paused");

    if (heading != m_heading) {
        const Notifier notifier(this);
        m_heading = heading;
    }
}

void ActorModel::showGauges()
{
    const hud::ActorView &actor = m_frame.actor;
    QList<KeyedListModel::Row> rows;
    const auto add = [&](const QString &key, const QVariantList &values) {
        if (rows.size() < 2)
            rows.append({key, values});
    };
    if (const std::optional<hud::Health> &health = actor.health) {
        add(u"health"_s, {tr("Health"), health->fraction,
                          health->value ? display::amount(health->value, health->max)
                                        : display::percent(health->fraction),
                          u"health"_s});
    }
    for (const hud::Bar &bar : actor.bars.bars) {
        if (bar.fraction() && !(actor.health && drawsHealth(bar))) {
            add("bar "_L1 + bar.spec.id,
                {bar.spec.name, *bar.fraction(), display::amount(bar.value, bar.max),
                 display::paint(bar.spec.paint)});
        }
    }
    for (const hud::Meter &meter : actor.meters) {
        if (meter.value() && !(actor.health && meter.isHealth())) {
            add("meter "_L1 + meter.id,
                {meter.label(), *meter.value(), display::percent(meter.value()),
                 display::paint({meter.colorRole(), meter.segments.first().color})});
        }
    }
    m_gauges.setRows(rows);
}

void ActorModel::showSystems(const QList<hud::Event> &events)
{
    QList<hud::MeterEvent> meterEvents;
    QList<int> pulses;
    for (const hud::Event &event : events) {
        if (const auto *meter = std::get_if<hud::MeterEvent>(&event.what))
            meterEvents.append(*meter);
        else if (const auto *pulse = std::get_if<hud::PulseEvent>(&event.what))
            pulses.append(pulse->pulse);
    }
    m_meters.show(m_frame.actor.meters, meterEvents);
    m_bars.show(m_frame.actor.bars.bars);
    m_pet.show(m_frame.actor.pet, m_frame.profile.icons, pulses);
    Q_EMIT refreshed();
}

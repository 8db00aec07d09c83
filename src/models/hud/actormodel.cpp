#include "actormodel.h"

#include "models/notifier.h"
#include "output/widgetdata.h"
#include "profiles/display.h"

ActorModel::ActorModel(hud::ActorKey key)
    : m_key(std::move(key))
{
}

MeterListModel *ActorModel::meters()
{
    if (!m_meters) {
        m_meters = std::make_unique<MeterListModel>(this);
        m_meters->show(m_frame.actor.meters, {});
    }
    return m_meters.get();
}

EffectEntryModel *ActorModel::effects()
{
    if (!m_effects) {
        m_effects = std::make_unique<EffectEntryModel>(this);
        m_effects->setActor(this);
    }
    return m_effects.get();
}

AttributeBarModel *ActorModel::bars()
{
    if (!m_bars) {
        m_bars = std::make_unique<AttributeBarModel>(this);
        m_bars->show(m_frame.actor.bars.bars);
    }
    return m_bars.get();
}

void ActorModel::show(ActorFrame frame, const hud::SourceView &source, bool namesSource,
                      const QList<hud::Event> &events)
{
    const hud::ActorView &before = m_frame.actor;
    const hud::ActorView &after = frame.actor;
    const bool gaugesDiffer = before.health != after.health || before.meters != after.meters
                              || before.bars != after.bars
                              || before.healthPaint != after.healthPaint;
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
    const hud::Heading shown = hud::headingOf(actor, source, namesSource);

    Heading heading;
    heading.name = shown.name;
    heading.caption = shown.caption;
    heading.statusText = shown.statusText;
    heading.summaryText = m_gauges.value(0, "valueText").toString();
    if (m_gauges.count() > 0)
        heading.briefText = display::percent(m_gauges.value(0, "fill").toDouble());
    heading.petPaint = display::paint(actor.petPaint);
    heading.isDead = actor.dead;
    heading.isStale = source.stale;
    heading.hasHadEffects = m_heading.hasHadEffects || !actor.effects.entries.isEmpty();
    heading.lacksHealthBar = hud::lacksHealthBar(actor);

    if (heading != m_heading) {
        const Notifier notifier(this);
        m_heading = heading;
    }
}

void ActorModel::showGauges()
{
    QList<KeyedListModel::Row> rows;
    for (const hud::Gauge &gauge : hud::briefGauges(m_frame.actor)) {
        rows.append({gauge.key,
                     {gauge.label, gauge.layers.first().fill, gauge.valueText,
                      display::paint(gauge.paint)}});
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
    if (m_meters)
        m_meters->show(m_frame.actor.meters, meterEvents);
    if (m_bars)
        m_bars->show(m_frame.actor.bars.bars);
    m_pet.show(m_frame.actor.pet, m_frame.profile.icons, pulses);
    Q_EMIT refreshed();
}

#include "actormodel.h"

#include "hud/text.h"
#include "models/notifier.h"
#include "models/qmlshared.h"

ActorModel::ActorModel(hud::ActorKey key)
    : m_key(std::move(key))
{
}

QVariantMap ActorModel::texts() const
{
    QVariantMap values;
    for (const hud::TextAttribute &text : m_texts)
        values.insert(text.name, hud::oneLine(text.value));
    return values;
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

PetHealthBar *ActorModel::pet()
{
    if (!m_pet) {
        m_pet = makeQmlShared<PetHealthBar>();
        m_pet->show(m_frame.actor.pet, m_frame.actor.petPaint);
    }
    return m_pet.get();
}

SlotListModel *ActorModel::slotList()
{
    if (!m_slots) {
        m_slots = std::make_unique<SlotListModel>(this);
        m_slots->show(m_frame.actor.slots);
    }
    return m_slots.get();
}

void ActorModel::show(ActorFrame frame, const hud::SourceView &source, bool namesSource,
                      const QList<hud::Event> &events)
{
    m_frame = std::move(frame);
    const hud::Heading heading = hud::headingOf(m_frame.actor, source, namesSource);
    hud::ActorFacts facts = static_cast<const hud::ActorFacts &>(m_frame.actor);
    facts.portrait = m_frame.actor.picture;
    if (heading != m_heading || facts != m_facts || m_frame.actor.attributes.texts() != m_texts) {
        const Notifier notifier(this);
        m_heading = heading;
        m_facts = facts;
        m_texts = m_frame.actor.attributes.texts();
    }
    showSystems(events);
}

void ActorModel::retire(const QList<hud::Event> &events)
{
    m_frame.actor = {};
    showSystems(events);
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
    if (m_pet)
        m_pet->show(m_frame.actor.pet, m_frame.actor.petPaint, pulses);
    if (m_slots)
        m_slots->show(m_frame.actor.slots);
    Q_EMIT refreshed();
}

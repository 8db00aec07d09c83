#pragma once

#include "attributebarmodel.h"
#include "effectentrymodel.h"
#include "hud/events.h"
#include "meterlistmodel.h"
#include "pethealthbar.h"
#include "slotlistmodel.h"

/// One character of one HudModel, with the models of its parts.
class ActorModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Actors come from a HudModel")
    Q_PROPERTY(QString sourceId READ sourceId CONSTANT FINAL)
    Q_PROPERTY(QString actorId READ actorId CONSTANT FINAL)
    Q_PROPERTY(QString name READ name NOTIFY nameChanged FINAL)
    /// The player, the group and, where there are several, the source.
    Q_PROPERTY(QString caption READ caption NOTIFY captionChanged FINAL)
    Q_PROPERTY(bool dead READ isDead NOTIFY deadChanged FINAL)
    Q_PROPERTY(bool stale READ isStale NOTIFY staleChanged FINAL)
    /// Why its values stand still: stale, dead or paused. Empty otherwise.
    Q_PROPERTY(QString statusText READ statusText NOTIFY statusTextChanged FINAL)
    /// The id of one of the match's teams, or empty.
    Q_PROPERTY(QString team READ team NOTIFY teamChanged FINAL)
    /// Empty unless it can be drawn.
    Q_PROPERTY(QString portrait READ portrait NOTIFY portraitChanged FINAL)
    Q_PROPERTY(bool npc READ isNpc NOTIFY npcChanged FINAL)
    /// Its attributes that are texts, by name.
    Q_PROPERTY(QVariantMap texts READ texts NOTIFY textsChanged FINAL)

    Q_PROPERTY(MeterListModel *meters READ meters CONSTANT FINAL)
    Q_PROPERTY(EffectEntryModel *effects READ effects CONSTANT FINAL)
    Q_PROPERTY(AttributeBarModel *bars READ bars CONSTANT FINAL)
    Q_PROPERTY(PetHealthBar *pet READ pet CONSTANT FINAL)
    Q_PROPERTY(SlotListModel *slotList READ slotList CONSTANT FINAL)

public:
    explicit ActorModel(hud::ActorKey key);

    const hud::ActorKey &key() const { return m_key; }
    const ActorFrame &frame() const { return m_frame; }

    QString sourceId() const { return m_key.source; }
    QString actorId() const { return m_key.actor; }
    QString name() const { return m_heading.name; }
    QString caption() const { return m_heading.caption; }
    bool isDead() const { return m_facts.dead; }
    bool isStale() const { return m_heading.status == u"stale"; }
    QString statusText() const { return m_heading.statusText; }
    QString team() const { return m_facts.team; }
    QString portrait() const { return m_facts.portrait; }
    bool isNpc() const { return m_facts.npc; }
    QVariantMap texts() const;
    // Each of these is made when it is first asked for, as a crowd shows little of each character.
    MeterListModel *meters();
    EffectEntryModel *effects();
    AttributeBarModel *bars();
    PetHealthBar *pet();
    SlotListModel *slotList();

    void show(ActorFrame frame, const hud::SourceView &source, bool namesSource,
              const QList<hud::Event> &events);
    /// For when the actor is gone: its meters are removed, and it keeps its name.
    void retire(const QList<hud::Event> &events);

Q_SIGNALS:
    void refreshed();
    /// A model of this actor shows a countdown that the HudModel's own view does not have.
    void tickWanted();

    void nameChanged();
    void captionChanged();
    void deadChanged();
    void staleChanged();
    void statusTextChanged();
    void teamChanged();
    void portraitChanged();
    void npcChanged();
    void textsChanged();

private:
    void showSystems(const QList<hud::Event> &events);

    hud::ActorKey m_key;
    ActorFrame m_frame;
    hud::Heading m_heading;
    hud::ActorFacts m_facts;
    QList<hud::TextAttribute> m_texts;
    std::unique_ptr<MeterListModel> m_meters;
    std::unique_ptr<EffectEntryModel> m_effects;
    std::unique_ptr<AttributeBarModel> m_bars;
    std::shared_ptr<PetHealthBar> m_pet;
    std::unique_ptr<SlotListModel> m_slots;
};

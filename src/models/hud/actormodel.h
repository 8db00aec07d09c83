#pragma once

#include "attributebarmodel.h"
#include "effectentrymodel.h"
#include "hud/events.h"
#include "meterlistmodel.h"
#include "pethealthbar.h"

/// One character of one HudModel, with the models of its three systems.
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

    Q_PROPERTY(MeterListModel *meters READ meters CONSTANT FINAL)
    Q_PROPERTY(EffectEntryModel *effects READ effects CONSTANT FINAL)
    Q_PROPERTY(AttributeBarModel *bars READ bars CONSTANT FINAL)
    Q_PROPERTY(PetHealthBar *pet READ pet CONSTANT FINAL)

public:
    explicit ActorModel(hud::ActorKey key);

    const hud::ActorKey &key() const { return m_key; }
    const ActorFrame &frame() const { return m_frame; }

    QString sourceId() const { return m_key.source; }
    QString actorId() const { return m_key.actor; }
    QString name() const { return m_heading.name; }
    QString caption() const { return m_heading.caption; }
    bool isDead() const { return m_isDead; }
    bool isStale() const { return m_heading.status == u"stale"; }
    QString statusText() const { return m_heading.statusText; }
    // Each of these is made when it is first asked for, as a crowd shows little of each character.
    MeterListModel *meters();
    EffectEntryModel *effects();
    AttributeBarModel *bars();
    PetHealthBar *pet();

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

private:
    void showSystems(const QList<hud::Event> &events);

    hud::ActorKey m_key;
    ActorFrame m_frame;
    hud::Heading m_heading;
    bool m_isDead = false;
    std::unique_ptr<MeterListModel> m_meters;
    std::unique_ptr<EffectEntryModel> m_effects;
    std::unique_ptr<AttributeBarModel> m_bars;
    std::shared_ptr<PetHealthBar> m_pet;
};

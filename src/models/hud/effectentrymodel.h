#pragma once

#include "actorframe.h"
#include "models/keyedlistmodel.h"

#include <QPointer>

class ActorModel;
class HudModel;
Q_MOC_INCLUDE("models/hud/actormodel.h")
Q_MOC_INCLUDE("models/hud/hudmodel.h")

/// The effect bar: the merged entries of `actor`, or without one those of the focus of `hudModel`.
///
/// Roles: `tag`, `name`, `description`, `iconName` (empty for none), `kind` ("buff",
/// "debuff" or "neutral"), `stacks`, `stacksText`, `remaining` (null for none), `fill` (the share
/// of its time that is left, or -1), `timeText`, `toolTip` and `paint`.
class EffectEntryModel : public KeyedListModel
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(HudModel *hudModel READ hudModel WRITE setHudModel NOTIFY hudModelChanged FINAL)
    Q_PROPERTY(ActorModel *actor READ actor WRITE setActor NOTIFY actorChanged FINAL)
    /// A list shaped like a greeting's `effectUi`, used instead of the profile's and the source's.
    Q_PROPERTY(
        QVariant uiOverride READ uiOverride WRITE setUiOverride NOTIFY uiOverrideChanged FINAL)
    /// The most rows to list, since a game may send a thousand. Negative, as at first, lists all.
    Q_PROPERTY(int limit MEMBER m_limit NOTIFY limitChanged FINAL)
    /// How many entries there are, listed or not.
    Q_PROPERTY(int total READ total NOTIFY totalChanged FINAL)

public:
    explicit EffectEntryModel(QObject *parent = nullptr);

    HudModel *hudModel() const;
    void setHudModel(HudModel *hudModel);
    ActorModel *actor() const;
    void setActor(ActorModel *actor);
    QVariant uiOverride() const { return m_uiOverride; }
    void setUiOverride(const QVariant &entries);

    int total() const { return int(m_entries.size()); }
    const QList<hud::EffectEntry> &entries() const { return m_entries; }

Q_SIGNALS:
    void hudModelChanged();
    void actorChanged();
    void uiOverrideChanged();
    void limitChanged();
    void totalChanged();

private:
    void attach();
    void refresh(bool mayHold);
    void showRows();

    QPointer<HudModel> m_hudModel;
    QPointer<ActorModel> m_actor;
    QPointer<ActorModel> m_shown;
    bool m_followsFocus = true;
    int m_limit = -1;
    QVariant m_uiOverride;
    std::optional<hud::EffectUiTable> m_overridingTable;
    QList<hud::EffectEntry> m_entries;
};

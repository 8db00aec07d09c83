#pragma once

#include "actormodel.h"
#include "alertlist.h"
#include "hud/viewupdater.h"

/// One set of models, with its own stream, profile and focus, and so its own moment.
class HudModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Faces come from the Session")
    /// Null while there is no character.
    Q_PROPERTY(ActorModel *focused READ focused NOTIFY focusedChanged FINAL)
    /// The same as a list of one or none, so that a delegate is made anew for each character.
    Q_PROPERTY(KeyedListModel *focus READ focus CONSTANT FINAL)
    /// Everyone else. Both lists have the one role `actor`.
    Q_PROPERTY(KeyedListModel *others READ others CONSTANT FINAL)
    /// Roles: `sourceId`, `name`, `status` ("live", "paused", "stale" or "replay"), `statusText`.
    Q_PROPERTY(KeyedListModel *sources READ sources CONSTANT FINAL)
    Q_PROPERTY(AlertList *alerts READ alerts CONSTANT FINAL)
    /// Whether any of the others has had an effect, so that their rows need room for them.
    Q_PROPERTY(bool othersHaveEffects READ othersHaveEffects NOTIFY othersHaveEffectsChanged FINAL)
    /// Whether the user chose the focus, rather than the game.
    Q_PROPERTY(bool pinned READ isPinned NOTIFY pinnedChanged FINAL)
    /// Set while nobody can see it. The characters' models then rest; the view and alerts go on.
    Q_PROPERTY(bool unseen MEMBER m_isUnseen NOTIFY unseenChanged FINAL)

public:
    explicit HudModel(hud::Profile profile, QObject *parent = nullptr);

    /// `isReplay` keeps its sources from being called live. Without a stream, it shows nothing.
    void setStream(hud::StateStream *stream, bool isReplay = false);
    void setIsReplay(bool isReplay);
    void setProfile(hud::Profile profile);

    /// Makes every text anew, for another language.
    void retranslate();

    const hud::Profile &profile() const { return m_updater.profile(); }
    const hud::State &state() const { return m_updater.state(); }
    const QList<hud::Alert> &shownAlerts() const { return m_updater.alerts(); }
    const hud::View &view() const { return m_updater.view(); }
    ActorModel *actor(const hud::ActorKey &key) const { return m_actors.value(key).get(); }
    bool isTicking() const { return m_updater.isTicking(); }

    ActorModel *focused() const { return m_focused; }
    KeyedListModel *focus() { return &m_focus; }
    KeyedListModel *others() { return &m_others; }
    KeyedListModel *sources() { return &m_sources; }
    AlertList *alerts() { return &m_alerts; }
    bool othersHaveEffects() const { return m_othersHaveEffects; }
    bool isPinned() const { return m_isPinned; }

    Q_INVOKABLE void follow(const QString &sourceId, const QString &actorId);
    Q_INVOKABLE void followTheGame();
    /// The character `offset` places on, wrapping round.
    Q_INVOKABLE void followNeighbour(int offset);

Q_SIGNALS:
    void refreshed();
    void focusedChanged();
    void othersHaveEffectsChanged();
    void pinnedChanged();
    void unseenChanged();

    void alerted(const hud::Alert &alert);

private:
    void show(const QList<hud::Event> &events, hud::ViewUpdater::Countdowns countdowns);
    std::shared_ptr<ActorModel> makeActor(const hud::ActorKey &key);
    void showActors(hud::ViewUpdater::Countdowns countdowns, const QList<hud::Event> &events);
    void showSources();

    hud::ViewUpdater m_updater;
    bool m_isReplay = false;
    bool m_isPinned = false;
    bool m_isUnseen = false;
    bool m_othersHaveEffects = false;
    QHash<hud::ActorKey, std::shared_ptr<ActorModel>> m_actors;
    QList<hud::ActorKey> m_order;
    ActorModel *m_focused = nullptr;
    KeyedListModel m_focus{{"actor"}, this};
    KeyedListModel m_others{{"actor"}, this};
    KeyedListModel m_sources{{"sourceId", "name", "status", "statusText"}, this};
    AlertList m_alerts{this};
};

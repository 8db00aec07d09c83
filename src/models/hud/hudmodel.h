#pragma once

#include "actormodel.h"
#include "hud/viewupdater.h"
#include "matchmodel.h"
#include "widgets/scenememory.h"

/// One set of models, with its own stream, profile and focus, and so its own moment.
class HudModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from the Session")
    /// Null while there is no character.
    Q_PROPERTY(ActorModel *focused READ focused NOTIFY focusedChanged FINAL)
    Q_PROPERTY(MatchModel *match READ match CONSTANT FINAL)

    /// Roles: `sourceId`, `name`, `status` ("live", "paused", "stale" or "replay"), `statusText`.
    Q_PROPERTY(KeyedListModel *sources READ sources CONSTANT FINAL)

    /// Whether the user chose the focus, rather than the game.
    Q_PROPERTY(bool pinned READ isPinned NOTIFY pinnedChanged FINAL)
    /// Set while nobody can see it. The characters' models then rest; the view and alerts go on.
    Q_PROPERTY(bool unseen MEMBER m_isUnseen NOTIFY unseenChanged FINAL)

public:
    explicit HudModel(hud::Profile profile = {}, QObject *parent = nullptr);

    /// `isReplay` keeps its sources from being called live. Without a stream, it shows nothing.
    void setStream(hud::StateStream *stream, bool isReplay = false);
    void setIsReplay(bool isReplay);
    void setProfile(hud::Profile profile);

    /// For one that has no stream, and is shown views that were made elsewhere.
    void show(hud::ViewFrame frame, const QList<hud::Event> &events = {},
              hud::ViewUpdater::Countdowns countdowns = hud::ViewUpdater::AdvanceCountdowns);

    /// Makes every text anew, for another language.
    void retranslate();

    const hud::ViewFrame &frame() const { return m_frame; }
    const hud::Profile &profile() const { return m_frame.profile; }
    const hud::View &view() const { return m_frame.view; }
    QString focusedSource() const { return view().focus.value_or(hud::ActorKey()).source; }
    const hud::State &state() const { return m_updater.state(); }
    const hud::SceneMemory &memory() const { return m_memory; }
    std::shared_ptr<ActorModel> actor(const hud::ActorKey &key) const
    {
        return m_actors.value(key);
    }
    bool isTicking() const { return m_updater.isTicking(); }
    bool isReplay() const { return m_isReplay; }
    void tryAlert(const hud::Alert &alert, hud::Moment length)
    {
        m_updater.tryAlert(alert, length);
    }

    ActorModel *focused() const { return m_focused; }
    /// Made when it is first asked for.
    MatchModel *match();

    KeyedListModel *sources() { return &m_sources; }
    bool isPinned() const { return m_frame.isPinned; }

    Q_INVOKABLE void follow(const QString &sourceId, const QString &actorId);
    Q_INVOKABLE void followTheGame();
    /// The character `offset` places on, wrapping round.
    Q_INVOKABLE void followNeighbour(int offset);

Q_SIGNALS:
    void refreshed();
    void focusedChanged();
    void profileChanged();
    void pinnedChanged();
    void unseenChanged();

    void alerted(const hud::Alert &alert);

private:
    std::shared_ptr<ActorModel> makeActor(const hud::ActorKey &key);
    void showActors(hud::ViewUpdater::Countdowns countdowns, const QList<hud::Event> &events);
    void showSources();
    void showMatch();

    hud::ViewUpdater m_updater;
    hud::ViewFrame m_frame;
    hud::SceneMemory m_memory;
    bool m_isReplay = false;
    bool m_isUnseen = false;

    QHash<hud::ActorKey, std::shared_ptr<ActorModel>> m_actors;
    QList<hud::ActorKey> m_order;
    ActorModel *m_focused = nullptr;
    std::unique_ptr<MatchModel> m_match;

    KeyedListModel m_sources{{"sourceId", "name", "status", "statusText"}, this};
};

#pragma once

#include "consolemodel.h"
#include "findinglist.h"
#include "logmodel.h"
#include "statetree.h"

/// The tester's face: all that is known at the transport's cursor.
class Inspector : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to the Session")
    Q_PROPERTY(Face *face READ face CONSTANT FINAL)
    Q_PROPERTY(Transport *transport READ transport CONSTANT FINAL)
    Q_PROPERTY(TimeWindow *window READ window CONSTANT FINAL)
    Q_PROPERTY(TrackList *tracks READ tracks CONSTANT FINAL)
    Q_PROPERTY(StateTree *tree READ tree CONSTANT FINAL)
    Q_PROPERTY(LogModel *log READ log CONSTANT FINAL)
    Q_PROPERTY(FindingList *findings READ findings CONSTANT FINAL)
    Q_PROPERTY(ConsoleModel *commands READ commands CONSTANT FINAL)
    /// Roles: `name`, `sourceId`, `closed`, `rateText`, `ageText`, `messages` and `refusals`.
    Q_PROPERTY(KeyedListModel *connections READ connections CONSTANT FINAL)

public:
    Inspector(Transport &transport, const hud::Profile &profile, QObject *parent = nullptr);

    /// Out of sight, it does no work.
    void setActive(bool active);
    /// Brings every model up to the cursor now, rather than at its own pace.
    void refresh();

    Face *face() { return &m_face; }
    Transport *transport() { return &m_transport; }
    TimeWindow *window() { return &m_window; }
    TrackList *tracks() { return &m_tracks; }
    StateTree *tree() { return &m_tree; }
    LogModel *log() { return &m_log; }
    FindingList *findings() { return &m_findings; }
    ConsoleModel *commands() { return &m_console; }
    KeyedListModel *connections() { return &m_connections; }

private:
    void attach();
    void refreshSoon();
    void showConnections();

    Transport &m_transport;
    bool m_isActive = false;
    bool m_resumesFollowing = true;
    bool m_isOutdated = false;
    QTimer m_pace;
    Face m_face;
    TimeWindow m_window{m_transport, this};
    TrackList m_tracks{m_transport, m_face, m_window, this};
    StateTree m_tree{m_transport, m_face, m_tracks, this};
    LogModel m_log{m_transport, this};
    FindingList m_findings{m_transport, this};
    ConsoleModel m_console{m_face, this};
    KeyedListModel m_connections{
        {"name", "sourceId", "closed", "rateText", "ageText", "messages", "refusals"}, this};
};

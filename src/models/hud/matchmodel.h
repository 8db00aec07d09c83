#pragma once

#include "hud/view.h"
#include "models/keyedlistmodel.h"

/// The match of the game that has the focus, with its recent events.
class MatchModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to a HudModel")
    Q_PROPERTY(bool exists READ exists NOTIFY existsChanged FINAL)
    /// "lobby", "live", "over", or empty.
    Q_PROPERTY(QString phase READ phase NOTIFY phaseChanged FINAL)
    Q_PROPERTY(QString clockText READ clockText NOTIFY clockTextChanged FINAL)
    /// A team's id, or empty.
    Q_PROPERTY(QString winner READ winner NOTIFY winnerChanged FINAL)
    /// Its numbers and texts, by name.
    Q_PROPERTY(QVariantMap attributes READ attributes NOTIFY attributesChanged FINAL)
    /// Roles: `teamId`, `name`, `iconName`, `paint`, `score` (null for none) and `attributes`.
    Q_PROPERTY(KeyedListModel *teams READ teams CONSTANT FINAL)
    /// Roles: `timerId`, `name`, `iconName`, `fill` (-1 for none) and `timeText`.
    Q_PROPERTY(KeyedListModel *timers READ timers CONSTANT FINAL)
    /// The oldest first. Roles: `kind`, `actorId`, `by`, `ability`, `amount` (null for none) and
    /// `text`.
    Q_PROPERTY(KeyedListModel *events READ events CONSTANT FINAL)

public:
    explicit MatchModel(QObject *parent = nullptr);

    bool exists() const { return m_exists; }
    QString phase() const;
    QString clockText() const { return m_match.clockText(); }
    QString winner() const { return m_match.winner; }
    QVariantMap attributes() const;
    KeyedListModel *teams() { return &m_teams; }
    KeyedListModel *timers() { return &m_timers; }
    KeyedListModel *events() { return &m_events; }

    /// `source` is null where there is no game.
    void show(const hud::SourceView *source);

Q_SIGNALS:
    void existsChanged();
    void phaseChanged();
    void clockTextChanged();
    void winnerChanged();
    void attributesChanged();

private:
    void showEvents(const hud::RecentPast &past);

    bool m_exists = false;
    hud::MatchView m_match;
    hud::RecentPast m_past;
    KeyedListModel m_teams{{"teamId", "name", "iconName", "paint", "score", "attributes"}, this};
    KeyedListModel m_timers{{"timerId", "name", "iconName", "fill", "timeText"}, this};
    KeyedListModel m_events{{"kind", "actorId", "by", "ability", "amount", "text"}, this};
};

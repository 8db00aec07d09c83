#pragma once

#include "hud/state.h"
#include "profileeditor.h"

/// Edits the match's set-up by the sides that the teams are on now. Side 0 is the left one.
class MatchEditor : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to the Session")
    /// Roles: `name`, `gameName`, `logo`, `colorText`, `paint`, `wins`.
    Q_PROPERTY(KeyedListModel *teams READ teams CONSTANT FINAL)
    /// Those in the game, and those that are set up. Roles: `match`, `label`, `name`, `photo`.
    Q_PROPERTY(KeyedListModel *players READ players CONSTANT FINAL)
    Q_PROPERTY(QList<QString> savedNames MEMBER m_savedNames NOTIFY savedNamesChanged FINAL)

public:
    /// `game` gives the source on air, unless that is stale or has another profile.
    MatchEditor(ProfileEditor &editor, std::function<std::optional<hud::Source>()> game,
                QObject *parent = nullptr);

    KeyedListModel *teams() { return &m_teams; }
    KeyedListModel *players() { return &m_players; }

    /// Notes who plays for named teams once their game is on, so that the names can follow them.
    void followGame();
    /// Looks at the game again.
    Q_INVOKABLE void refresh();

    /// `key` is "name", "logo", "color" or "wins". An empty text clears it.
    Q_INVOKABLE void setTeam(int side, const QString &key, const QVariant &value);
    Q_INVOKABLE void swapSides();
    Q_INVOKABLE void saveTeam(int side);
    Q_INVOKABLE void loadTeam(int side, int saved);
    Q_INVOKABLE void forgetTeam(int saved);
    /// `key` is "name" or "photo".
    Q_INVOKABLE void setPlayer(const QString &match, const QString &key, const QString &value);
    /// Keeps the title, the saved teams and the players.
    Q_INVOKABLE void newMatch();

Q_SIGNALS:
    void savedNamesChanged();

private:
    /// With its teams in the order of the sides that they are on now.
    hud::MatchSetup current() const;
    /// Has each team belong to those who are on its side now; to nobody while no match is on.
    void assignPlayers(hud::MatchSetup &setup) const;
    void store(const hud::MatchSetup &setup);

    ProfileEditor &m_editor;
    std::function<std::optional<hud::Source>()> m_game;
    QStringList m_savedNames;
    KeyedListModel m_teams{{"name", "gameName", "logo", "colorText", "paint", "wins", "canWin"},
                           this};
    KeyedListModel m_players{{"match", "label", "name", "photo"}, this};
};

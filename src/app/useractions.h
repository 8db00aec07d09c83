#pragma once

#include "protocol/entry.h"

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

class HudModel;
class IntakeThread;
class Notices;
class PlaybackControls;
class Session;

/// What the window's buttons and keys do, where that takes several parts of the session.
class UserActions : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to the Session")

public:
    explicit UserActions(Session &session);

    /// A look, a profile, a theme or a feed is imported, and anything else is opened.
    Q_INVOKABLE void openOrImport(const QUrl &file);
    Q_INVOKABLE void playDemo();
    Q_INVOKABLE void forget(const QString &sourceId);
    /// Marks the moment on show: in the open file's notes, or else in the history and any
    /// recording.
    Q_INVOKABLE void mark(const QString &text = {});
    Q_INVOKABLE void copy(const QString &text);
    /// Fires the profile's alert at that position, on every screen.
    Q_INVOKABLE void tryAlert(int index);
    /// Starts or stops one of the user's timers.
    Q_INVOKABLE void switchTimer(const QString &id);
    /// The same for the one at that position, from 1, among those that are started by hand.
    Q_INVOKABLE void switchTimerNumber(int number);
    /// A bar or tile that Hudscope has guessed.
    Q_INVOKABLE void hideValue(const QString &attribute);
    /// What a command of the console asks for.
    void act(const hud::LocalAction &action);

Q_SIGNALS:
    /// It is not on yet, and is the chosen game of the session's `setup`.
    void feedAdded();

private:
    void addFeed(const QString &path);
    /// Returns the moment marked.
    hud::Moment putMark(const QString &text);

    Session &m_session;
    IntakeThread &m_live;
    Notices &m_notices;
    PlaybackControls &m_controls;
    HudModel &m_monitor;
};

#pragma once

#include "models/inspector.h"
#include "recordings.h"
#include "startup.h"

/// Everything that the window shows, wired together. QML gets this one object.
class Session : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the program")
    Q_PROPERTY(Face *monitor READ monitor CONSTANT FINAL)
    Q_PROPERTY(Inspector *inspector READ inspector CONSTANT FINAL)
    Q_PROPERTY(Transport *transport READ transport CONSTANT FINAL)
    Q_PROPERTY(Recordings *recordings READ recordings CONSTANT FINAL)
    Q_PROPERTY(Notices *notices READ notices CONSTANT FINAL)
    Q_PROPERTY(Preferences *preferences READ preferences CONSTANT FINAL)
    Q_PROPERTY(bool inspecting READ isInspecting WRITE setInspecting NOTIFY inspectingChanged FINAL)
    /// "127.0.0.1:7483", or empty while the port is not open.
    Q_PROPERTY(QString address READ address NOTIFY addressChanged FINAL)
    Q_PROPERTY(QString pushCommand READ pushCommand NOTIFY addressChanged FINAL)
    /// The text of a Game State Integration file that points Dota 2 here.
    Q_PROPERTY(QString dotaConfig READ dotaConfig NOTIFY addressChanged FINAL)

public:
    explicit Session(bool requiresToken = false, QObject *parent = nullptr);

    /// Problems are shown in the window, and returned for the caller to judge.
    LinkStart start(const RunOptions &options);

    LiveFeed &live() { return m_live; }
    Face *monitor() { return &m_monitor; }
    Inspector *inspector() { return &m_inspector; }
    Transport *transport() { return &m_transport; }
    Recordings *recordings() { return &m_recordings; }
    Notices *notices() { return &m_notices; }
    Preferences *preferences() { return &m_preferences; }
    bool isInspecting() const { return m_isInspecting; }
    void setInspecting(bool inspecting);
    QString address() const;
    QString pushCommand() const;
    QString dotaConfig() const;

    Q_INVOKABLE void playDemo();
    Q_INVOKABLE void forget(const QString &sourceId);
    /// Marks the moment on show, in the history and in any recording.
    Q_INVOKABLE void mark();
    Q_INVOKABLE void copy(const QString &text);

Q_SIGNALS:
    void inspectingChanged();
    void addressChanged();

private:
    void applyHistoryLimits();
    void followTransport();
    void reportReplay();
    void act(const hud::LocalAction &action);
    /// Returns the moment marked.
    hud::Moment putMark(const QString &text);

    hud::Profile m_profile = defaultProfile();
    Preferences m_preferences{this};
    Notices m_notices{this};
    LiveFeed m_live;
    Transport m_transport;
    Face m_monitor{m_profile, this};
    Inspector m_inspector{m_transport, m_profile, this};
    Recordings m_recordings{m_live, m_transport, m_notices, m_preferences, this};
    quint16 m_port = 0;
    bool m_requiresToken;
    hud::HistoryLimits m_historyLimits;
    bool m_isInspecting = false;
};

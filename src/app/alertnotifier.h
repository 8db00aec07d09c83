#pragma once

#include "models/hud/hudmodel.h"

#include <QUrl>

/// Takes the monitor beyond its window: its alerts become sounds and notifications, and the screen
/// stays awake while it is full screen and data flows.
class AlertNotifier : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to the Session")
    Q_PROPERTY(bool fullScreen MEMBER m_isFullScreen NOTIFY fullScreenChanged FINAL)

public:
    explicit AlertNotifier(HudModel &monitor, QObject *parent = nullptr);

    /// One of `hud::soundNames()`; anything else is silence.
    Q_INVOKABLE void play(const QString &sound);

Q_SIGNALS:
    void soundWanted(const QUrl &file);
    /// On a system whose notifications come from the tray.
    void trayMessageWanted(const QString &text);
    void fullScreenChanged();

private:
    void announce(const hud::Alert &alert);
    void updateNotifications();
    void noteData();
    void holdScreen();

    HudModel &m_monitor;
    bool m_isFullScreen = false;
    hud::Moment m_lastMessageAt{};
    QTimer m_flow{this}; ///< Runs for a while after each message, as a POST never goes stale.
    std::shared_ptr<void> m_wakeLock;
    QSet<QString> m_writtenSounds;
    QStringList m_unnotified; ///< The keys of alerts that wait for their turn, oldest first.
    QHash<QString, std::shared_ptr<void>> m_notifications; ///< By their alert's key.
    int m_recentNotifications = 0;
};

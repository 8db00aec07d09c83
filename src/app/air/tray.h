#pragma once

#include <QMenu>
#include <QSystemTrayIcon>

class Session;

/// The icon by which the overlay is reached while a game has the screen. It needs a QApplication.
class Tray : public QObject
{
    Q_OBJECT

public:
    /// False where the desktop has no tray, and the icon would not find one that starts later.
    static bool isPossible();

    Tray(Session &session, std::function<void()> showWindow);

private:
    void fillMenu();

    Session &m_session;
    std::function<void()> m_showWindow;
    QMenu m_menu;
    QSystemTrayIcon m_icon;
};

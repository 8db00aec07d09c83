#pragma once

#include <QMenu>
#include <QSystemTrayIcon>

class Session;

/// The icon by which the overlay is reached while a game has the screen. It needs a QApplication.
class Tray : public QObject
{
    Q_OBJECT

public:
    Tray(Session &session, QWindow &dashboard);

private:
    void fillMenu();
    void showDashboard();

    Session &m_session;
    QWindow &m_dashboard;
    QMenu m_menu;
    QSystemTrayIcon m_icon;
};

#include "presence.h"

#include "session.h"
#include "windowplace.h"

#include <QGuiApplication>
#include <QWindow>

using namespace Qt::StringLiterals;

Presence::Presence(Session &session, QWindow &window, Start start)
    : m_session(session)
    , m_window(window)
{
    // With no icon to bring it back by, a hidden window would be lost.
    m_isPlaced = start != InTray || !QSystemTrayIcon::isSystemTrayAvailable();
    if (m_isPlaced)
        WindowPlace::show(window, *session.preferences(), u"main"_s, start != Shown);
    if (Tray::isPossible())
        m_tray.emplace(session, [this] { show(); });
    session.live().call([this](Intake &intake) {
        connect(&intake.routes().control(), &hud::ControlRoute::windowRequested, this,
                &Presence::show);
    });

    // The overlay's window alone must not keep Hudscope running.
    QGuiApplication::setQuitOnLastWindowClosed(false);
    const auto quitUnlessInTray = [this, start](bool isVisible) {
        const bool stays = (start == InTray || m_session.residence()->staysInTray())
                           && QSystemTrayIcon::isSystemTrayAvailable();
        if (!isVisible && !stays)
            QCoreApplication::quit();
    };
    connect(&window, &QWindow::visibleChanged, this, quitUnlessInTray, Qt::QueuedConnection);
}

void Presence::show()
{
    if (!std::exchange(m_isPlaced, true))
        WindowPlace::show(m_window, *m_session.preferences(), u"main"_s);
    m_window.setWindowStates(m_window.windowStates() & ~Qt::WindowMinimized);
    m_window.setVisible(true);
    m_window.raise();
    m_window.requestActivate();
}

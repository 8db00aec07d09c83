#include "tray.h"

#include "app/session.h"

#include <QGuiApplication>

using namespace Qt::StringLiterals;

bool Tray::isPossible()
{
    return !QGuiApplication::platformName().startsWith("wayland"_L1)
           || QSystemTrayIcon::isSystemTrayAvailable();
}

Tray::Tray(Session &session, std::function<void()> showWindow)
    : m_session(session)
    , m_showWindow(std::move(showWindow))
    , m_icon(QGuiApplication::windowIcon())
{
    // Queued, since the entry that was clicked is among those that are replaced.
    for (const auto signal : {&OverlayControl::modeChanged, &OverlayControl::lockedChanged,
                              &OverlayControl::floatingChanged})
        connect(session.overlay(), signal, this, &Tray::fillMenu, Qt::QueuedConnection);
    connect(session.preferences(), &Preferences::languageChanged, this, &Tray::fillMenu,
            Qt::QueuedConnection);
    connect(&m_icon, &QSystemTrayIcon::activated, this, [this](auto reason) {
        if (reason == QSystemTrayIcon::Trigger)
            m_showWindow();
    });
    connect(session.alertNotifier(), &AlertNotifier::trayMessageWanted, this,
            [this](const QString &text) { m_icon.showMessage(text, u"Hudscope"_s); });
    fillMenu();
    m_icon.setToolTip(u"Hudscope"_s);
    m_icon.setContextMenu(&m_menu);
    m_icon.show();
}

void Tray::fillMenu()
{
    OverlayControl *overlay = m_session.overlay();
    const auto addSwitch = [this](const QString &text, bool isOn,
                                  const std::function<void()> &act) {
        QAction *action = m_menu.addAction(text, this, act);
        action->setCheckable(true);
        action->setChecked(isOn);
        return action;
    };
    const auto addMode = [&](const QString &text, OverlayControl::Mode mode) {
        addSwitch(text, overlay->mode() == mode, [=] {
            overlay->setMode(overlay->mode() == mode ? OverlayControl::Hidden : mode);
        });
    };
    m_menu.clear();
    m_menu.addAction(tr("Show Hudscope"), this, m_showWindow);
    m_menu.addSeparator();
    addMode(tr("Overlay for capture"), OverlayControl::ForCapture);
    addMode(tr("Overlay over the game"), OverlayControl::OverGame);
    addSwitch(tr("Unlock to edit"), !overlay->isLocked(), [overlay] {
        overlay->setLocked(!overlay->isLocked());
    })->setEnabled(overlay->isFloating());
    m_menu.addSeparator();
    m_menu.addAction(tr("Quit"), &QCoreApplication::quit);
}

#pragma once

#include <QQmlApplicationEngine>

class QQuickWindow;
class Session;

/// The dashboard's window. The session must outlive it.
class MainWindow
{
public:
    explicit MainWindow(Session &session, QVariantMap properties = {});

    /// Null if the interface failed to load, as when one of Qt's QML modules is not installed.
    QQuickWindow *window() const;

private:
    QQmlApplicationEngine m_engine;
};

#pragma once

#include "app/mainwindow.h"
#include "app/session.h"

#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>

/// The real window on the real session, with fresh settings, driven by real mouse and key events.
class Dashboard
{
public:
    enum Motion { Still, Animated };

    explicit Dashboard(Motion motion = Still, QSize size = {1280, 720});

    ~Dashboard();
    Q_DISABLE_COPY_MOVE(Dashboard)

    /// Quits and starts again, with the files as they were left.
    void restart();
    static QString configPath(const QString &name);

    Session &session() { return *m_session; }
    hud::Profile profile() { return m_session->profiles()->activeProfile(); }
    Inspector &inspector() { return *m_session->inspector(); }
    PlaybackControls &controls() { return *m_session->controls(); }
    QQuickWindow &window() { return *m_window->window(); }

    /// Through the intake's thread, as a POST goes. In the JSON, ' stands for ".
    void push(const QByteArray &messages);
    /// Writes messages to a file, and returns its path.
    QString write(const QString &name, const QByteArray &messages);
    /// Opens such a file, and returns once it is indexed and paused at its start.
    bool open(const QByteArray &messages);
    QString path(const QString &name) const { return m_folder.filePath(name); }

    /// The message of the notice on a topic; empty for none.
    QString noticeOn(const QString &topic);

    /// A visible item, by its object name; null if there is none.
    QQuickItem *find(const QString &name);
    /// The visible text item that says exactly this; null if there is none.
    QQuickItem *findText(const QString &text);
    /// Waits for the item, and clicks at that share of its width.
    bool click(const QString &name, double across = 0.5);
    bool drag(const QString &name, QPoint by, Qt::KeyboardModifiers modifiers = {});
    /// Opens a dropdown or a menu, and clicks the option with that text.
    bool choose(const QString &name, const QString &option);
    /// Replaces a field's text, and presses Return.
    bool enter(const QString &name, const QByteArray &text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QByteArray &text);
    /// Drags a file onto the window, and lets go.
    void drop(const QString &path);

    /// Waits until no frame has come for a while.
    bool settle();
    QList<QQuickItem *> visibleItems();

private:
    /// Waits for the item and scrolls to it. Returns the point at that share of its width.
    std::optional<QPoint> reach(const QString &name, double across);

    Motion m_motion;
    QSize m_size;
    QTemporaryDir m_folder;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<MainWindow> m_window;
};

#pragma once

#include "app/editor/profileeditor.h"
#include "app/qmlwindow.h"
#include "overlayoutput.h"

/// Opens, closes and locks the overlay's window.
class OverlayControl : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to the Session")
    Q_PROPERTY(Mode mode READ mode WRITE setMode NOTIFY modeChanged FINAL)
    /// Over the game, a locked overlay lets clicks through, and an unlocked one can be edited.
    Q_PROPERTY(bool locked READ isLocked WRITE setLocked NOTIFY lockedChanged FINAL)
    /// Whether the window really lies over the game, which not every desktop allows.
    Q_PROPERTY(bool floating READ isFloating NOTIFY floatingChanged FINAL)
    /// Whether the window for capture goes without a title bar, and is dragged by any point
    /// instead.
    Q_PROPERTY(bool bare READ isBare NOTIFY modeChanged FINAL)

public:
    enum Mode { Hidden, ForCapture, OverGame };
    Q_ENUM(Mode)

    OverlayControl(OverlayOutput &overlayOutput, ProfileEditor &editor, Preferences &preferences,
                   QObject *parent = nullptr);

    /// Opens the window as it was when Hudscope last quit.
    void restore();
    /// One of `hud::overlayActions()`.
    void perform(const QString &action);

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    bool isLocked() const { return m_isLocked; }
    void setLocked(bool locked);
    bool isFloating() const { return m_isFloating; }
    bool isBare() const;
    /// Null while it is hidden.
    QQuickWindow *window() const { return m_window ? m_window->window() : nullptr; }

    Q_INVOKABLE void moveToNextScreen();

Q_SIGNALS:
    void problem(const QString &topic, const QString &text);
    void modeChanged();
    void lockedChanged();
    void floatingChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void reopen();
    void open();

    OverlayOutput &m_overlayOutput;
    ProfileEditor &m_editor;
    Preferences &m_preferences;
    Mode m_mode = Hidden;
    Mode m_lastShown = OverGame;
    bool m_isLocked = true;
    bool m_isFloating = false;
    QTimer m_reopening{this};
    QTimer m_compositorWatch{this};
    std::unique_ptr<QmlWindow> m_window;
};

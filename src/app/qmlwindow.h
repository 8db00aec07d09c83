#pragma once

#include "items/icons.h"
#include "items/windowcolors.h"

#include <QQmlEngine>

#include <memory>

class QQuickWindow;
class HudModel;

/// One window with an engine of its own, and so its own theme and scale.
class QmlWindow : public QObject
{
    Q_OBJECT

public:
    explicit QmlWindow(std::shared_ptr<hud::PictureStore> pictures = {},
                       Icons::Loading loading = Icons::Loading::InBackground);

    WindowColors &colors() { return *m_colors; }
    /// Takes its overlay's colours, now and whenever they change.
    void followLookOf(const HudModel &hudModel);

    /// A type of `Hudscope.Ui`. Throws FileError, as when one of Qt's QML modules is missing.
    QObject &create(const QString &type, const QVariantMap &properties);
    /// The same for a window, which then follows the language.
    QQuickWindow &load(const QString &type, const QVariantMap &properties);
    QQuickWindow *window() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    // Not a QQmlApplicationEngine, which keeps a translator for the language that it started in.
    QQmlEngine m_engine;
    WindowColors *m_colors;
    std::unique_ptr<QObject> m_root;
};

#pragma once

#include "profiles/theme.h"

#include <QQmlEngine>

/// The colours of one window, for `Theme` to hand out. Each window has an engine of
/// its own, so the overlay can have another theme than the window.
class WindowColors : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// By role, in Qt's notation.
    Q_PROPERTY(QVariantMap colors MEMBER m_colors NOTIFY colorsChanged FINAL)

public:
    /// Made before the engine loads anything, so that no frame has the wrong colours.
    explicit WindowColors(QQmlEngine &engine);
    static WindowColors *create(QQmlEngine *engine, QJSEngine *);

    void set(const hud::Colors &colors);

Q_SIGNALS:
    void colorsChanged();

private:
    QVariantMap m_colors;
};

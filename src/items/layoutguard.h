#pragma once

#include <QQuickItem>

/// Before Qt 6.5.1, a layout points to a removed item until the next frame, and crashes if it is
/// resized after that item's deletion (QTBUG-111792).
class LayoutGuard : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// For an item that is about to be removed: its layout is brought up to date as it is deleted.
    Q_INVOKABLE void release(QQuickItem *item) const;
};

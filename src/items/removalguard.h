#pragma once

#include <QQuickItem>

/// An item that has been removed is deleted only later, and Qt 6.4 has two ways to crash over it.
///
/// `Component.onDestruction` is no help, as it may run inside the garbage collector, where any
/// JavaScript corrupts the heap.
class RemovalGuard : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// Sets a property, over its binding, once the item or an ancestor is taken out of the window.
    /// That keeps it from making more items, in a context that the collector may free halfway.
    Q_INVOKABLE void setOnRemoval(QQuickItem *item, const QString &property,
                                  const QVariant &value) const;
    /// A layout points to a removed item until the next frame, and crashes if it is resized after
    /// the item's deletion (QTBUG-111792). This has it catch up at that deletion.
    Q_INVOKABLE void guardLayoutOf(QQuickItem *repeater) const;

private:
    Q_SLOT void noteRemoval(int index, QQuickItem *item) const;
};

#include "removalguard.h"

#include <QQmlProperty>

void RemovalGuard::setOnRemoval(QQuickItem *item, const QString &property,
                                const QVariant &value) const
{
    const auto set = [=] {
        if (!item->window())
            QQmlProperty::write(item, property, value);
    };
    connect(item, &QQuickItem::windowChanged, item, [item, set](const QQuickWindow *window) {
        if (window)
            return;
        // Qt is still walking the removed tree, so that must not change until it has finished.
        const QQuickItem *top = item;
        while (top->parentItem() && !top->parentItem()->window())
            top = top->parentItem();
        connect(top, &QQuickItem::parentChanged, item, set, Qt::SingleShotConnection);
    });
}

void RemovalGuard::guardLayoutOf(QQuickItem *repeater) const
{
    // By name, as the Repeater's class is private.
    connect(repeater, SIGNAL(itemRemoved(int, QQuickItem *)), SLOT(noteRemoval(int, QQuickItem *)));
}

void RemovalGuard::noteRemoval(int, QQuickItem *item) const
{
    // Not at once, as the layout may be in the middle of arranging its items.
    if (QQuickItem *layout = item ? item->parentItem() : nullptr;
        layout && layout->inherits("QQuickLayout"))
        connect(item, &QObject::destroyed, layout, &QQuickItem::ensurePolished);
}

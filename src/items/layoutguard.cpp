#include "layoutguard.h"

void LayoutGuard::release(QQuickItem *item) const
{
    QQuickItem *layout = item ? item->parentItem() : nullptr;
    if (!layout || !layout->inherits("QQuickLayout"))
        return;
    // Not at once, as the layout may be in the middle of arranging its items.
    connect(item, &QObject::destroyed, layout, &QQuickItem::ensurePolished);
}

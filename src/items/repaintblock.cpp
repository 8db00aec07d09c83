#include "repaintblock.h"

#include <QQuickWindow>
#include <QSGRectangleNode>

RepaintBlock::RepaintBlock(QQuickItem *parent)
    : QQuickItem(parent)
{
    setFlag(ItemHasContents);
}

QSGNode *RepaintBlock::updatePaintNode(QSGNode *old, UpdatePaintNodeData *)
{
    if (window()->rendererInterface()->graphicsApi() != QSGRendererInterface::Software)
        return nullptr;
    auto *node = old ? static_cast<QSGRectangleNode *>(old) : window()->createRectangleNode();
    node->setRect(boundingRect());
    node->setColor(Qt::transparent);
    node->markDirty(QSGNode::DirtyMaterial);
    return node;
}

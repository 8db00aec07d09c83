#pragma once

#include <QQuickItem>

/// Draws nothing, but has the software renderer repaint its whole rectangle on `update()`.
/// That renderer's cost grows with the square of the number of separate dirty rectangles,
/// so hundreds of small changes are much cheaper under a few blocks that touch.
class RepaintBlock : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT

public:
    explicit RepaintBlock(QQuickItem *parent = nullptr);

protected:
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *) override;
};

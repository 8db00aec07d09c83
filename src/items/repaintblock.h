#pragma once

#include <QQuickItem>

/// Draws nothing, but has the software renderer repaint its whole rectangle whenever `trigger`
/// changes. That renderer's cost grows with the square of the number of separate dirty rectangles,
/// so hundreds of small changes are much cheaper under a few blocks that touch.
class RepaintBlock : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString trigger MEMBER m_trigger NOTIFY triggerChanged FINAL)

public:
    explicit RepaintBlock(QQuickItem *parent = nullptr);

Q_SIGNALS:
    void triggerChanged();

protected:
    QSGNode *updatePaintNode(QSGNode *old, UpdatePaintNodeData *) override;

private:
    QString m_trigger;
};

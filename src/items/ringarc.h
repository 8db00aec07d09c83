#pragma once

#include <QQuickPaintedItem>

/// A share of a ring, clockwise from the top. It touches the item's edges.
class RingArc : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(double fill MEMBER m_fill NOTIFY lookChanged FINAL)
    Q_PROPERTY(double thickness MEMBER m_thickness NOTIFY lookChanged FINAL)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY lookChanged FINAL)

public:
    explicit RingArc(QQuickItem *parent = nullptr);

    void paint(QPainter *painter) override;

Q_SIGNALS:
    void lookChanged();

private:
    double m_fill = 1;
    double m_thickness = 1;
    QColor m_color;
};

#include "ringarc.h"

#include <QPainter>

RingArc::RingArc(QQuickItem *parent)
    : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &RingArc::lookChanged, this, [this] { update(); });
}

void RingArc::paint(QPainter *painter)
{
    constexpr int Degree = 16;
    const double inset = m_thickness / 2;
    const QRectF circle = boundingRect().adjusted(inset, inset, -inset, -inset);
    painter->setPen(QPen(m_color, m_thickness, Qt::SolidLine, Qt::FlatCap));
    if (m_fill >= 1)
        painter->drawEllipse(circle);
    else if (m_fill > 0)
        painter->drawArc(circle, 90 * Degree, -qRound(m_fill * 360 * Degree));
}

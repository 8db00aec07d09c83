#include "effectring.h"

#include <QPainter>
#include <QPainterPath>

using namespace Qt::StringLiterals;

namespace {

/// Through the corners of a unit square, each one rounded.
QPainterPath roundedPath(const QList<QPointF> &corners, double radius)
{
    const auto toward = [radius](QPointF from, QPointF to) {
        return from + (to - from) * radius / QLineF(from, to).length();
    };
    const QPointF top(0.5, 0);
    QPainterPath path(top);
    for (qsizetype i = 0; i < corners.size(); ++i) {
        path.lineTo(toward(corners.at(i), corners.value(i - 1, top)));
        path.quadTo(corners.at(i), toward(corners.at(i), corners.value(i + 1, top)));
    }
    path.closeSubpath();
    return path;
}

/// Each starts at the top and runs anticlockwise, so that the lit part drains clockwise.
QPainterPath unitOutline(const QString &kind)
{
    if (kind == "debuff"_L1)
        return roundedPath({{0.02, 0}, {0.02, 0.68}, {0.5, 1.02}, {0.98, 0.68}, {0.98, 0}}, 0.1);
    if (kind != "buff"_L1)
        return roundedPath({{0, 0}, {0, 1}, {1, 1}, {1, 0}}, 0.24);
    QPainterPath circle({0.5, 0});
    circle.arcTo(0, 0, 1, 1, 90, 360);
    return circle;
}

} // namespace

EffectRing::EffectRing(QQuickItem *parent)
    : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &EffectRing::lookChanged, this, [this] { update(); });
}

void EffectRing::setFill(double fill)
{
    if (std::exchange(m_fill, fill) == fill)
        return;
    // A long effect's ring moves less than a pixel for minutes on end, and needs no frame for that.
    if (std::abs(fill - m_paintedFill) * width() * 4 >= 0.5 || fill <= 0)
        update();
    Q_EMIT fillChanged();
}

void EffectRing::paint(QPainter *painter)
{
    m_paintedFill = m_fill;
    const double stroke = std::max(1.5, width() * 0.065);
    const double side = std::min(width(), height()) - stroke - 1;
    const QPainterPath outline =
        QTransform::fromTranslate((width() - side) / 2, (height() - side) / 2)
            .scale(side, side)
            .map(unitOutline(m_kind));
    const auto faded = [this](float alpha) {
        QColor color = m_color;
        color.setAlphaF(alpha);
        return color;
    };
    painter->fillPath(outline, m_backgroundColor);
    painter->fillPath(outline, faded(0.14F));
    painter->strokePath(outline, QPen(faded(0.22F), stroke));

    QPen lit(m_color, stroke, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (m_fill >= 0 && m_fill < 1) {
        const double length = outline.length() / stroke;
        lit.setDashPattern({length * m_fill, length});
    }
    if (m_fill != 0)
        painter->strokePath(outline, lit);
}

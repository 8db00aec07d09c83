#include "outlinedtext.h"

#include "halo.h"

#include <QFontMetricsF>
#include <QPainter>

OutlinedText::OutlinedText(QQuickItem *parent)
    : QQuickPaintedItem(parent)
{
    connect(this, &OutlinedText::shapeChanged, this, &OutlinedText::measure);
    connect(this, &OutlinedText::lookChanged, this, [this] { update(); });
}

void OutlinedText::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    measure();
}

QFont OutlinedText::fontAt(double size) const
{
    QFont font;
    font.setPixelSize(std::max(1, qRound(size)));
    font.setWeight(QFont::Weight(m_weight));
    // Hinted text changes its proportions with the size, and coloured fringes would show on air.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

double OutlinedText::outlineWidth() const
{
    return std::max(1.0, std::round(m_size / 12));
}

void OutlinedText::measure()
{
    if (!isComponentComplete())
        return;
    const QFontMetricsF metrics(fontAt(m_size));
    const double margins = m_text.isEmpty() ? 0 : 2 * outlineWidth();
    setImplicitSize(std::ceil(metrics.horizontalAdvance(m_text) + margins),
                    std::ceil(metrics.height() + margins));
    update();
}

void OutlinedText::paint(QPainter *painter)
{
    const double ratio = painter->deviceTransform().m11();
    QImage glyphs((QQuickItem::size() * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
    if (glyphs.isNull() || m_text.isEmpty())
        return;
    glyphs.setDevicePixelRatio(ratio);
    glyphs.fill(Qt::transparent);

    const double room = width() - 2 * outlineWidth();
    const double share = room / (implicitWidth() - 2 * outlineWidth());
    const bool shrinks = share < 1 && m_minimumSize > 0;
    const QFont font =
        fontAt(shrinks ? std::max(m_minimumSize, std::floor(m_size * share)) : m_size);
    const QFontMetricsF metrics(font);
    const QString line = metrics.elidedText(m_text, Qt::ElideRight, room + 1);
    const double left =
        m_isCentered ? (width() - metrics.horizontalAdvance(line)) / 2 : outlineWidth();

    QPainter writer(&glyphs);
    writer.setFont(font);
    writer.setPen(m_color);
    writer.drawText(QPointF(left, std::round((height() + metrics.capHeight()) / 2)), line);
    writer.end();
    painter->drawImage(0, 0, withHalo(glyphs, m_outlineColor, qRound(outlineWidth() * ratio)));
}

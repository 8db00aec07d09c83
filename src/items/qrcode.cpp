#include "qrcode.h"

#include "net/addresses.h"

#include <QPainter>

QrCode::QrCode(QQuickItem *parent)
    : QQuickPaintedItem(parent)
{
    connect(this, &QrCode::textChanged, this, [this] { update(); });
}

void QrCode::paint(QPainter *painter)
{
    const QList<QList<bool>> rows = hud::qrModules(m_text);
    const auto count = int(rows.size());
    const int side = int(std::min(width(), height()));
    const int module = std::max(1, side / count);
    const int margin = (side - module * count) / 2;
    painter->fillRect(0, 0, side, side, Qt::white);
    for (int y = 0; y < count; ++y) {
        for (int x = 0; x < count; ++x) {
            if (rows[y][x])
                painter->fillRect(margin + x * module, margin + y * module, module, module,
                                  Qt::black);
        }
    }
}

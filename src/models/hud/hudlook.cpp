#include "hudlook.h"

using namespace Qt::StringLiterals;

HudLook::HudLook(Values values)
    : m_values(std::move(values))
{
}

QColor HudLook::halo() const
{
    return paint(isOutlined() ? u"halo"_s : QString());
}

QColor HudLook::paint(const QString &name, double opacity) const
{
    const hud::Rgba role = m_values.colors.value(name, {0, 0, 0, 0});
    QColor color = name.startsWith(u'#') ? QColor(name) : QColor(role.r, role.g, role.b, role.a);
    color.setAlpha(qRound(color.alpha() * opacity));
    return color;
}

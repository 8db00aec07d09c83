#include "color.h"

#include <cctype>

namespace hud {

std::optional<Rgba> Rgba::parse(QStringView text)
{
    if ((text.size() != 7 && text.size() != 9) || text.front() != u'#')
        return {};
    const QByteArray digits = text.sliced(1).toLatin1();
    if (!std::all_of(digits.begin(), digits.end(), [](uchar c) { return std::isxdigit(c); }))
        return {};
    const QByteArray bytes = QByteArray::fromHex(digits).append('\xff');
    return Rgba{quint8(bytes[0]), quint8(bytes[1]), quint8(bytes[2]), quint8(bytes[3])};
}

QString Rgba::text() const
{
    return QString::asprintf("#%02x%02x%02x%02x", r, g, b, a);
}

const QStringList &colorRoles()
{
    static const QStringList roles{u"accent"_s,  u"positive"_s, u"negative"_s, u"warning"_s,
                                   u"outline"_s, u"health"_s,   u"mana"_s,     u"stamina"_s};
    return roles;
}

} // namespace hud

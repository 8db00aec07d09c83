#include "display.h"

#include <QCoreApplication>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace display {

QString number(double value)
{
    const double size = std::abs(value);
    if (size >= 1e12)
        return QLocale().toString(value, 'g', 4);
    const double scale = size < 10 ? 100 : (size < 100 ? 10 : 1);
    const double rounded = std::round(value * scale) / scale + 0.0; // Adding zero drops a "-0".
    return QLocale().toString(rounded, 'f', QLocale::FloatingPointShortest);
}

QString amount(std::optional<double> value, std::optional<double> max)
{
    const QString shown = value ? number(*value) : u"–"_s;
    return max ? u"%1 / %2"_s.arg(shown, number(*max)) : shown;
}

QString percent(std::optional<double> fraction)
{
    if (!fraction)
        return u"–"_s;
    const bool isEnd = *fraction <= 0 || *fraction >= 1;
    const double whole =
        std::clamp(std::round(*fraction * 100), isEnd ? 0.0 : 1.0, isEnd ? 100.0 : 99.0);
    return QCoreApplication::translate("display", "%1 %").arg(number(whole));
}

QString paint(const hud::Paint &paint)
{
    const std::optional<hud::Rgba> &c = paint.color;
    return c ? QString::asprintf("#%02x%02x%02x%02x", c->a, c->r, c->g, c->b) : paint.role;
}

} // namespace display

#include "display.h"

#include "effectentries.h"
#include "text.h"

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
    const QLocale locale;
    // Most are whole, and those are several times as quick to write.
    return rounded == std::trunc(rounded)
               ? locale.toString(qint64(rounded))
               : locale.toString(rounded, 'f', QLocale::FloatingPointShortest);
}

QString shortNumber(double value)
{
    const double size = std::abs(value);
    if (size < 1e4 || size >= 999.5e9)
        return number(value);
    // The limits are those at which rounding to three digits would give a fourth.
    if (size < 999.5e3) //: Thousands, as short as can be.
        return QCoreApplication::translate("display", "%1k").arg(number(value / 1e3));
    if (size < 999.5e6) //: Millions, as short as can be.
        return QCoreApplication::translate("display", "%1M").arg(number(value / 1e6));
    //: Thousands of millions, as short as can be.
    return QCoreApplication::translate("display", "%1B").arg(number(value / 1e9));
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

QString duration(const QString &viewText)
{
    const QString count = viewText.section(u' ', 0, 0);
    if (viewText.endsWith(" s"_L1))
        return QCoreApplication::translate("display", "%1 s").arg(count);
    if (viewText.endsWith(" min"_L1))
        return QCoreApplication::translate("display", "%1 min").arg(count);
    if (viewText.endsWith(" h"_L1))
        return QCoreApplication::translate("display", "%1 h").arg(count);
    return viewText;
}

QString age(hud::Moment age)
{
    return duration(hud::formatElapsed(hud::toSeconds(age)));
}

QString label(const hud::Meter &meter)
{
    QString label = hud::oneLine(meter.label());
    if (!meter.name.isEmpty())
        return label;
    for (const char *known :
         {QT_TRANSLATE_NOOP("display", "Health"), QT_TRANSLATE_NOOP("display", "Mana"),
          QT_TRANSLATE_NOOP("display", "Stamina"), QT_TRANSLATE_NOOP("display", "Energy"),
          QT_TRANSLATE_NOOP("display", "Horse"), QT_TRANSLATE_NOOP("display", "Mount")}) {
        if (label == QLatin1StringView(known))
            return QCoreApplication::translate("display", known);
    }
    return label;
}

QVariantMap byName(const hud::Attributes &attributes)
{
    QVariantMap values;
    for (const hud::Attribute &number : attributes.list())
        values.insert(number.name, number.value);
    for (const hud::TextAttribute &text : attributes.texts())
        values.insert(text.name, hud::oneLine(text.value));
    return values;
}

QString paint(const hud::Paint &paint)
{
    const std::optional<hud::Rgba> &c = paint.color;
    return c ? QString::asprintf("#%02x%02x%02x%02x", c->a, c->r, c->g, c->b) : paint.role;
}

} // namespace display

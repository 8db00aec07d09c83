#include "basics.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace hud {

QString numberText(double value)
{
    const double size = std::abs(value);
    const bool plain = size == 0 || (size >= 1e-6 && size < 1e16);
    return QString::number(value, plain ? 'f' : 'g', QLocale::FloatingPointShortest);
}

QString lastPart(const QString &name, QChar separator)
{
    const QString part = name.sliced(name.lastIndexOf(separator) + 1);
    return part.isEmpty() ? name : part;
}

int compareNames(QStringView a, QStringView b)
{
    const auto folded = [](char16_t c) { return c >= u'A' && c <= u'Z' ? c - u'A' + u'a' : +c; };
    for (qsizetype i = 0; i < std::min(a.size(), b.size()); ++i) {
        const char16_t x = a[i].unicode();
        const char16_t y = b[i].unicode();
        if ((x | y) > 0x7f)
            return a.sliced(i).compare(b.sliced(i), Qt::CaseInsensitive);
        if (x != y && folded(x) != folded(y))
            return folded(x) - folded(y);
    }
    return int(a.size() > b.size()) - int(a.size() < b.size());
}

QString monogram(const QString &name)
{
    static const QRegularExpression separators(u"[^\\p{L}\\p{N}\\p{M}\\p{So}']+"_s);
    const auto graphemes = [](const QString &word, int count) {
        QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, word);
        while (count-- > 0 && finder.position() < word.size())
            finder.toNextBoundary();
        return word.left(finder.position());
    };

    const QStringList words = name.split(separators, Qt::SkipEmptyParts);
    if (words.isEmpty())
        return u"?"_s;
    const QString initial = graphemes(words.first(), 1);
    // Scripts without letter case have wide characters, of which one fills an icon.
    if (initial.toUpper() == initial.toLower() && !initial.front().isDigit())
        return initial;
    if (words.size() > 1)
        return (initial + graphemes(words.last(), 1)).toUpper();
    return initial.toUpper() + graphemes(words.first(), 2).sliced(initial.size());
}

} // namespace hud

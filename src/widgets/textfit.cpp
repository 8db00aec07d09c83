#include "textfit.h"

#include <QTextBoundaryFinder>

namespace hud {
namespace {

/// In the usual fonts of an interface, and a little on the wide side.
double emsOf(QChar c)
{
    static const std::array<double, 128> ascii = [] {
        std::array<double, 128> widths{};
        widths.fill(0.57);
        std::fill(widths.begin() + 'A', widths.begin() + 'Z' + 1, 0.66);
        for (const auto &[letters, width] :
             {std::pair<std::string_view, double>(" iljI.,:;'!|", 0.27),
              {"ftr()[]/-", 0.38},
              {"csxyzvk", 0.52},
              {"%w", 0.76},
              {"mMW@", 0.89}}) {
            for (const char letter : letters)
                widths.at(size_t(letter)) = width;
        }
        return widths;
    }();
    if (c.unicode() < ascii.size())
        return ascii.at(c.unicode());
    if (c.isMark() || c.category() == QChar::Other_Format)
        return 0;
    if (c.isSpace() || c == u'·')
        return 0.28;
    // An emoji is two of these. From Hangul on, most scripts are set in squares.
    return c.isSurrogate() || c.unicode() < 0x1100 ? 0.63 : 1;
}

} // namespace

double widthOf(QStringView text, const TextStyle &style)
{
    double ems = 0;
    for (const QChar c : text)
        ems += emsOf(c);
    return std::ceil(ems * std::round(style.size) * (style.weight == TextStyle::Bold ? 1.03 : 1));
}

QString firstThatFits(const QStringList &texts, const TextStyle &style, double room)
{
    for (const QString &text : texts) {
        if (widthOf(text, style) <= room)
            return text;
    }
    return texts.value(texts.size() - 1);
}

TextStyle shrunkToFit(QStringView text, TextStyle style, double room, double smallest)
{
    if (const double width = widthOf(text, style); width > room && width > 0)
        style.size =
            std::max(std::min(smallest, style.size), std::floor(style.size * room / width));
    return style;
}

QString beginningOf(const QString &text, const TextStyle &style, double room)
{
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, text);
    qsizetype end = letters.toNextBoundary();
    for (qsizetype next = letters.toNextBoundary();
         next > 0 && widthOf(QStringView(text).first(next), style) <= room;
         next = letters.toNextBoundary())
        end = next;
    return text.left(end);
}

QString tellingWord(const QString &name, const QStringList &others)
{
    const QStringList words = name.split(u' ', Qt::SkipEmptyParts);
    const auto tells = [&](const QString &word) {
        const auto hasIt = [&](const QString &other) {
            return other != name && other.contains(word);
        };
        // Shorter ones are words such as "of", and ranks.
        return widthOf(word, {.size = 10}) >= 13 && word.compare(u"the", Qt::CaseInsensitive) != 0
               && std::none_of(others.begin(), others.end(), hasIt);
    };
    const auto found = std::find_if(words.begin(), words.end(), tells);
    return found == words.end() ? name : *found;
}

} // namespace hud

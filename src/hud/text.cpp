#include "text.h"

#include "basics.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace hud {
namespace {

bool isAscii(const QString &text)
{
    return std::all_of(text.begin(), text.end(), [](QChar c) { return c >= u' ' && c <= u'~'; });
}

bool overridesDirection(QChar c)
{
    return (c.unicode() >= 0x202A && c.unicode() <= 0x202E)
           || (c.unicode() >= 0x2066 && c.unicode() <= 0x2069);
}

} // namespace

std::optional<QStringConverter::Encoding> wideEncodingOf(QByteArrayView beginning)
{
    // All that Hudscope reads begins with ASCII, which in UTF-16 is one byte beside a zero.
    const char16_t first = beginning.size() < 2 ? 0 : uchar(beginning[beginning[0] == 0 ? 1 : 0]);
    const auto encoding = QStringConverter::encodingForData(beginning, first);
    return encoding == QStringConverter::Utf8 ? std::nullopt : encoding;
}

QByteArray asUtf8(const QByteArray &text)
{
    constexpr QByteArrayView ByteOrderMark("\xEF\xBB\xBF");
    if (const auto encoding = wideEncodingOf(text))
        return QString(QStringDecoder(*encoding, QStringDecoder::Flag::Stateless)(text)).toUtf8();
    return text.startsWith(ByteOrderMark) ? text.sliced(ByteOrderMark.size()) : text;
}

QString printable(const QString &text)
{
    QString safe;
    for (const QChar c : text) {
        if (c.category() == QChar::Other_Control || overridesDirection(c) || c.unicode() >= 0xFFFE)
            safe += QString::asprintf("\\u%04x", c.unicode());
        else
            safe += c;
    }
    return safe;
}

QByteArray printableLines(const QByteArray &text)
{
    QByteArray safe;
    qsizetype copied = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const auto byte = uchar(text[i]);
        // U+0080 to U+009F steer a terminal too, and are two bytes each.
        const bool isWide =
            byte == 0xC2 && i + 1 < text.size() && (uchar(text[i + 1]) & 0xE0) == 0x80;
        const bool isLayout = byte == '\n' || byte == '\r' || byte == '\t';
        if (!isWide && byte != 0x7F && (byte >= ' ' || isLayout))
            continue;
        safe += QByteArrayView(text).sliced(copied, i - copied);
        i += isWide ? 1 : 0;
        safe += "\\u" + QByteArray::number(uchar(text[i]), 16).rightJustified(4, '0');
        copied = i + 1;
    }
    return copied == 0 ? text : safe + text.sliced(copied);
}

bool isBlank(const QString &text)
{
    if (isAscii(text))
        return QStringView(text).trimmed().isEmpty();
    // Beside spaces, controls and bare marks, players use Hangul's fillers and empty Braille.
    static const QRegularExpression visible(
        uR"([^\p{Z}\p{Cc}\p{Cf}\p{M}\x{115F}\x{1160}\x{3164}\x{FFA0}\x{2800}\x{E0000}-\x{E0FFF}])"_s);
    return !text.contains(visible);
}

QString oneLine(const QString &text)
{
    if (isAscii(text))
        return text.simplified();
    // Vietnamese puts two accents on a letter, and Tibetan or Hebrew three marks of their own.
    static const QRegularExpression accents(uR"(([\x{300}-\x{36F}]{2})[\p{M}\p{Cf}]+)"_s);
    static const QRegularExpression marks(uR"(([\p{Mn}\p{Me}]{3})[\p{Mn}\p{Me}\p{Cf}]+)"_s);
    QString line = text.simplified();
    line.removeIf(
        [](QChar c) { return c.category() == QChar::Other_Control || overridesDirection(c); });
    return line.replace(accents, u"\\1"_s).replace(marks, u"\\1"_s);
}

} // namespace hud

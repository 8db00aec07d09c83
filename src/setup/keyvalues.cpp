#include "keyvalues.h"

#include "hud/basics.h"
#include "hud/text.h"

#include <QRegularExpression>

namespace hud::setup {

void readKeyValues(const QByteArray &text,
                   const std::function<void(QByteArrayView key, QByteArrayView value)> &visit)
{
    // Translations take megabytes, so they are read where they lie.
    const QByteArray utf8 = wideEncodingOf(text) ? asUtf8(text) : text;
    const char *const end = utf8.constEnd();
    std::optional<QByteArrayView> key;
    for (const char *next = utf8.constBegin(); next != end;) {
        const char first = *next++;
        if (first == '{' || first == '}') {
            key.reset();
        } else if (first == '/' && next != end && *next == '/') {
            next = std::find(next, end, '\n');
        } else if (first == '"') {
            const char *const start = next;
            while (next != end && *next != '"')
                next += *next == '\\' && next + 1 != end ? 2 : 1;
            if (next == end)
                return;
            const QByteArrayView quoted(start, next++);
            if (key)
                visit(*key, quoted);
            key = key ? std::nullopt : std::optional(quoted);
        }
    }
}

QString keyValueText(QByteArrayView value)
{
    static const QRegularExpression escape(uR"(\\([\\"]))"_s);
    return QString::fromUtf8(value).replace(escape, u"\\1"_s);
}

} // namespace hud::setup

#include "namefinder.h"

#include "basics.h"

namespace hud {
namespace {

/// Whether no word runs across a position. In scripts without spaces, none ever does.
bool isBetweenWords(const QString &text, qsizetype at)
{
    if (at <= 0 || at >= text.size())
        return true;
    const auto hasCase = [](QChar c) { return c.isLower() || c.isUpper(); };
    const QChar before = text.at(at - 1);
    const QChar after = text.at(at);
    return !(hasCase(before) && hasCase(after)) && !(before.isDigit() && after.isDigit());
}

} // namespace

void NameFinder::add(const QString &name, const QString &standIn)
{
    const bool isShortNumber = name.size() < 6 && !name.isEmpty() && name.front().isDigit();
    if (const QString key = name.toCaseFolded();
        name.size() >= 2 && !isShortNumber && !m_standIns.contains(key)) {
        m_standIns.insert(key, standIn);
        m_lengths.insert(key.size());
    }
}

void NameFinder::addPerson(const QString &name, const QString &standIn)
{
    add(name, standIn);
    const auto *end = std::find_if(name.begin(), name.end(),
                                   [](QChar c) { return c == u'-' || c == u'#' || c == u'@'; });
    if (end - name.begin() >= 3)
        add(name.first(end - name.begin()), standIn);
}

QString NameFinder::replacedIn(const QString &text, qsizetype shortest) const
{
    if (m_standIns.isEmpty())
        return text;
    const QString folded = text.toCaseFolded();
    const auto endsName = [&](qsizetype at, qsizetype length) {
        // Many languages add an s for "belongs to".
        return isBetweenWords(text, at)
               || (length >= 4 && text.at(at) == u's' && isBetweenWords(text, at + 1));
    };
    QString result;
    qsizetype copied = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (at < copied || !isBetweenWords(text, at))
            continue;
        for (auto length = m_lengths.lower_bound(text.size() - at);
             length != m_lengths.end() && *length >= shortest; ++length) {
            if (!endsName(at + *length, *length))
                continue;
            if (const auto found =
                    m_standIns.constFind(QString::fromRawData(folded.constData() + at, *length));
                found != m_standIns.cend()) {
                result += text.sliced(copied, at - copied) + *found;
                copied = at + *length;
                break;
            }
        }
    }
    return copied == 0 ? text : result + text.sliced(copied);
}

} // namespace hud

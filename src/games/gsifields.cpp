#include "gsifields.h"

namespace hud {

QStringList keysByNumber(const QJsonObject &object)
{
    const auto order = [](QStringView key) {
        const auto *digits =
            std::find_if(key.begin(), key.end(), [](QChar c) { return c.isDigit(); });
        const qsizetype split = digits - key.begin();
        return std::pair(key.first(split), key.sliced(split).toInt());
    };
    QStringList keys = object.keys();
    std::stable_sort(keys.begin(), keys.end(),
                     [&](const QString &a, const QString &b) { return order(a) < order(b); });
    return keys;
}

QString titleCase(const QString &snakeCase)
{
    static const QStringList minorWords{u"of"_s, u"the"_s, u"and"_s, u"to"_s, u"de"_s, u"from"_s};
    QStringList words = snakeCase.split(u'_', Qt::SkipEmptyParts);
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (i == 0 || !minorWords.contains(words.at(i)))
            words[i].front() = words.at(i).front().toUpper();
    }
    return words.join(u' ');
}

QString withoutPrefix(const QString &text, const QString &prefix)
{
    return text.startsWith(prefix) && text.size() > prefix.size() ? text.sliced(prefix.size())
                                                                  : text;
}

QString pictureName(const QString &kind, const QString &name)
{
    const auto isPlain = [](QChar c) {
        return c == u'_' || (c.unicode() < 128 && c.isLetterOrNumber());
    };
    return !name.isEmpty() && std::all_of(name.begin(), name.end(), isPlain) ? kind + u':' + name
                                                                             : QString();
}

int riseOf(const QJsonValue &before, const QJsonValue &after)
{
    constexpr double MostInOnePost = 5;
    const double rise = after.toDouble() - before.toDouble();
    return before.isDouble() && after.isDouble() && rise > 0 && rise <= MostInOnePost ? int(rise)
                                                                                      : 0;
}

QJsonValue totalOf(const QList<QJsonValue> &values)
{
    double total = 0;
    for (const QJsonValue &value : values) {
        if (!value.isDouble())
            return QJsonValue::Undefined;
        total += value.toDouble();
    }
    return values.isEmpty() ? QJsonValue(QJsonValue::Undefined) : QJsonValue(total);
}

} // namespace hud

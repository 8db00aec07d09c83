#include "field.h"

#include "contract.h"

#include <QJsonDocument>

namespace hud {
namespace {

qsizetype characterCount(const QString &text)
{
    return std::count_if(text.begin(), text.end(), [](QChar c) { return !c.isLowSurrogate(); });
}

QString abridged(const QString &text)
{
    constexpr qsizetype Longest = 60;
    if (text.size() <= Longest)
        return text;
    return text.left(text.at(Longest).isLowSurrogate() ? Longest - 1 : Longest) + u'…';
}

} // namespace

Field Field::operator[](QLatin1StringView key) const
{
    Field member(m_value.isObject() ? m_value[key] : object().value(key));
    member.m_parent = this;
    member.m_key = key;
    return member;
}

const Field &Field::required() const
{
    if (!isSent())
        refuse(u"is required"_s);
    return *this;
}

std::optional<bool> Field::boolean() const
{
    if (!isSent())
        return {};
    if (!m_value.isBool())
        expected(u"true or false"_s);
    return m_value.toBool();
}

std::optional<double> Field::number() const
{
    if (!isSent())
        return {};
    if (!m_value.isDouble())
        expected(u"a number"_s);
    return m_value.toDouble();
}

std::optional<double> Field::seconds() const
{
    constexpr double Longest = 1e15;
    const std::optional<double> value = number();
    return value ? std::optional(std::clamp(*value, -Longest, Longest)) : std::nullopt;
}

std::optional<qint64> Field::whole(qint64 min, qint64 max) const
{
    if (!isSent())
        return {};
    if (!m_value.isDouble() || m_value.toDouble() != std::trunc(m_value.toDouble()))
        expected(u"a whole number"_s);
    // toInteger() gives its default for what does not fit, so two defaults tell that case apart.
    const qint64 value = m_value.toInteger(0);
    if (value != m_value.toInteger(1) || value < min || value > max)
        expected(u"a whole number from %1 to %2"_s.arg(min).arg(max));
    return value;
}

std::optional<int> Field::integer() const
{
    const auto value = whole(std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
    return value ? std::optional(int(*value)) : std::nullopt;
}

std::optional<QString> Field::text() const
{
    if (!isSent())
        return {};
    if (!m_value.isString() && !isCleared())
        expected(u"a string"_s);
    return m_value.toString();
}

std::optional<QString> Field::id() const
{
    if (m_value.isDouble()) {
        using Range = std::numeric_limits<qint64>;
        return QString::number(*whole(Range::min(), Range::max()));
    }
    if (hasValue() && !m_value.isString())
        expected(u"a string or a whole number"_s);
    return text();
}

QString Field::name() const
{
    QString value = *required().id();
    if (value.isEmpty())
        expected(u"a string that is not empty"_s);
    return value;
}

void Field::checkSizes(int depth) const
{
    const auto checkText = [this](const QString &text) {
        if (text.size() > limits::StringCharacters
            && characterCount(text) > limits::StringCharacters)
            refuse(overLimit(characterCount(text), limits::StringCharacters, u"characters"_s));
    };
    if (m_value.isString())
        checkText(m_value.toString());
    if (!m_value.isObject() && !m_value.isArray())
        return;
    if (depth > limits::Nesting)
        refuse(u"is nested deeper than the limit of %1 levels"_s.arg(limits::Nesting));
    if (m_value.isArray()) {
        forEachItem(NoLimit, [&](const Field &item) { item.checkSizes(depth + 1); });
        return;
    }
    forEachMember([&](const QString &key, const Field &member) {
        checkText(key);
        member.checkSizes(depth + 1);
    });
}

QString Field::path() const
{
    if (!m_parent)
        return {};
    const QString parent = m_parent->path();
    if (m_index >= 0)
        return parent + u'[' + QString::number(m_index) + u']';
    const QString key = abridged(m_key.toString());
    return parent.isEmpty() ? key : parent + u'.' + key;
}

void Field::refuse(const QString &message) const
{
    throw DecodeError(complaint(message));
}

void Field::expected(const QString &what) const
{
    refuse(u"expected %1, got %2"_s.arg(what, quoted()));
}

QString Field::quoted() const
{
    if (m_value.isObject())
        return u"an object"_s;
    if (m_value.isArray())
        return u"a list"_s;
    const QJsonValue shown = m_value.isString() ? abridged(m_value.toString()) : m_value;
    const QByteArray wrapped = QJsonDocument(QJsonArray{shown}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(wrapped.sliced(1, wrapped.size() - 2));
}

QJsonObject Field::object() const
{
    if (!m_value.isObject() && !(m_value.isArray() && m_value.toArray().isEmpty()))
        expected(u"an object"_s);
    return m_value.toObject();
}

QJsonArray Field::list(qsizetype limit) const
{
    if (hasValue() && !m_value.isArray() && !(m_value.isObject() && m_value.toObject().isEmpty()))
        expected(u"a list"_s);
    QJsonArray items = m_value.toArray();
    if (items.size() > limit)
        refuse(overLimit(items.size(), limit, u"items"_s));
    return items;
}

QString overLimit(qsizetype count, qsizetype limit, const QString &what)
{
    return u"%1 %2 are over the limit of %3"_s.arg(count).arg(what).arg(limit);
}

} // namespace hud

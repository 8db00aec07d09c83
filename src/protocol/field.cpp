#include "field.h"

#include "contract.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace hud {
namespace {

qsizetype characterCount(const QString &text)
{
    return std::count_if(text.begin(), text.end(), [](QChar c) { return !c.isLowSurrogate(); });
}

std::optional<qint64> wholeOf(const QString &text)
{
    bool isExact = false;
    const qint64 exact = text.toLongLong(&isExact);
    return isExact ? exact : JsonNode(text.toDouble()).integer();
}

QString abridged(const QString &text)
{
    constexpr qsizetype Longest = 60;
    if (text.size() <= Longest)
        return text;
    return text.left(text.at(Longest).isLowSurrogate() ? Longest - 1 : Longest) + u'…';
}

} // namespace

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
    if (!is(JsonNode::Boolean))
        expected(u"true or false"_s);
    return m_value.boolean();
}

std::optional<double> Field::number() const
{
    if (!isSent())
        return {};
    if (is(JsonNode::Number))
        return m_value.number();
    if (!isNumeric())
        expected(u"a number"_s);
    return m_value.text().toDouble();
}

bool Field::isNumeric() const
{
    static const QRegularExpression spelling(
        QRegularExpression::anchoredPattern(uR"(\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*)"_s));
    return is(JsonNode::Number)
           || (is(JsonNode::Text) && m_value.text().contains(spelling)
               && std::isfinite(m_value.text().toDouble()));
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
    if (!isNumeric() || *number() != std::trunc(*number()))
        expected(u"a whole number"_s);
    const std::optional<qint64> value =
        is(JsonNode::Text) ? wholeOf(m_value.text()) : m_value.integer();
    if (!value || value < min || value > max)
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
    if (!is(JsonNode::Text) && !isCleared())
        expected(u"a string"_s);
    return textOrEmpty();
}

std::optional<QString> Field::id() const
{
    if (is(JsonNode::Number)) {
        if (m_value.number() != std::trunc(m_value.number()))
            expected(u"a whole number"_s);
        if (m_value.digits().isEmpty())
            refuse(u"is a number of more than 64 bits; send it as text"_s);
        return m_value.digits();
    }
    if (hasValue() && !is(JsonNode::Text))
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

std::optional<qsizetype> Field::choice(const QStringList &names) const
{
    if (!isSent())
        return {};
    const qsizetype index = is(JsonNode::Text) ? names.indexOf(m_value.text()) : -1;
    if (index < 0)
        expected(u"one of \"%1\""_s.arg(names.join(u"\", \""_s)));
    return index;
}

void Field::checkSizes(int depth) const
{
    const auto checkText = [this](const QString &text) {
        if (text.size() > limits::StringCharacters
            && characterCount(text) > limits::StringCharacters)
            refuse(overLimit(characterCount(text), limits::StringCharacters, u"characters"_s));
    };
    if (is(JsonNode::Text))
        checkText(m_value.text());
    if (!is(JsonNode::Object) && !is(JsonNode::List))
        return;
    if (depth > limits::Nesting)
        refuse(u"is nested deeper than the limit of %1 levels"_s.arg(limits::Nesting));
    if (is(JsonNode::List)) {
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
    if (is(JsonNode::Object))
        return u"an object"_s;
    if (is(JsonNode::List))
        return u"a list"_s;
    if (is(JsonNode::Number) && !m_value.digits().isEmpty())
        return m_value.digits();
    const QJsonValue shown = is(JsonNode::Text) ? abridged(m_value.text()) : json();
    const QByteArray wrapped = QJsonDocument(QJsonArray{shown}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(wrapped.sliced(1, wrapped.size() - 2));
}

bool Field::hasMembers() const
{
    if (!is(JsonNode::Object) && !(is(JsonNode::List) && m_value.size() == 0))
        expected(u"an object"_s);
    return is(JsonNode::Object);
}

bool Field::hasItems(qsizetype limit) const
{
    if (hasValue() && !is(JsonNode::List) && !(is(JsonNode::Object) && m_value.size() == 0))
        expected(u"a list"_s);
    if (is(JsonNode::List) && m_value.size() > limit)
        refuse(overLimit(m_value.size(), limit, u"items"_s));
    return is(JsonNode::List);
}

QString overLimit(qsizetype count, qsizetype limit, const QString &what)
{
    return u"%1 %2 are over the limit of %3"_s.arg(count).arg(what).arg(limit);
}

} // namespace hud

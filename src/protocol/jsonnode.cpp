#include "jsonnode.h"

#include "hud/perthread.h"
#include "shapes.h"

#include <QJsonArray>
#include <QJsonObject>

#include <bit>
#include <simdjson.h>

namespace hud {
namespace {

namespace dom = simdjson::dom;

void appendQuoted(QByteArray &text, const QString &string)
{
    text += '"';
    for (const char byte : string.toUtf8()) {
        if (byte == '"' || byte == '\\' || uchar(byte) < ' ')
            text += "\\u" + QByteArray::number(int(byte), 16).rightJustified(4, '0');
        else
            text += byte;
    }
    text += '"';
}

/// Qt's own writer keeps what simdjson refuses: half a surrogate pair, and 20 digits in a row.
void appendStrictly(QByteArray &text, const QJsonValue &value)
{
    const auto separate = [&text](char opening) {
        if (!text.endsWith(opening))
            text += ',';
    };
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        text += '{';
        for (auto it = object.begin(); it != object.end(); ++it) {
            separate('{');
            appendQuoted(text, it.key());
            appendStrictly(text += ':', it.value());
        }
        text += '}';
    } else if (value.isArray()) {
        text += '[';
        for (const QJsonValue item : value.toArray()) {
            separate('[');
            appendStrictly(text, item);
        }
        text += ']';
    } else if (value.isString()) {
        appendQuoted(text, value.toString());
    } else if (value.isBool()) {
        text += value.toBool() ? "true" : "false";
    } else if (value.toInteger(0) == value.toInteger(1)) {
        text += QByteArray::number(value.toInteger());
    } else {
        const bool isNumber = value.isDouble() && std::isfinite(value.toDouble());
        text += isNumber ? QByteArray::number(value.toDouble(), 'e', 17) : "null";
    }
}

/// Games send the same few names over and over, so short texts are remembered and shared, which
/// saves converting and allocating them.
QString fromUtf8(std::string_view bytes)
{
    constexpr size_t LongestRemembered = 64;
    if (bytes.empty() || bytes.size() > LongestRemembered)
        return QString::fromUtf8(bytes.data(), qsizetype(bytes.size()));

    auto &remembered = perThread<std::array<std::pair<std::string, QString>, 1024>>();
    auto &[key, text] = remembered.at(std::hash<std::string_view>()(bytes) % remembered.size());
    if (key != bytes) {
        key = bytes;
        text = QString::fromUtf8(bytes.data(), qsizetype(bytes.size()));
    }
    return text;
}

bool elementFits(dom::element element, const Shape &shape)
{
    if (dom::object object; !element.get(object)) {
        for (const auto [name, value] : object) {
            const Key *key = shape.find(name);
            if (!key || (key->inner && !elementFits(value, *key->inner)))
                return false;
        }
    } else if (dom::array array; !element.get(array)) {
        for (const dom::element item : array) {
            if (!elementFits(item, shape))
                return false;
        }
    }
    return true;
}

} // namespace

struct JsonNode::Access
{
    static dom::element element(const JsonNode &node)
    {
        return std::bit_cast<dom::element>(node.m_element);
    }

    static JsonNode node(dom::element element)
    {
        JsonNode made;
        made.m_element = std::bit_cast<decltype(made.m_element)>(element);
        switch (element.type()) {
        case dom::element_type::OBJECT:
            made.m_type = Object;
            for (const dom::object object = element.get_object().value_unsafe();
                 const dom::key_value_pair member : object)
                made.m_keyBits |= bitOf(member.key);
            break;
        case dom::element_type::ARRAY:
            made.m_type = List;
            break;
        case dom::element_type::STRING:
            made.m_type = Text;
            break;
        case dom::element_type::BOOL:
            made.m_type = Boolean;
            break;
        case dom::element_type::NULL_VALUE:
            made.m_type = Null;
            break;
        default:
            made.m_type = Number;
        }
        return made;
    }
};

JsonNode::JsonNode(const QJsonValue &value)
{
    QByteArray text;
    appendStrictly(text, value);
    if (!value.isUndefined())
        *this = parse(text).value_or(JsonNode());
}

std::optional<JsonNode> JsonNode::parse(QByteArrayView text)
{
    if (text.isEmpty())
        return {}; // simdjson would copy from a null pointer.
    // A parser and a document keep room for the longest text that they have seen, so a long one
    // gets its own. A short one reuses the last document, unless a node still refers to it.
    constexpr qsizetype LongText = qsizetype(64) * 1024;
    auto &usual = perThread<dom::parser>();
    auto &last = perThread<std::shared_ptr<dom::document>>();
    const bool isShort = text.size() < LongText;
    if (isShort && last.use_count() != 1)
        last = std::make_shared<dom::document>();
    std::optional<dom::parser> once;
    dom::parser &parser = isShort ? usual : once.emplace();
    auto document = isShort ? last : std::make_shared<dom::document>();

    dom::element root;
    if (parser.parse_into_document(*document, text.data(), size_t(text.size())).get(root))
        return {};
    JsonNode node = Access::node(root);
    node.m_document = std::move(document);
    return node;
}

bool JsonNode::boolean() const
{
    return Access::element(*this).get_bool().value_unsafe();
}

double JsonNode::number() const
{
    return Access::element(*this).get_double().value_unsafe();
}

std::optional<qint64> JsonNode::integer() const
{
    if (const dom::element element = Access::element(*this); element.is_int64())
        return element.get_int64().value_unsafe();
    const double value = number();
    if (value != std::trunc(value) || value < -0x1p63 || value >= 0x1p63)
        return {};
    return qint64(value);
}

QString JsonNode::digits() const
{
    if (const std::optional<qint64> whole = integer())
        return QString::number(*whole);
    const dom::element element = Access::element(*this);
    return element.is_uint64() ? QString::number(element.get_uint64().value_unsafe()) : QString();
}

QString JsonNode::text() const
{
    return fromUtf8(utf8());
}

std::string_view JsonNode::utf8() const
{
    return Access::element(*this).get_string().value_unsafe();
}

qsizetype JsonNode::size() const
{
    const dom::element element = Access::element(*this);
    return qsizetype(m_type == List ? element.get_array().value_unsafe().size()
                                    : element.get_object().value_unsafe().size());
}

QVarLengthArray<JsonNode, 16> JsonNode::items() const
{
    QVarLengthArray<JsonNode, 16> nodes;
    const dom::array array = Access::element(*this).get_array().value_unsafe();
    for (const dom::element item : array)
        nodes.append(Access::node(item));
    return nodes;
}

QVarLengthArray<JsonNode::Member, 16> JsonNode::members() const
{
    QVarLengthArray<Member, 16> all;
    const dom::object object = Access::element(*this).get_object().value_unsafe();
    for (const auto [key, value] : object)
        all.append({fromUtf8(key), Access::node(value)});
    const auto isOutOfOrder = [](const Member &a, const Member &b) { return a.key >= b.key; };
    if (std::adjacent_find(all.begin(), all.end(), isOutOfOrder) == all.end())
        return all;
    std::reverse(all.begin(), all.end());
    std::stable_sort(all.begin(), all.end(),
                     [](const Member &a, const Member &b) { return a.key < b.key; });
    all.erase(std::unique(all.begin(), all.end(), isOutOfOrder), all.end());
    return all;
}

void JsonNode::forEachMember(
    const std::function<void(std::string_view, const JsonNode &)> &see) const
{
    const dom::object object = Access::element(*this).get_object().value_unsafe();
    for (const auto [key, value] : object)
        see(key, Access::node(value));
}

JsonNode JsonNode::find(std::string_view key) const
{
    std::optional<dom::element> last;
    const dom::object object = Access::element(*this).get_object().value_unsafe();
    for (auto it = object.begin(), end = object.end(); it != end; ++it) {
        if (it.key_equals(key))
            last = it.value();
    }
    return last ? Access::node(*last) : JsonNode();
}

bool JsonNode::fits(const Shape &shape) const
{
    return elementFits(Access::element(*this), shape);
}

QByteArray JsonNode::compact() const
{
    return QByteArray::fromStdString(simdjson::minify(Access::element(*this)));
}

QJsonValue JsonNode::toJson() const
{
    switch (m_type) {
    case Missing:
        return QJsonValue::Undefined;
    case Null:
        return {};
    case Boolean:
        return boolean();
    case Number:
        if (integer())
            return *integer();
        // An unsigned id would lose digits as a double. As text it means the same.
        return digits().isEmpty() ? QJsonValue(number()) : QJsonValue(digits());
    case Text:
        return text();
    case List: {
        QJsonArray list;
        for (const JsonNode &item : items())
            list.append(item.toJson());
        return list;
    }
    case Object:
        break;
    }
    QJsonObject object;
    for (const auto &[key, value] : members())
        object.insert(key, value.toJson());
    return object;
}

} // namespace hud

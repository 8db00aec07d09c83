#pragma once

#include <QJsonValue>
#include <QVarLengthArray>

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

namespace hud {

struct Shape;

/// A value in parsed JSON. It keeps simdjson, which reads several times faster than QJsonDocument,
/// out of every other file. A node is valid for as long as its root, or a copy of it, exists.
class JsonNode
{
public:
    enum Type { Missing, Null, Boolean, Number, Text, List, Object };
    struct Member;

    JsonNode() = default;
    explicit JsonNode(const QJsonValue &value);
    /// Nothing if it is not strictly JSON. All other code goes through `parseJson`.
    static std::optional<JsonNode> parse(QByteArrayView text);

    Type type() const { return m_type; }
    /// Each is only for a node of its type.
    bool boolean() const;
    double number() const;
    /// Nothing for a fraction, or for what does not fit.
    std::optional<qint64> integer() const;
    /// A whole number of 64 bits, signed or not, as text; empty for any other.
    QString digits() const;
    QString text() const;
    std::string_view utf8() const;
    /// Of a list or an object.
    qsizetype size() const;
    QVarLengthArray<JsonNode, 16> items() const;
    /// As in a QJsonObject: sorted by key, and of a repeated key the last.
    QVarLengthArray<Member, 16> members() const;
    /// As they were written, which is far quicker.
    void forEachMember(const std::function<void(std::string_view, const JsonNode &)> &see) const;
    /// Most fields are not sent, and for those this is nearly always a test of one bit.
    JsonNode operator[](QLatin1StringView key) const
    {
        const std::string_view name(key.data(), size_t(key.size()));
        return (m_keyBits & bitOf(name)) != 0 ? find(name) : JsonNode();
    }

    /// Whether every object here, at any depth, has only the keys that its shape lists.
    bool fits(const Shape &shape) const;

    QJsonValue toJson() const;
    /// On one line. Unlike with toJson(), every number is read back as it was sent.
    QByteArray compact() const;

private:
    struct Access;

    static constexpr quint64 bitOf(std::string_view key)
    {
        const size_t hash =
            key.empty() ? 0 : uchar(key.front()) + 3U * uchar(key.back()) + 7 * key.size();
        return quint64(1) << hash % 64;
    }
    JsonNode find(std::string_view key) const;

    Type m_type = Missing;
    quint64 m_keyBits = 0; ///< Of an object: `bitOf` each of its keys.
    std::array<quintptr, 2> m_element{};
    std::shared_ptr<const void> m_document; ///< Only at the root.
};

struct JsonNode::Member
{
    QString key;
    JsonNode value;
};

} // namespace hud

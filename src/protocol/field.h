#pragma once

#include "jsonnode.h"
#include "message.h"

#include <QJsonArray>
#include <QJsonObject>

#include <exception>
#include <limits>

namespace hud {

class DecodeError : public std::exception
{
public:
    explicit DecodeError(Complaint complaint)
        : complaint(std::move(complaint))
    {
    }

    const char *what() const noexcept override { return "a message was refused"; }

    Complaint complaint;
};

/// A place in a JSON message. It reads values by the contract's conventions (`null` is not sent,
/// `false` clears, empty objects and lists stand for each other), and throws a DecodeError that
/// names the place. A field refers to its parent, so it must not outlive it.
class Field
{
public:
    explicit Field(JsonNode value)
        : m_value(std::move(value))
    {
    }
    explicit Field(const QJsonValue &value)
        : m_value(value)
    {
    }

    bool is(JsonNode::Type type) const { return m_value.type() == type; }
    bool isSent() const { return !is(JsonNode::Missing) && !is(JsonNode::Null); }
    bool isCleared() const { return is(JsonNode::Boolean) && !m_value.boolean(); }
    bool hasValue() const { return isSent() && !isCleared(); }
    bool fits(const Shape &shape) const { return m_value.fits(shape); }
    /// A copy of all that is here, which is slow.
    QJsonValue json() const { return m_value.toJson(); }
    /// Empty for anything but a string.
    QString textOrEmpty() const { return is(JsonNode::Text) ? m_value.text() : QString(); }

    /// How many items or members there are, for making room.
    qsizetype size() const
    {
        return is(JsonNode::List) || is(JsonNode::Object) ? m_value.size() : 0;
    }

    Field operator[](QLatin1StringView key) const { return {*this, key}; }
    const Field &required() const;

    std::optional<bool> boolean() const;
    /// A number, or a text that spells one.
    bool isNumeric() const;
    std::optional<double> number() const;
    /// A number of seconds, saturated so that sums of them stay finite.
    std::optional<double> seconds() const;
    std::optional<qint64> whole(qint64 min, qint64 max) const;
    std::optional<int> integer() const;
    /// Empty when cleared.
    std::optional<QString> text() const;
    /// Text, or a whole number as its decimal text.
    std::optional<QString> id() const;
    /// A required text or id that may not be empty.
    QString name() const;

    /// The position of its text among these.
    std::optional<qsizetype> choice(const QStringList &names) const;

    /// Calls `visit(item)` for each item of a list; a cleared or missing list has none.
    template<typename Visit>
    void forEachItem(qsizetype limit, Visit visit) const
    {
        if (!hasItems(limit))
            return;
        const auto items = m_value.items();
        for (qsizetype i = 0; i < items.size(); ++i) {
            Field item(items.at(i));
            item.m_parent = this;
            item.m_index = i;
            visit(std::as_const(item));
        }
    }

    /// Calls `visit(key, member)` for each member of an object.
    template<typename Visit>
    void forEachMember(Visit visit) const
    {
        if (!hasMembers())
            return;
        for (const auto &[key, value] : m_value.members()) {
            Field member(value);
            member.m_parent = this;
            member.m_key = key;
            visit(key, std::as_const(member));
        }
    }

    /// Enforces the limits on nesting and on strings everywhere, in unknown fields too.
    void checkSizes(int depth = 1) const;

    QString path() const;
    Complaint complaint(const QString &message) const { return {path(), message}; }
    [[noreturn]] void refuse(const QString &message) const;
    [[noreturn]] void expected(const QString &what) const;
    /// The value as an error message quotes it.
    QString quoted() const;

    static constexpr qsizetype NoLimit = std::numeric_limits<qsizetype>::max();

private:
    Field(const Field &parent, QLatin1StringView key)
        : m_value(parent.is(JsonNode::Object) || parent.hasMembers() ? parent.m_value[key]
                                                                     : JsonNode())
        , m_parent(&parent)
        , m_key(key)
    {
    }

    /// Each refuses what is not an object, or not a list within the limit.
    bool hasMembers() const;
    bool hasItems(qsizetype limit) const;

    JsonNode m_value;
    const Field *m_parent = nullptr;
    QAnyStringView m_key;
    qsizetype m_index = -1;
};

/// Reads a field whose name a game may already use for something else. If it is sent and fits,
/// `read(field)` takes it and this returns true. One that does not fit is only noted.
template<typename Read>
bool readIfItFits(const Field &field, Remarks &remarks, Read read)
{
    if (!field.isSent())
        return false;
    try {
        read(field);
        return true;
    } catch (const DecodeError &error) {
        remarks.misfits.append({field.path(), error.complaint});
        return false;
    }
}

QString overLimit(qsizetype count, qsizetype limit, const QString &what);

} // namespace hud

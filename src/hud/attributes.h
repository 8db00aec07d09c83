#pragma once

#include "basics.h"

#include <variant>

namespace hud {

template<typename T>
struct Named
{
    QString name;
    T value{};
    bool isPart = false; ///< It came inside an object or a list, as `Position.x` does.

    bool operator==(const Named &) const = default;
};

using Attribute = Named<double>;
using TextAttribute = Named<QString>;
/// Without a value, it removes the attribute and its parts.
using AttributeChange = Named<std::variant<std::monostate, double, QString>>;

/// Numbers and texts by name. Names ignore letter case and keep their first spelling.
class Attributes
{
public:
    /// The numbers.
    const QList<Attribute> &list() const { return m_numbers; }
    const QList<TextAttribute> &texts() const { return m_texts; }
    qsizetype size() const { return m_numbers.size() + m_texts.size(); }
    qint64 weight() const { return m_weight; }

    const Attribute *find(const QString &name) const;
    /// As the console matches: exactly, then by the last dot-separated part.
    const Attribute *findLoosely(const QString &name) const;
    const TextAttribute *findText(const QString &name) const;
    /// `MaxX`, `XMax`, `max_x` or `x_max`.
    const Attribute *maximumOf(const QString &name) const;
    /// The changes that lead here from nothing.
    QList<AttributeChange> asChanges() const;

    /// No value removes the attribute.
    void set(const QString &name, std::optional<double> value);
    void apply(const AttributeChange &change);

    bool operator==(const Attributes &) const = default;

private:
    template<typename T, typename Other>
    void put(QList<Named<T>> &items, QList<Other> &others, const AttributeChange &change,
             const T &value);
    template<typename T>
    void remove(QList<T> &items, const QString &name);
    template<typename T>
    void removeParts(QList<T> &items, const QString &prefix);

    QList<Attribute> m_numbers; ///< Sorted, as is the next.
    QList<TextAttribute> m_texts;
    qint64 m_weight = 0;
};

} // namespace hud

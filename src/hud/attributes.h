#pragma once

#include "basics.h"

namespace hud {

struct Attribute
{
    QString name;
    double value = 0;

    bool operator==(const Attribute &) const = default;
};

/// Numbers by name. Names ignore letter case and keep their first spelling.
class Attributes
{
public:
    const QList<Attribute> &list() const { return m_sorted; }
    qint64 weight() const { return m_weight; }

    const Attribute *find(const QString &name) const;
    /// As the console matches: exactly, then by the last dot-separated part.
    const Attribute *findLoosely(const QString &name) const;

    /// No value removes the attribute.
    void set(const QString &name, std::optional<double> value);

    bool operator==(const Attributes &) const = default;

private:
    struct Place
    {
        qsizetype index = 0; ///< Where the name is, or else belongs.
        bool isPresent = false;
    };
    Place placeOf(const QString &name) const;

    QList<Attribute> m_sorted;
    qint64 m_weight = 0;
};

} // namespace hud

#include "attributes.h"

namespace hud {

const Attribute *Attributes::find(const QString &name) const
{
    const qsizetype index = lowerBound(name);
    if (index < m_sorted.size() && sameName(m_sorted.at(index).name, name))
        return &m_sorted.at(index);
    return nullptr;
}

const Attribute *Attributes::findLoosely(const QString &name) const
{
    if (const Attribute *exact = find(name))
        return exact;
    const QString part = lastPart(name);
    if (const Attribute *shortName = find(part))
        return shortName;
    for (const Attribute &attribute : m_sorted) {
        if (sameName(lastPart(attribute.name), part))
            return &attribute;
    }
    return nullptr;
}

void Attributes::set(const QString &name, std::optional<double> value)
{
    const qsizetype index = lowerBound(name);
    const bool present = index < m_sorted.size() && sameName(m_sorted.at(index).name, name);
    if (!present && value)
        m_sorted.insert(index, {name, *value});
    else if (present && !value)
        m_sorted.removeAt(index);
    else if (present && m_sorted.at(index).value != *value)
        m_sorted[index].value = *value;
}

qsizetype Attributes::lowerBound(const QString &name) const
{
    const auto isBefore = [&](const Attribute &attribute) {
        return attribute.name.compare(name, Qt::CaseInsensitive) < 0;
    };
    return std::partition_point(m_sorted.begin(), m_sorted.end(), isBefore) - m_sorted.begin();
}

} // namespace hud

#include "attributes.h"

#include "weight.h"

namespace hud {

const Attribute *Attributes::find(const QString &name) const
{
    const auto [index, isPresent] = placeOf(name);
    return isPresent ? &m_sorted.at(index) : nullptr;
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
    const auto [index, isPresent] = placeOf(name);
    if (!isPresent && value)
        m_weight += weightOf(*m_sorted.insert(index, {name, *value}));
    else if (isPresent && !value)
        m_weight -= weightOf(m_sorted.takeAt(index));
    else if (isPresent && m_sorted.at(index).value != *value)
        m_sorted[index].value = *value;
}

Attributes::Place Attributes::placeOf(const QString &name) const
{
    // Unlike with std::lower_bound, a match is compared once, and it is the longest comparison.
    qsizetype first = 0;
    for (qsizetype end = m_sorted.size(); first < end;) {
        const qsizetype middle = (first + end) / 2;
        const int order = compareNames(m_sorted.at(middle).name, name);
        if (order == 0)
            return {middle, true};
        if (order < 0)
            first = middle + 1;
        else
            end = middle;
    }
    return {first, false};
}

} // namespace hud

#include "attributes.h"

#include "maximum.h"
#include "weight.h"

namespace hud {

namespace {

struct NamePlace
{
    qsizetype index = 0; ///< Where the name is, or else belongs.
    bool isPresent = false;
};

template<typename T>
NamePlace placeOf(const QList<T> &sorted, const QString &name)
{
    // Unlike with std::lower_bound, a match is compared once, and it is the longest comparison.
    qsizetype first = 0;
    for (qsizetype end = sorted.size(); first < end;) {
        const qsizetype middle = (first + end) / 2;
        const int order = compareNames(sorted.at(middle).name, name);
        if (order == 0)
            return {middle, true};
        if (order < 0)
            first = middle + 1;
        else
            end = middle;
    }
    return {first, false};
}

template<typename T>
const T *findByName(const QList<T> &sorted, const QString &name)
{
    const auto [index, isPresent] = placeOf(sorted, name);
    return isPresent ? &sorted.at(index) : nullptr;
}

} // namespace

const Attribute *Attributes::find(const QString &name) const
{
    return findByName(m_numbers, name);
}

const Attribute *Attributes::findLoosely(const QString &name) const
{
    if (const Attribute *exact = find(name))
        return exact;
    const QString part = lastPart(name);
    if (const Attribute *shortName = find(part))
        return shortName;
    for (const Attribute &attribute : m_numbers) {
        if (sameName(lastPart(attribute.name), part))
            return &attribute;
    }
    return nullptr;
}

const TextAttribute *Attributes::findText(const QString &name) const
{
    return findByName(m_texts, name);
}

const Attribute *Attributes::maximumOf(const QString &name) const
{
    for (const QString &maxName : likelyMaximumNames(name)) {
        if (const Attribute *max = find(maxName))
            return max;
    }
    return nullptr;
}

QList<AttributeChange> Attributes::asChanges() const
{
    QList<AttributeChange> changes;
    for (const Attribute &number : m_numbers)
        changes.append({number.name, number.value, number.isPart});
    for (const TextAttribute &text : m_texts)
        changes.append({text.name, text.value, text.isPart});
    return changes;
}

void Attributes::set(const QString &name, std::optional<double> value)
{
    apply(value ? AttributeChange{name, *value} : AttributeChange{name});
}

void Attributes::apply(const AttributeChange &change)
{
    if (const auto *number = std::get_if<double>(&change.value)) {
        put(m_numbers, m_texts, change, *number);
    } else if (const auto *text = std::get_if<QString>(&change.value)) {
        put(m_texts, m_numbers, change, *text);
    } else {
        const QString prefix = change.name + u'.';
        remove(m_numbers, change.name);
        remove(m_texts, change.name);
        removeParts(m_numbers, prefix);
        removeParts(m_texts, prefix);
    }
}

template<typename T, typename Other>
void Attributes::put(QList<Named<T>> &items, QList<Other> &others, const AttributeChange &change,
                     const T &value)
{
    const auto [index, isPresent] = placeOf(items, change.name);
    if (!isPresent) {
        remove(others, change.name);
        m_weight += weightOf(*items.insert(index, {change.name, value, change.isPart}));
    } else if (items.at(index).value != value || items.at(index).isPart != change.isPart) {
        Named<T> &item = items[index];
        m_weight -= weightOf(item);
        item.value = value;
        item.isPart = change.isPart;
        m_weight += weightOf(item);
    }
}

template<typename T>
void Attributes::remove(QList<T> &items, const QString &name)
{
    if (const auto [index, isPresent] = placeOf(items, name); isPresent)
        m_weight -= weightOf(items.takeAt(index));
}

template<typename T>
void Attributes::removeParts(QList<T> &items, const QString &prefix)
{
    for (qsizetype i = placeOf(items, prefix).index;
         i < items.size() && items.at(i).name.startsWith(prefix, Qt::CaseInsensitive);) {
        if (items.at(i).isPart)
            m_weight -= weightOf(items.takeAt(i));
        else
            ++i;
    }
}

} // namespace hud

#include "effectui.h"

#include "weight.h"

#include <QSet>

#include <limits>

namespace hud {
namespace {

EffectUiMatch findExact(const QString &foldedTag, std::span<const EffectUiTable> tables)
{
    qsizetype earlierEntries = 0;
    for (const EffectUiTable &table : tables) {
        if (const qsizetype index = table.indexOf(foldedTag); index >= 0)
            return {&table.entries().at(index), earlierEntries + index};
        earlierEntries += table.entries().size();
    }
    return {};
}

} // namespace

QString kindName(EffectKind kind)
{
    switch (kind) {
    case EffectKind::Buff:
        return u"buff"_s;
    case EffectKind::Debuff:
        return u"debuff"_s;
    case EffectKind::Neutral:
        break;
    }
    return u"neutral"_s;
}

std::optional<EffectKind> parseKind(QStringView name)
{
    for (const EffectKind kind : {EffectKind::Neutral, EffectKind::Buff, EffectKind::Debuff}) {
        if (sameName(name, kindName(kind)))
            return kind;
    }
    return {};
}

void EffectUiTable::add(const QList<EffectUi> &entries)
{
    QSet<QString> seen;
    for (const EffectUi &entry : entries) {
        const QString key = entry.tag.toCaseFolded();
        if (seen.contains(key))
            continue;
        seen.insert(key);
        if (const qsizetype index = indexOf(key); index < 0) {
            m_indexes.insert(key, m_entries.size());
            m_entries.append(entry);
            m_weight += weightOf(entry);
        } else if (m_entries.at(index) != entry) {
            m_weight += weightOf(entry) - weightOf(m_entries.at(index));
            m_entries[index] = entry;
        }
    }
}

EffectUiMatch matchEffectUi(const QStringList &tags, std::span<const EffectUiTable> tables)
{
    constexpr qsizetype Exact = std::numeric_limits<qsizetype>::max();
    EffectUiMatch best;
    qsizetype bestDepth = -1;
    for (const QString &tag : tags) {
        QString candidate = tag.toCaseFolded();
        qsizetype depth = Exact;
        EffectUiMatch match = findExact(candidate, tables);
        while (!match.ui && candidate.contains(u'.')) {
            candidate.truncate(candidate.lastIndexOf(u'.'));
            depth = candidate.count(u'.');
            match = findExact(candidate, tables);
        }
        if (match.ui && (depth > bestDepth || (depth == bestDepth && match.order < best.order))) {
            best = match;
            bestDepth = depth;
        }
    }
    return best;
}

} // namespace hud

#pragma once

#include "timetext.h"

#include <QHash>

#include <span>

namespace hud {

enum class EffectKind { Neutral, Buff, Debuff };

QString kindName(EffectKind kind);
std::optional<EffectKind> parseKind(QStringView name);

/// How the effects with one tag, or a child of it, appear. An effect without an entry is hidden.
struct EffectUi
{
    QString tag;
    QString name;
    QString description;
    QString icon;
    EffectKind kind = EffectKind::Neutral;
    double priority = 0;
    bool showStacks = true;
    bool showRemaining = true;
    bool showElapsed = false;
    std::optional<TimeStyle> timeStyle; ///< Without one, the profile's applies.

    bool operator==(const EffectUi &) const = default;
};

/// Entries in order, one for each tag, whatever its letter case.
class EffectUiTable
{
public:
    EffectUiTable() = default;
    explicit EffectUiTable(const QList<EffectUi> &entries) { add(entries); }

    const QList<EffectUi> &entries() const { return m_entries; }
    qint64 weight() const { return m_weight; }
    /// The position of the entry for exactly this case-folded tag, or -1.
    qsizetype indexOf(const QString &foldedTag) const { return m_indexes.value(foldedTag, -1); }

    /// Each entry replaces an earlier call's in its place. Within one call the first for a tag
    /// wins.
    void add(const QList<EffectUi> &entries);

    bool operator==(const EffectUiTable &other) const { return m_entries == other.m_entries; }

private:
    QList<EffectUi> m_entries;
    QHash<QString, qsizetype> m_indexes;
    qint64 m_weight = 0;
};

struct EffectUiMatch
{
    const EffectUi *ui = nullptr;
    qsizetype order = 0; ///< The entry's position across all the tables.
};

/// The entry for an effect: an exact match on any tag, else the deepest parent; on a tie the first.
EffectUiMatch matchEffectUi(const QStringList &tags, std::span<const EffectUiTable> tables);

} // namespace hud

#pragma once

#include <QHash>
#include <QString>

#include <functional>
#include <set>

namespace hud {

/// Finds known names in a text, as whole words in any letter case. A search takes as long among a
/// million names as among ten.
class NameFinder
{
public:
    /// A name that is known already keeps its stand-in. One too short to be told from an ordinary
    /// word is left out.
    void add(const QString &name, const QString &standIn);
    /// The same, and also without the realm or the number that follows it, as in `Ann-Draenor`.
    void addPerson(const QString &name, const QString &standIn);

    /// With each name of at least that length replaced by its stand-in.
    QString replacedIn(const QString &text, qsizetype shortest = 0) const;
    /// Empty unless the whole text is a known name.
    QString standInFor(const QString &text) const { return m_standIns.value(text.toCaseFolded()); }

    bool operator==(const NameFinder &) const = default;

private:
    QHash<QString, QString> m_standIns; ///< By case-folded name.
    std::set<qsizetype, std::greater<>> m_lengths;
};

} // namespace hud

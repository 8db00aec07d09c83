#pragma once

#include "clockunit.h"
#include "entry.h"
#include "sharedsource.h"

#include <QHash>
#include <QSet>

namespace hud {

/// What is probably a mistake in a message that was accepted.
struct Warning
{
    enum Kind { UnknownField, ClockUnit, SharedSource, TypeChanged };

    Kind kind = UnknownField;
    Complaint why;
};

/// Watches messages go by, and gives each warning once for each source.
class Warnings
{
public:
    /// `after` is the state once the entry is applied.
    QList<Warning> see(const Entry &entry, const State &after);

    ClockUnitCheck::Verdict clockOf(const QString &source) const
    {
        return m_sources.value(source).clock.verdict();
    }

private:
    struct Seen
    {
        /// Each with the shape that it is unknown in, or else what else is wrong with it.
        QSet<std::pair<const void *, QString>> names;
        ClockUnitCheck clock;
        SharedSourceCheck sharing;
    };

    QHash<QString, Seen> m_sources;
};

} // namespace hud

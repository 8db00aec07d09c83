#pragma once

#include "entry.h"

namespace hud {

/// Finds out whether two games send under one source id, and so undo each other's values. Senders
/// that share a source on purpose do not: they take turns or set different things.
class SharedSourceCheck
{
public:
    /// Takes each message of one source. True only for the one that settles it.
    bool findsTwoGames(const Entry &entry);

private:
    /// Counts how often something goes back to its value before last.
    template<typename T>
    struct Flips
    {
        int see(const T &value)
        {
            if (value != last) {
                count = value == beforeLast ? count + 1 : 0;
                beforeLast = std::exchange(last, value);
            }
            return count;
        }

        T last{};
        T beforeLast{};
        int count = 0;
    };

    bool namesDiffer(const Entry &entry);
    bool writersAlternate(const Entry &entry);
    bool clocksAlternate(const Entry &entry);

    bool m_isFound = false;
    Flips<QString> m_names;
    QHash<qint64, QString> m_nameByConnection;
    qint64 m_lastConnection = 0;
    bool m_hasHadSeveral = false;
    QHash<QString, Flips<qint64>> m_writers; ///< By actor and what is written.
    std::optional<double> m_time;
    double m_lastJump = 0;
    Moment m_jumpedAt{};
    int m_reversals = 0;
};

} // namespace hud

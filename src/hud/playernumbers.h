#pragma once

#include "namefinder.h"
#include "state.h"

#include <QSet>

namespace hud {

/// The numbers that stand in for players and teams on air. Each keeps its own however the roster
/// changes, and through an absence of up to an hour. Players' names are kept as long, since a
/// game's texts may go on naming someone who has left.
class PlayerNumbers
{
public:
    /// Gives everyone new the lowest number that is free in their source.
    void meet(const State &state, Moment now);

    /// From 1; 0 for one that it has not met.
    int ofPlayer(const QString &source, const Actor &actor) const;
    int ofGroup(const QString &source, const QString &group) const;

    /// With the name of every player whom it remembers taken out.
    QString withoutNames(const QString &source, const QString &text) const;

private:
    class Register
    {
    public:
        void meet(const QString &who, Moment now);
        void forgetBefore(Moment moment);
        int numberOf(const QString &who) const { return m_entries.value(who).first; }
        bool isEmpty() const { return m_entries.isEmpty(); }

    private:
        QHash<QString, std::pair<int, Moment>> m_entries; ///< The number, and when last seen.
        QSet<int> m_taken;
        int m_lowestFree = 1;
    };

    struct Registers
    {
        Register players;
        Register groups;
        QHash<QString, Moment> names; ///< When each was last seen.
        NameFinder finder;

        void meetName(const QString &name, Moment now);
        void forgetNamesBefore(Moment moment);
    };

    QHash<QString, Registers> m_sources;
    Moment m_sweptAt{};
};

} // namespace hud

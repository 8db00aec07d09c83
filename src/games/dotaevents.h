#pragma once

#include "dotaseats.h"

namespace hud::dota {

/// Finds what has happened from one post of a match to the next. What the first post shows has
/// happened already.
class EventFinder
{
public:
    /// The `event` messages for this post.
    QList<QJsonObject> follow(const QJsonObject &body, const QList<Seat> &seats);

    /// The game's time of the latest of each, even from before the first post.
    std::optional<double> roshanKilledAt() const { return m_roshanKilledAt; }
    /// Nothing once the Aegis is known to be gone.
    std::optional<double> aegisTakenAt() const { return m_aegisTakenAt; }

private:
    void findKills(const QList<Seat> &seats);
    void findBuybacks(const QList<Seat> &seats);
    void findFallenBuildings(const QJsonObject &buildings);
    void readListed(const QJsonObject &body, const QList<Seat> &seats, bool isFirst);
    void followAegis(const QList<Seat> &seats, double time);

    QList<QJsonObject> m_events;
    std::optional<double> m_joinedAt;
    // Of the post before.
    double m_time = 0;
    QList<Seat> m_seats;
    QJsonObject m_buildings;
    /// Hashes of the entries of `events` that are dealt with, oldest first. Posts repeat them.
    QList<size_t> m_listed;
    std::optional<double> m_roshanKilledAt;
    std::optional<double> m_aegisTakenAt;
    std::optional<bool> m_isAegisHeld; ///< Unknown while no items are posted.
};

} // namespace hud::dota

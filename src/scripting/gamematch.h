#pragma once

#include "item.h"

namespace hud::lua {

/// One game's match. It stays one object from one match to the next, as the state's does.
struct GameMatch : Holder
{
    MatchView view;
    qint64 revision = -1; ///< The world's, when the countdowns were last worked out.

    /// Brings every list up to date. Returns whether more has changed than the clock's reading.
    bool show(MatchView later);
    /// Moves on only the clock and the timers.
    void showCountdowns(const MatchView &later);
};

/// An event that a game sent.
struct SentEvent : Target
{
    QString source;
    GameEvent event;
    std::optional<double> time;
    std::optional<double> clock;
};

Notice eventNotice(const GameEvent &event, const QString &sourceId, const State &state, Moment now);

/// What `match:info()` gives.
QVariantMap matchInfo(const GameMatch &match);

} // namespace hud::lua

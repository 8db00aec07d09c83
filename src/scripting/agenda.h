#pragma once

#include "character.h"

#include <map>

namespace hud::lua {

/// A script's function that waits for an event or for a moment. It exists until it is cancelled.
struct Callback : Target
{
    int function = 0; ///< Its reference in Lua's registry.
    QByteArray event; ///< Empty for a plain timer.
    std::optional<Moment> due;
    Moment interval{}; ///< Zero unless it repeats.
};

using Callbacks = QList<std::shared_ptr<Callback>>;

/// What one script is waiting for. Callbacks of one event or moment keep the order of their adding.
class Agenda
{
public:
    static constexpr qsizetype MostCallbacks = 10000;
    static constexpr Moment ShortestInterval = 10ms;

    qsizetype size() const { return m_size; }
    void add(const std::shared_ptr<Callback> &callback);
    void remove(const std::shared_ptr<Callback> &callback);

    Callbacks handlersOf(const QByteArray &event) const { return m_handlers.value(event); }
    /// The timer that is due first, or null.
    std::shared_ptr<Callback> nextTimer() const;
    void postpone(const std::shared_ptr<Callback> &timer, Moment due);
    /// Makes every timer that is due earlier due then.
    void skipTo(Moment moment);

private:
    QHash<QByteArray, Callbacks> m_handlers;
    std::multimap<Moment, std::shared_ptr<Callback>> m_timers;
    qsizetype m_size = 0;
};

} // namespace hud::lua

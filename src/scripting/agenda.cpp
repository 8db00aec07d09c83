#include "agenda.h"

namespace hud::lua {

void Agenda::add(const std::shared_ptr<Callback> &callback)
{
    callback->exists = true;
    ++m_size;
    if (callback->due)
        m_timers.emplace(*callback->due, callback);
    else
        m_handlers[callback->event].append(callback);
}

void Agenda::remove(const std::shared_ptr<Callback> &callback)
{
    if (!std::exchange(callback->exists, false))
        return;
    --m_size;
    if (!callback->due) {
        Callbacks &handlers = m_handlers[callback->event];
        handlers.removeOne(callback);
        if (handlers.isEmpty())
            m_handlers.remove(callback->event);
        return;
    }
    const auto [first, last] = m_timers.equal_range(*callback->due);
    m_timers.erase(
        std::find_if(first, last, [&](const auto &it) { return it.second == callback; }));
}

std::shared_ptr<Callback> Agenda::nextTimer() const
{
    return m_timers.empty() ? nullptr : m_timers.begin()->second;
}

void Agenda::postpone(const std::shared_ptr<Callback> &timer, Moment due)
{
    remove(timer);
    timer->due = due;
    add(timer);
}

void Agenda::skipTo(Moment moment)
{
    for (auto timer = nextTimer(); timer && *timer->due < moment; timer = nextTimer())
        postpone(timer, moment);
}

} // namespace hud::lua

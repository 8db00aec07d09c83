#include "input.h"

namespace hud {

void Input::restart(const QString &) {}

void Input::setStatus(const Status &status)
{
    const Status before = std::exchange(m_status, status);
    if (before.problem != status.problem)
        Q_EMIT problemChanged(status.problem);
    if (before != status)
        Q_EMIT statusChanged();
}

} // namespace hud

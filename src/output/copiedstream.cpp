#include "copiedstream.h"

namespace hud {

CopiedStream::CopiedStream(std::function<Moment()> clock, QObject *parent)
    : StateStream(parent)
    , m_clock(std::move(clock))
{
}

Moment CopiedStream::now() const
{
    return m_clock ? m_copy.at + toMoment(toSeconds(m_clock() - m_copy.takenAt) * m_copy.speed)
                   : m_copy.at;
}

void CopiedStream::advance(StreamCopy copy, const QList<Event> &events)
{
    m_copy = std::move(copy);
    Q_EMIT advanced(events);
}

void CopiedStream::jump(StreamCopy copy)
{
    m_copy = std::move(copy);
    Q_EMIT jumped();
}

} // namespace hud

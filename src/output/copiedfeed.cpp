#include "copiedfeed.h"

namespace hud {

CopiedFeed::CopiedFeed(std::function<Moment()> clock, QObject *parent)
    : Feed(parent)
    , m_clock(std::move(clock))
{
}

Moment CopiedFeed::now() const
{
    return m_clock ? m_copy.at + toMoment(toSeconds(m_clock() - m_copy.takenAt) * m_copy.speed)
                   : m_copy.at;
}

void CopiedFeed::advance(FeedCopy copy, const QList<Event> &events)
{
    m_copy = std::move(copy);
    Q_EMIT advanced(events);
}

void CopiedFeed::jump(FeedCopy copy)
{
    m_copy = std::move(copy);
    Q_EMIT jumped();
}

} // namespace hud

#pragma once

#include <QMutex>

#include <optional>
#include <utility>

/// One slot between two threads. The writer adds to what is waiting, so nothing queues, whoever is
/// slow.
template<typename T>
class Mailbox
{
public:
    /// Calls `fill(T &)`. Returns true if the box was empty, so that the reader has to be told.
    template<typename Fill>
    bool put(Fill fill)
    {
        const QMutexLocker lock(&m_mutex);
        const bool wasEmpty = !m_content;
        if (wasEmpty)
            m_content = T();
        fill(*m_content);
        return wasEmpty;
    }

    std::optional<T> take()
    {
        const QMutexLocker lock(&m_mutex);
        return std::exchange(m_content, std::nullopt);
    }

private:
    QMutex m_mutex;
    std::optional<T> m_content;
};

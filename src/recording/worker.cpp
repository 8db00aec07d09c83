#include "worker.h"

namespace hud {

void Worker::start(std::function<void()> job)
{
    stop();
    m_isStopping = false;
    m_thread.reset(QThread::create(std::move(job)));
    m_thread->start(QThread::LowPriority);
}

void Worker::stop()
{
    if (!m_thread)
        return;
    {
        const QMutexLocker lock(&m_mutex);
        m_isStopping = true;
        m_wake.wakeAll();
    }
    m_thread->wait();
    m_thread.reset();
}

bool Worker::rest(std::chrono::milliseconds duration)
{
    const QMutexLocker lock(&m_mutex);
    if (!m_isStopping)
        m_wake.wait(&m_mutex, QDeadlineTimer(duration));
    return !m_isStopping;
}

void Worker::announce()
{
    if (m_isAnnounced.exchange(true))
        return;
    QMetaObject::invokeMethod(
        this,
        [this] {
            m_isAnnounced = false;
            Q_EMIT progressed();
        },
        Qt::QueuedConnection);
}

} // namespace hud

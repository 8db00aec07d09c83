#include "diskqueue.h"

namespace hud {

DiskQueue::DiskQueue(QObject *parent)
    : QObject(parent)
    , m_thread([this] { work(); })
{
}

DiskQueue::~DiskQueue()
{
    post([this] { m_isEnding = true; });
    m_thread.join();
}

void DiskQueue::post(std::function<void()> job, qint64 bytes)
{
    constexpr qint64 FullBytes = qint64(2) << 20;
    std::unique_lock lock(m_mutex);
    m_jobs.push_back({std::move(job), bytes});
    m_bytes += bytes;
    const bool fills = !m_isFull && bytes > 0 && m_bytes > FullBytes;
    if (fills) {
        const auto release = [this] {
            m_isFull = false;
            Q_EMIT fullChanged();
        };
        m_jobs.push_back(
            {[this, release] { QMetaObject::invokeMethod(this, release, Qt::QueuedConnection); }});
    }
    lock.unlock();
    m_changed.notify_all();
    if (fills) {
        m_isFull = true;
        Q_EMIT fullChanged();
    }
}

void DiskQueue::wait()
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_jobs.empty(); });
}

void DiskQueue::work()
{
    while (!m_isEnding) {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return !m_jobs.empty(); });
        std::function<void()> run = std::move(m_jobs.front().run);
        lock.unlock();
        std::exchange(run, nullptr)();
        lock.lock();
        m_bytes -= m_jobs.front().bytes;
        m_jobs.pop_front();
        m_changed.notify_all();
    }
}

} // namespace hud

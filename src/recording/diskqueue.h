#pragma once

#include <QObject>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace hud {

/// Runs jobs in order on a thread of its own, so that a slow disk holds up nobody else. It never
/// turns a job down: while it is full, its owner has to take in less.
class DiskQueue : public QObject
{
    Q_OBJECT

public:
    explicit DiskQueue(QObject *parent = nullptr);
    /// Waits for the jobs.
    ~DiskQueue() override;
    Q_DISABLE_COPY_MOVE(DiskQueue)

    /// `bytes` is what the job holds in memory.
    void post(std::function<void()> job, qint64 bytes = 0);
    void wait();
    /// From when 2 MiB are waiting until those are written.
    bool isFull() const { return m_isFull; }

Q_SIGNALS:
    void fullChanged();

private:
    struct Job
    {
        std::function<void()> run;
        qint64 bytes = 0;
    };

    void work();

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Job> m_jobs; ///< The one that is running stays at the front.
    qint64 m_bytes = 0;
    bool m_isEnding = false; ///< For the jobs' thread alone.
    bool m_isFull = false;   ///< For the owner's thread alone.
    std::thread m_thread;
};

} // namespace hud

#pragma once

#include <QDeadlineTimer>
#include <QMutex>
#include <QObject>
#include <QThread>
#include <QWaitCondition>

#include <atomic>
#include <functional>
#include <memory>

namespace hud {

/// Runs one job on a thread of its own. Destroying it asks the job to stop, and waits.
class Worker : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~Worker() override { stop(); }
    Q_DISABLE_COPY_MOVE(Worker)

    void start(std::function<void()> job);
    void stop();

    // For the job.
    bool isStopping() const { return m_isStopping; }
    /// Returns false if it is time to stop.
    bool rest(std::chrono::milliseconds duration);
    /// Has `progressed` emitted on the owner's thread, once however often this is called meanwhile.
    void announce();

Q_SIGNALS:
    void progressed();

private:
    std::unique_ptr<QThread> m_thread;
    QMutex m_mutex;
    QWaitCondition m_wake;
    std::atomic_bool m_isStopping = false;
    std::atomic_bool m_isAnnounced = false;
};

} // namespace hud

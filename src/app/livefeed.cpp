#include "livefeed.h"

using namespace std::chrono_literals;

namespace {

std::function<hud::Moment()> startClock()
{
    using Clock = std::chrono::steady_clock;
    return [start = Clock::now()] {
        return std::chrono::duration_cast<hud::Moment>(Clock::now() - start);
    };
}

void keepTheLatest(QList<hud::Event> &events)
{
    if (events.size() > LiveFeed::MostWaitingEvents)
        events.remove(0, events.size() - LiveFeed::MostWaitingEvents / 2);
}

} // namespace

LiveFeed::LiveFeed(const hud::Gate &gate, const hud::Profile &profile, QObject *parent)
    : Feed(parent)
    , m_clock(startClock())
    , m_onThread(new QObject)
{
    m_frame.setSingleShot(true);
    m_frame.setTimerType(Qt::PreciseTimer);
    m_frame.setInterval(16ms);
    connect(&m_frame, &QTimer::timeout, this, &LiveFeed::take);

    m_thread.setObjectName("intake");
    m_onThread->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_onThread, &QObject::deleteLater);
    m_thread.start();
    // Made over there, so that its sockets and timers belong to that thread.
    QMetaObject::invokeMethod(
        m_onThread,
        [&] {
            m_intake = new Intake(m_clock, gate, profile);
            m_intake->setParent(m_onThread);
            connect(&m_intake->hub(), &hud::Hub::committed, m_intake,
                    [this](const hud::Entry &entry, const QList<hud::Delta> &deltas) {
                        gather(entry, deltas);
                    });
            connect(m_intake, &Intake::problem, this, &LiveFeed::problem);
            connect(m_intake, &Intake::recordingFailed, this, &LiveFeed::recordingFailed);
        },
        Qt::BlockingQueuedConnection);
}

LiveFeed::~LiveFeed()
{
    m_thread.quit();
    m_thread.wait();
}

void LiveFeed::post(std::function<void(Intake &)> job)
{
    QMetaObject::invokeMethod(
        m_onThread, [this, job = std::move(job)] { job(*m_intake); }, Qt::QueuedConnection);
}

QString LiveFeed::call(const std::function<void(Intake &)> &job)
{
    QString failure;
    QMetaObject::invokeMethod(
        m_onThread,
        [&] {
            try {
                job(*m_intake);
            } catch (const hud::FileError &error) {
                failure = error.message();
            }
        },
        Qt::BlockingQueuedConnection);
    return failure;
}

void LiveFeed::gather(const hud::Entry &entry, const QList<hud::Delta> &deltas)
{
    hud::appendEvents(m_gathered, entry, deltas);
    keepTheLatest(m_gathered);
    // Queued, so that a frame's messages are published together, once they have all been applied.
    if (!std::exchange(m_isPublishing, true))
        QMetaObject::invokeMethod(
            m_intake, [this] { publish(); }, Qt::QueuedConnection);
}

void LiveFeed::publish()
{
    m_isPublishing = false;
    const QMutexLocker lock(&m_mutex);
    if (!m_slot) {
        m_slot.emplace();
        QMetaObject::invokeMethod(this, &LiveFeed::take, Qt::QueuedConnection);
    }
    m_slot->state = m_intake->hub().state();
    m_slot->events.append(std::exchange(m_gathered, {}));
    keepTheLatest(m_slot->events);
}

void LiveFeed::take()
{
    if (m_frame.isActive())
        return; // Its timeout comes back here.
    QMutexLocker lock(&m_mutex);
    const std::optional<hud::Publication> taken = std::exchange(m_slot, std::nullopt);
    lock.unlock();
    if (!taken)
        return;
    m_state = taken->state;
    m_frame.start();
    Q_EMIT advanced(taken->events);
}

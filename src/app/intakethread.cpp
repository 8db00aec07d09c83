#include "intakethread.h"

#include <QElapsedTimer>

using namespace std::chrono_literals;

namespace {

constexpr std::chrono::milliseconds ShortestRest = 16ms;
constexpr std::chrono::milliseconds LongestRest = 100ms;
constexpr int RestPerCost = 5;
/// A quicker update leaves time to draw and to answer within the same frame.
constexpr std::chrono::milliseconds SlowUpdate = ShortestRest / 2;

std::function<hud::Moment()> startClock()
{
    using Clock = std::chrono::steady_clock;
    return [start = Clock::now()] {
        return std::chrono::duration_cast<hud::Moment>(Clock::now() - start);
    };
}

} // namespace

IntakeThread::IntakeThread(const hud::Gate &gate, const hud::Library &library, QObject *parent)
    : StateStream(parent)
    , m_clock(startClock())
    , m_onThread(new QObject)
{
    m_frame.setSingleShot(true);
    m_frame.setTimerType(Qt::PreciseTimer);
    connect(&m_frame, &QTimer::timeout, this, &IntakeThread::take);

    m_thread.setObjectName("intake");
    m_onThread->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_onThread, &QObject::deleteLater);
    m_thread.start();
    // Made on that thread, so that its sockets and timers belong to it.
    QMetaObject::invokeMethod(
        m_onThread,
        [&] {
            m_intake = new Intake(m_clock, gate, library);
            m_intake->setParent(m_onThread);
            const hud::Outputs *outputs = &m_intake->outputs();
            connect(&outputs->live(), &hud::StateStream::advanced, m_intake,
                    [this](const QList<hud::Event> &events) { publish(events); });
            connect(outputs, &hud::Outputs::sourceOnAirChanged, m_intake,
                    [this, outputs] { Q_EMIT sourceOnAirChanged(outputs->sourceOnAir()); });
            connect(m_intake, &Intake::problem, this, &IntakeThread::problem);
            // ThreadSanitizer can follow a posted call, but not a queued signal's copy of the list.
            connect(&m_intake->inputs(), &hud::Inputs::changed, m_intake,
                    [this](const QList<hud::ListedInput> &inputs) {
                        QMetaObject::invokeMethod(
                            this, [this, inputs] { Q_EMIT inputsChanged(inputs); },
                            Qt::QueuedConnection);
                    });
            connect(m_intake, &Intake::recordingFailed, this, &IntakeThread::recordingFailed);
            connect(&m_intake->senderProblems(), &SenderProblems::refused, this,
                    &IntakeThread::refused);
            connect(&m_intake->senderProblems(), &SenderProblems::warned, this,
                    &IntakeThread::warned);
            connect(&m_intake->matchEnds(), &MatchEnds::ended, this, &IntakeThread::matchEnded);
        },
        Qt::BlockingQueuedConnection);
}

IntakeThread::~IntakeThread()
{
    m_thread.quit();
    m_thread.wait();
}

void IntakeThread::post(std::function<void(Intake &)> job)
{
    QMetaObject::invokeMethod(
        m_onThread, [this, job = std::move(job)] { job(*m_intake); }, Qt::QueuedConnection);
}

QString IntakeThread::call(const std::function<void(Intake &)> &job)
{
    QString failure;
    QMetaObject::invokeMethod(
        m_onThread, [&] { failure = hud::failureOf([&] { job(*m_intake); }); },
        Qt::BlockingQueuedConnection);
    return failure;
}

void IntakeThread::publish(const QList<hud::Event> &events)
{
    const bool wasEmpty = m_mailbox.put([&](hud::Publication &waiting) {
        waiting.state = m_intake->liveState().state();
        waiting.events.append(events);
        waiting.replayed = m_intake->liveState().replayed();
    });
    if (wasEmpty)
        QMetaObject::invokeMethod(this, &IntakeThread::take, Qt::QueuedConnection);
}

void IntakeThread::take()
{
    if (m_frame.isActive())
        return; // The timer calls this again.
    const std::optional<hud::Publication> taken = m_mailbox.take();
    if (!taken)
        return;
    m_state = taken->state;
    m_replayed = taken->replayed;
    m_frame.start(ShortestRest);
    QElapsedTimer watch;
    watch.start();
    Q_EMIT advanced(taken->events.events());

    // When updates are slow, as with many characters, they come less often, so that the window
    // stays responsive. A single slow update, as when characters first appear, does not count.
    const std::chrono::milliseconds cost(watch.elapsed());
    const auto usualCost = std::min(cost, std::exchange(m_lastCost, cost));
    if (usualCost >= SlowUpdate)
        m_frame.start(std::min(RestPerCost * usualCost, LongestRest));
}

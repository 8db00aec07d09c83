#include "livefeed.h"

#include <QElapsedTimer>

using namespace std::chrono_literals;

namespace {

constexpr std::chrono::milliseconds ShortestRest = 16ms;
constexpr std::chrono::milliseconds LongestRest = 100ms;
constexpr int RestPerCost = 5;

std::function<hud::Moment()> startClock()
{
    using Clock = std::chrono::steady_clock;
    return [start = Clock::now()] {
        return std::chrono::duration_cast<hud::Moment>(Clock::now() - start);
    };
}

} // namespace

LiveFeed::LiveFeed(const hud::Gate &gate, const hud::Library &library, QObject *parent)
    : Feed(parent)
    , m_clock(startClock())
    , m_onThread(new QObject)
{
    m_frame.setSingleShot(true);
    m_frame.setTimerType(Qt::PreciseTimer);
    connect(&m_frame, &QTimer::timeout, this, &LiveFeed::take);

    m_thread.setObjectName("intake");
    m_onThread->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_onThread, &QObject::deleteLater);
    m_thread.start();
    // Made over there, so that its sockets and timers belong to that thread.
    QMetaObject::invokeMethod(
        m_onThread,
        [&] {
            m_intake = new Intake(m_clock, gate, library);
            m_intake->setParent(m_onThread);
            const hud::Studio *studio = &m_intake->studio();
            connect(&studio->live(), &hud::Feed::advanced, m_intake,
                    [this](const QList<hud::Event> &events) { publish(events); });
            connect(studio, &hud::Studio::sourceOnAirChanged, m_intake,
                    [this, studio] { Q_EMIT sourceOnAirChanged(studio->sourceOnAir()); });
            connect(m_intake, &Intake::problem, this, &LiveFeed::problem);
            connect(m_intake, &Intake::recordingFailed, this, &LiveFeed::recordingFailed);
            connect(&m_intake->senderProblems(), &SenderProblems::refused, this,
                    &LiveFeed::refused);
            connect(&m_intake->senderProblems(), &SenderProblems::warned, this, &LiveFeed::warned);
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
        m_onThread, [&] { failure = hud::failureOf([&] { job(*m_intake); }); },
        Qt::BlockingQueuedConnection);
    return failure;
}

void LiveFeed::publish(const QList<hud::Event> &events)
{
    const bool wasEmpty = m_mailbox.put([&](hud::Publication &waiting) {
        waiting.state = m_intake->hub().state();
        waiting.events.append(events);
    });
    if (wasEmpty)
        QMetaObject::invokeMethod(this, &LiveFeed::take, Qt::QueuedConnection);
}

void LiveFeed::take()
{
    if (m_frame.isActive())
        return; // Its timeout comes back here.
    const std::optional<hud::Publication> taken = m_mailbox.take();
    if (!taken)
        return;
    m_state = taken->state;
    m_frame.start(ShortestRest);
    QElapsedTimer watch;
    watch.start();
    Q_EMIT advanced(taken->events.events());

    // A crowd is shown less often, so that the window answers and the game keeps its processor.
    // One dear update, as when characters appear, is no crowd.
    const std::chrono::milliseconds cost(watch.elapsed());
    const auto rest = RestPerCost * std::min(cost, std::exchange(m_lastCost, cost));
    if (rest > ShortestRest)
        m_frame.start(std::min(rest, LongestRest));
}

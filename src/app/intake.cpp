#include "intake.h"

#include "recording/pacer.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>

using namespace Qt::StringLiterals;

using namespace std::chrono_literals;

Intake::Intake(const std::function<hud::Moment()> &clock, hud::Gate gate, hud::Library library)
    : m_liveState(clock)
    , m_replay(clock)
    , m_outputs(m_live, std::move(library))
    , m_routes(m_inputs, m_outputs, std::move(gate))
    , m_server(m_routes)
{
    m_liveState.watchForSuspension();
    connect(&m_inputs, &hud::Inputs::problem, this, &Intake::problem);
    connect(&m_liveState, &hud::LiveState::committed, this, &Intake::store);
    connect(&m_outputs, &hud::Outputs::profileMissed, this, [this](const QString &name) {
        Q_EMIT problem(
            u"missed profile"_s,
            tr("A page asks for the profile \"%1\", and there is none. Its overlay stays empty.")
                .arg(name.left(80)));
    });
    m_demoTimer.setTimerType(Qt::PreciseTimer);
    m_demoTimer.setInterval(hud::DemoFight::Tick);
    connect(&m_demoTimer, &QTimer::timeout, this, [this] {
        hud::Sender sender{.isReplay = true};
        m_liveState.push(sender, m_demo->next());
    });
}

Intake::~Intake()
{
    // A last flush can fill its queue, which must not call back into a half-destroyed intake.
    if (m_recorder)
        m_recorder->disk().disconnect(this);
}

void Intake::playDemo()
{
    if (m_forgotten && m_forgotten->id() == hud::DemoFight::Source)
        m_forgotten.reset();
    if (hud::findById(m_liveState.state().sources, QString(hud::DemoFight::Source)))
        m_liveState.forget(hud::DemoFight::Source);
    hud::Sender sender{.isReplay = true};
    m_liveState.push(sender, m_demo.emplace().next());
    m_demoTimer.start();
}

void Intake::play(const hud::InputFile &input)
{
    auto *pacer = new hud::Pacer(input, 1, &m_senders);
    connect(pacer, &hud::Pacer::due, this, [this](const QByteArray &message) {
        hud::Sender sender{.isReplay = true};
        m_liveState.push(sender, message);
    });
    connect(pacer, &hud::Pacer::skipped, this,
            [this, topic = input.name](const QString &text) { Q_EMIT problem(topic, text); });
    connect(pacer, &hud::Pacer::finished, this, [this, input] {
        if (const QString failure = hud::failureOf([&] { input.requireWhole(); });
            !failure.isEmpty())
            Q_EMIT problem(input.name, failure);
    });
    pacer->start();
}

void Intake::forget(const QString &source)
{
    if (source == hud::DemoFight::Source)
        m_demoTimer.stop();
    m_forgotten.emplace(m_liveState, source);
}

void Intake::bringBack()
{
    if (!m_forgotten)
        return;
    m_forgotten->bringBack();
    if (m_forgotten->id() == hud::DemoFight::Source && m_demo)
        m_demoTimer.start();
    m_forgotten.reset();
}

void Intake::catchUp()
{
    // Time with nothing to read shows that no sender is ahead, even one that keeps on sending. TCP
    // pauses within a backlog too, so after each large amount the count begins again.
    constexpr auto EnoughIdleness = 250ms;
    constexpr auto Nap = 5ms;
    constexpr qint64 BacklogBytes = qint64(64) * 1024;

    const QDeadlineTimer deadline(LongestCatchUp);
    qint64 idleSinceBytes = m_liveState.receivedBytes();
    for (auto idle = 0ms; idle < EnoughIdleness;) {
        const qint64 before = m_liveState.receivedBytes();
        QCoreApplication::processEvents();
        if (m_liveState.receivedBytes() == before) {
            QThread::msleep(Nap.count());
            idle = m_liveState.areSendersHeld() ? 0ms : idle + Nap;
        } else if (m_liveState.receivedBytes() - idleSinceBytes > BacklogBytes) {
            idleSinceBytes = m_liveState.receivedBytes();
            idle = 0ms;
        }
        if (deadline.hasExpired() && m_recorder)
            throw hud::FileError(tr("The recording ends early: a game was still sending faster "
                                    "than it could be read, %1 s after the request to quit.")
                                     .arg(LongestCatchUp.count()));
        if (deadline.hasExpired())
            return;
    }
}

void Intake::showReplay(const hud::StreamCopy &copy, const std::optional<QList<hud::Event>> &events)
{
    if (events)
        m_replay.advance(copy, *events);
    else
        m_replay.jump(copy);
    m_outputs.setReplay(&m_replay);
}

void Intake::startRecording(const QString &path)
{
    auto recorder = std::make_unique<hud::Recorder>(path, m_liveState.state(), m_liveState.now());
    recorder->confirm();
    adopt(std::move(recorder));
}

void Intake::stopRecording()
{
    for (hud::Recorder *finishing : m_finishing.findChildren<hud::Recorder *>())
        finishing->confirm();
    if (const auto recorder = std::exchange(m_recorder, nullptr))
        recorder->confirm();
}

void Intake::startRecording(const QString &path, const Outcome &then)
{
    adopt(std::make_unique<hud::Recorder>(path, m_liveState.state(), m_liveState.now(),
                                          hud::Recorder::IsMade));
    m_recorder->whenWritten([this, then, recorder = m_recorder.get()](const QString &failure) {
        // One that never began is nothing to answer for at quitting.
        if (!failure.isEmpty() && m_recorder.get() == recorder)
            stopRecording([](const QString &) {});
        then(failure);
    });
}

void Intake::stopRecording(const Outcome &then)
{
    hud::Recorder *recorder = m_recorder.release();
    if (!recorder)
        return;
    recorder->setParent(&m_finishing);
    recorder->disconnect(this);
    recorder->whenWritten([recorder, then](const QString &failure) {
        recorder->deleteLater();
        then(failure);
    });
    holdSendersWhileDiskIsBehind();
}

void Intake::adopt(std::unique_ptr<hud::Recorder> recorder)
{
    m_recorder = std::move(recorder);
    connect(m_recorder.get(), &hud::Recorder::failed, this, &Intake::recordingFailed);
    connect(&m_recorder->disk(), &hud::DiskQueue::fullChanged, this,
            &Intake::holdSendersWhileDiskIsBehind);
    holdSendersWhileDiskIsBehind();
}

void Intake::holdSendersWhileDiskIsBehind()
{
    m_liveState.holdSenders((m_recorder && m_recorder->disk().isFull())
                            || (m_history && m_history->disk().isFull()));
}

void Intake::startHistory(hud::HistoryLimits limits)
{
    m_history = std::make_unique<hud::RollingHistory>(hud::ScratchFolder::forHistory(), limits);
    connect(&m_history->disk(), &hud::DiskQueue::fullChanged, this,
            &Intake::holdSendersWhileDiskIsBehind);
    connect(m_history.get(), &hud::RollingHistory::failed, this,
            [this](const QString &message) { Q_EMIT problem(u"history"_s, message); });
}

void Intake::store(const hud::Entry &entry)
{
    if (m_recorder)
        m_recorder->append(entry);
    if (m_history)
        m_history->append(entry, m_liveState.state());
}

#include "intake.h"

#include "games/havensource.h"
#include "history/pacer.h"
#include "link/dialer.h"
#include "link/websockets.h"

using namespace Qt::StringLiterals;

Intake::Intake(const std::function<hud::Moment()> &clock, hud::Gate gate, hud::Library library)
    : m_hub(clock)
    , m_replay(clock)
    , m_studio(m_live, std::move(library))
    , m_routes(m_hub, m_studio, std::move(gate))
    , m_server(m_routes)
{
    m_hub.watchForSuspension();
    connect(&m_hub, &hud::Hub::committed, this, &Intake::store);
    connect(&m_studio, &hud::Studio::profileMissed, this, [this](const QString &name) {
        Q_EMIT problem(
            u"missed profile"_s,
            tr("A page asks for the profile \"%1\", and there is none. Its overlay stays empty.")
                .arg(name.left(80)));
    });
    m_demoTimer.setTimerType(Qt::PreciseTimer);
    m_demoTimer.setInterval(hud::DemoFight::Tick);
    connect(&m_demoTimer, &QTimer::timeout, this, [this] {
        hud::Sender sender;
        m_hub.push(sender, m_demo->next());
    });
}

void Intake::dial(const QUrl &url)
{
    m_hub.keepSecret(hud::tokenIn(url));
    auto *dialer = new hud::Dialer(url, m_hub, &m_senders);
    connect(
        dialer, &hud::Dialer::problemChanged, this,
        [this, topic = hud::publicText(url)](const QString &text) { Q_EMIT problem(topic, text); });
}

void Intake::followHaven(const QString &store)
{
    auto *haven = new hud::HavenSource(&m_senders);
    connect(haven, &hud::HavenSource::heard, this, [this](const QByteArray &messages) {
        hud::Sender sender;
        m_hub.push(sender, messages);
    });
    connect(&m_hub, &hud::Hub::committed, haven, [haven](const hud::Entry &entry) {
        if (entry.source == hud::HavenAdapter::Source
            && (entry.refusal() || entry.body<hud::Reset>()))
            haven->restart();
    });
    connect(haven, &hud::HavenSource::problemChanged, this,
            [this](const QString &text) { Q_EMIT problem(hud::HavenAdapter::Source, text); });
    haven->start(store);
}

void Intake::playDemo()
{
    if (hud::findById(m_hub.state().sources, QString(hud::DemoFight::Source)))
        m_hub.forget(hud::DemoFight::Source);
    hud::Sender sender;
    m_hub.push(sender, m_demo.emplace().next());
    m_demoTimer.start();
}

void Intake::play(const hud::InputFile &input)
{
    auto *pacer = new hud::Pacer(input, 1, &m_senders);
    connect(pacer, &hud::Pacer::due, this, [this](const QByteArray &message) {
        hud::Sender sender;
        m_hub.push(sender, message);
    });
    connect(pacer, &hud::Pacer::skipped, this,
            [this, topic = input.name](const QString &text) { Q_EMIT problem(topic, text); });
    pacer->start();
}

void Intake::forget(const QString &source)
{
    if (source == hud::DemoFight::Source)
        m_demoTimer.stop();
    m_hub.forget(source);
}

void Intake::showReplay(const hud::FeedCopy &copy, const std::optional<QList<hud::Event>> &events)
{
    if (events)
        m_replay.advance(copy, *events);
    else
        m_replay.jump(copy);
    m_studio.setReplay(&m_replay);
}

void Intake::startRecording(const QString &path)
{
    m_recorder = std::make_unique<hud::Recorder>(path, m_hub.state(), m_hub.now());
    connect(m_recorder.get(), &hud::Recorder::failed, this, &Intake::recordingFailed);
}

void Intake::startHistory(hud::HistoryLimits limits)
{
    m_history = std::make_unique<hud::RollingHistory>(hud::ScratchFolder::forHistory(), limits);
    connect(m_history.get(), &hud::RollingHistory::failed, this,
            [this](const QString &message) { Q_EMIT problem(u"history"_s, message); });
}

void Intake::store(const hud::Entry &entry)
{
    if (m_recorder)
        m_recorder->append(entry);
    if (m_history)
        m_history->append(entry, m_hub.state());
}

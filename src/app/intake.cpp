#include "intake.h"

#include "history/pacer.h"
#include "link/dialer.h"
#include "link/websockets.h"
#include "protocol/viewjson.h"

using namespace Qt::StringLiterals;

Intake::Intake(std::function<hud::Moment()> clock, hud::Gate gate, hud::Profile profile)
    : m_profile(std::move(profile))
    , m_hub(std::move(clock))
    , m_routes(m_hub, std::move(gate), [this] { return viewJson(); })
    , m_server(m_routes)
{
    connect(&m_hub, &hud::Hub::committed, this, &Intake::store);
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

QJsonObject Intake::viewJson() const
{
    const hud::Moment now = m_hub.now();
    hud::View view = hud::buildView(m_hub.state(), m_profile, now);
    if (m_replay) {
        const hud::Moment at =
            m_replay->at + hud::toMoment(hud::toSeconds(now - m_replay->since) * m_replay->speed);
        for (hud::SourceView &source : hud::buildView(m_replay->state, m_profile, at).sources) {
            source.isReplay = true;
            view.sources.append(source);
        }
    }
    return hud::viewToJson(view);
}

#include "session.h"

#include "games/dota.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace Qt::StringLiterals;

Session::Session(bool requiresToken, QObject *parent)
    : QObject(parent)
    , m_live(hud::Gate(storedTokens(), requiresToken), m_profile, this)
    , m_transport(m_profile, m_live.clock(), this)
    , m_requiresToken(requiresToken)
{
    connect(&m_live, &LiveFeed::problem, &m_notices, &Notices::showProblem);
    connect(&m_transport, &Transport::opened, this, &Session::followTransport);
    connect(m_inspector.commands(), &ConsoleModel::acted, this, &Session::act);
    connect(&m_preferences, &Preferences::historyMinutesChanged, this, [this] {
        m_historyLimits.length = m_preferences.historyLimits().length;
        applyHistoryLimits();
    });
    connect(&m_preferences, &Preferences::historyMegabytesChanged, this, [this] {
        m_historyLimits.bytes = m_preferences.historyLimits().bytes;
        applyHistoryLimits();
    });
    m_transport.setDisabledChecks(m_preferences.disabledChecks());
    connect(&m_transport, &Transport::disabledChecksChanged, this,
            [this] { m_preferences.setDisabledChecks(m_transport.disabledChecks()); });
    m_recordings.close();
}

LinkStart Session::start(const RunOptions &options)
{
    LinkStart link = startLink(m_live, options);
    m_port = link.port;
    m_historyLimits = options.history;
    m_notices.showProblem(u"port"_s, link.portProblem);
    m_notices.showProblem(u"history"_s, link.historyProblem);
    m_recordings.setHistory(link.history);
    if (link.portProblem.isEmpty() && link.recordingProblem.isEmpty())
        m_recordings.setRecordingPath(options.record);
    Q_EMIT addressChanged();
    return link;
}

void Session::setInspecting(bool inspecting)
{
    if (std::exchange(m_isInspecting, inspecting) == inspecting)
        return;
    m_inspector.setActive(inspecting);
    m_notices.showProblem(u"inspector"_s, inspecting && !m_recordings.canSave()
                                              ? tr("The inspector reads the rolling history, and "
                                                   "this run keeps none. It can still open a file.")
                                              : QString());
    Q_EMIT inspectingChanged();
}

QString Session::address() const
{
    return m_port == 0 ? QString() : u"127.0.0.1:%1"_s.arg(m_port);
}

QString Session::pushCommand() const
{
    return uR"(curl -d '{"meters":[{"res":"hp","value":0.8}]}' http://127.0.0.1:%1/push)"_s.arg(
               m_port == 0 ? hud::DefaultPort : m_port)
           + (m_requiresToken ? uR"( -H "Authorization: Bearer `hudscope token push`")"_s
                              : QString());
}

QString Session::dotaConfig() const
{
    // The token itself stays off the screen, which may be on air.
    return hud::dotaConfig(m_port == 0 ? hud::DefaultPort : m_port,
                           m_requiresToken ? tr("paste what `hudscope token push` prints")
                                           : QString());
}

void Session::playDemo()
{
    if (!m_transport.isLive())
        m_recordings.close();
    m_live.post([](Intake &intake) { intake.playDemo(); });
}

void Session::forget(const QString &sourceId)
{
    m_live.post([sourceId](Intake &intake) { intake.forget(sourceId); });
}

void Session::mark()
{
    m_notices.showNews(u"mark"_s,
                       tr("Marked %1").arg(hud::clockText(putMark(tr("Marked")), false)));
}

void Session::copy(const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    m_notices.showNews(u"copy"_s, tr("Copied"));
}

void Session::applyHistoryLimits()
{
    m_live.post([limits = m_historyLimits](Intake &intake) {
        if (intake.history())
            intake.history()->setLimits(limits);
    });
}

/// An open file takes over the monitor. Rewinding the history does not: that is the inspector's
/// alone.
void Session::followTransport()
{
    hud::Playback &playback = m_transport.playback();
    m_monitor.setFeed(playback.isLive() ? static_cast<hud::Feed *>(&m_live) : &playback,
                      !playback.isLive());
    if (!playback.isLive()) {
        connect(&playback, &hud::Feed::advanced, this, &Session::reportReplay);
        connect(&playback, &hud::Feed::jumped, this, &Session::reportReplay);
    }
    reportReplay();
}

void Session::reportReplay()
{
    const hud::Playback &playback = m_transport.playback();
    std::optional<ReplayOnShow> replay;
    if (!playback.isLive())
        replay = {playback.state(), playback.now(), playback.speed(), m_live.now()};
    m_live.post([replay](Intake &intake) { intake.setReplay(replay); });
}

hud::Moment Session::putMark(const QString &text)
{
    const bool isRewound = m_isInspecting && !m_transport.isFollowing();
    const hud::Moment moment = isRewound ? m_transport.playback().now() : m_live.now();
    m_live.post([=](Intake &intake) {
        intake.hub().mark(text, isRewound ? std::optional(moment) : std::nullopt);
    });
    return moment;
}

void Session::act(const hud::LocalAction &action)
{
    const auto *mark = std::get_if<hud::Mark>(&action);
    if (m_transport.isLive() && mark) {
        putMark(mark->text);
    } else if (m_transport.isLive()) {
        m_live.post([action](Intake &intake) { intake.hub().act(action); });
        m_transport.playback().follow(); // It happens in the present, so that is where it shows.
    } else if (mark) {
        m_inspector.commands()->print(tr("A file cannot be changed, so the mark was not kept."),
                                      u"error"_s);
    } else {
        m_transport.playback().tryOut(action);
    }
}

#include "session.h"

#include "crashoffers.h"

#include <QDir>

using namespace Qt::StringLiterals;

Session::Session(bool requiresToken, QObject *parent)
    : QObject(parent)
    , m_live(hud::Gate(storedTokens(), requiresToken), m_profiles.library(), this)
    , m_controls(hud::builtInProfile(), m_live.clock(), this)
    , m_sharing(m_live, m_preferences, m_notices, this)
    , m_requiresToken(requiresToken)
{
    connect(&m_live, &IntakeThread::problem, &m_notices, &Notices::showProblem);
    connect(&m_feeds, &Feeds::problem, &m_notices, &Notices::showProblem);
    connect(&m_overlay, &OverlayControl::problem, &m_notices, &Notices::showProblem);
    connect(&m_controls, &PlaybackControls::opened, this, &Session::followOpenedFile);
    connect(m_inspector.commands(), &ConsoleModel::acted, &m_actions, &UserActions::act);
    followProfiles();
    followPreferences();
    followAlerts();
    followInspector();
    connect(&m_summaries, &Summaries::problem, &m_notices, &Notices::showProblem);
    connect(&m_summaries, &Summaries::removed, this,
            [this](int count, const std::function<void()> &undo) {
                m_notices.showNews(u"removed summaries"_s, tr("Summaries deleted: %1").arg(count),
                                   {{tr("Undo"), undo}});
            });
    m_recordings.close();
}

void Session::followPreferences()
{
    connect(&m_preferences, &Preferences::problem, &m_notices, &Notices::showProblem);
    connect(&m_preferences, &Preferences::historyMinutesChanged, this, [this] {
        m_historyLimits.length = m_preferences.historyLimits().length;
        applyHistoryLimits();
    });
    connect(&m_preferences, &Preferences::historyMegabytesChanged, this, [this] {
        m_historyLimits.bytes = m_preferences.historyLimits().bytes;
        applyHistoryLimits();
    });
    connect(&m_residence, &Residence::problem, &m_notices, &Notices::showProblem);
    connect(&m_residence, &Residence::pressed, this, [this](const QString &action) {
        action == "mark"_L1 ? m_actions.mark() : m_overlay.perform(action);
    });
    m_controls.setDisabledChecks(m_preferences.disabledChecks());
    connect(&m_controls, &PlaybackControls::disabledChecksChanged, this,
            [this] { m_preferences.setDisabledChecks(m_controls.disabledChecks()); });
    connect(&m_preferences, &Preferences::languageChanged, this, &Session::applyLanguage);
    applyLanguage();
}

void Session::followProfiles()
{
    connect(&m_profiles, &Profiles::problem, &m_notices, &Notices::showProblem);
    connect(&m_profiles, &Profiles::changed, this, &Session::applyProfiles);
    connect(&m_editor, &ProfileEditor::refused, this,
            [this](const QString &why) { m_notices.showProblem(u"edit"_s, why); });
    connect(&m_editor, &ProfileEditor::changed, this, [this] { m_notices.dismiss(u"edit"_s); });
    // Queued, since an edit may be what has changed the preview.
    connect(
        &m_overlayOutput, &OverlayOutput::suitablePresetChanged, this,
        [this] { m_editor.setSuitablePreset(m_overlayOutput.suitablePreset()); },
        Qt::QueuedConnection);
    connect(&m_manager, &ProfileManager::themeWanted, this, [this](const QString &name) {
        m_editor.beginGesture();
        m_editor.set(u"overlay/theme"_s, name);
        m_editor.reset(u"overlay/look"_s);
        m_editor.endGesture();
    });
    connect(this, &Session::editedScreenChanged, this, &Session::reportSources);
    connect(&m_overlayOutput, &OverlayOutput::sourceChanged, this, &Session::reportSources);
    connect(&m_overlay, &OverlayControl::lockedChanged, this, &Session::reportSources);
    // Queued, since it may change the profile, which refreshes the model that is still signalling.
    for (const HudModel *hudModel : {&m_monitor, m_inspector.hudModel()})
        connect(hudModel, &HudModel::refreshed, this, &Session::reportSources,
                Qt::QueuedConnection);
}

void Session::followAlerts()
{
    connect(&m_alertRunner, &AlertRunner::speechWanted, &m_voice, &Voice::say);
    connect(&m_alertRunner, &AlertRunner::problem, &m_notices, &Notices::showProblem);
    connect(&m_alertNotifier, &AlertNotifier::problem, &m_notices, &Notices::showProblem);
    connect(&m_voice, &Voice::problem, &m_notices, &Notices::showProblem);
    connect(webhooks(), &Webhooks::answered, this,
            [this](const QString &text) { m_notices.showNews(u"answered"_s, text); });
    connect(&m_monitor, &HudModel::refreshed, this, [this] {
        const bool isChosen = m_monitor.isPinned() && !m_monitor.isReplay();
        m_alertRunner.follow(isChosen ? m_monitor.view().focus : std::nullopt);
    });
}

void Session::followInspector()
{
    connect(m_inspector.contents(), &Contents::problem, &m_notices, &Notices::showProblem);
    connect(m_inspector.tracks(), &TrackList::arranged, &m_preferences, &Preferences::setPlots);
    m_inspector.tracks()->setStore(
        [this](const QString &source) { return m_preferences.plots(source); });
    connect(&m_controls, &PlaybackControls::subjectWanted, this,
            [this](const QString &source, const QString &actor) {
                if (!m_controls.isLive())
                    m_monitor.follow(source, actor);
            });
    connect(m_inspector.find(), &FindModel::checkWanted, this, [this](const QByteArray &code) {
        QString path;
        m_notices.showProblem(u"check"_s, hud::failureOf([&] { path = m_scripts.addCheck(code); }));
        if (path.isEmpty())
            return;
        QJsonArray names = m_editor.value(u"scripts"_s).toArray();
        names.append(QFileInfo(path).fileName());
        m_editor.set(u"scripts"_s, names);
        m_notices.showNews(
            u"check"_s,
            tr("It is now the script %1, which also works with hudscope check --script.")
                .arg(QDir::toNativeSeparators(path)));
    });
}

LinkStart Session::start(const RunOptions &options)
{
    m_profiles.watch();
    m_live.post([this](Intake &intake) {
        connect(&intake.routes().control(), &hud::ControlRoute::overlayRequested, &m_overlay,
                &OverlayControl::perform);
    });
    LinkStart link = startLink(m_live, options, m_scripts.prepare(options.scripts));
    m_port = link.port;
    m_setup.setLink(m_port, m_requiresToken);
    m_inputs.start(address(), link.portProblem);
    m_feeds.start(options.feeds);
    m_historyLimits = options.history;
    m_sharing.setListening(options.address, link.port);
    m_notices.showProblem(u"port"_s, link.portProblem);
    m_notices.showProblem(u"history"_s, link.historyProblem);
    m_recordings.setHistory(link.history);
    offerLeftHistories(m_recordings, m_notices);
    if (link.portProblem.isEmpty() && link.recordingProblem.isEmpty())
        m_recordings.setRecordingPath(options.record);
    Q_EMIT addressChanged();
    return link;
}

void Session::setPage(Page page)
{
    if (std::exchange(m_page, page) == page)
        return;
    m_inspector.setActive(isInspecting());
    m_notices.showProblem(u"inspector"_s, isInspecting() && !m_recordings.canSave()
                                              ? tr("The inspector reads the history, and "
                                                   "this run keeps none. It can still open a file.")
                                              : QString());
    reportSources();
    Q_EMIT pageChanged();
}

QString Session::address() const
{
    return m_port == 0 ? QString() : u"127.0.0.1:%1"_s.arg(m_port);
}

QString Session::pushCommand() const
{
    return hud::pushCommand(m_port == 0 ? hud::DefaultPort : m_port, m_requiresToken);
}

void Session::applyHistoryLimits()
{
    m_live.post([limits = m_historyLimits](Intake &intake) {
        if (intake.history())
            intake.history()->setLimits(limits);
    });
}

void Session::applyLanguage()
{
    m_profiles.setLanguage(m_language.use(m_preferences.language(), &m_live));
    m_inspector.log()->retranslate();
    m_inputs.retranslate();
    m_residence.retranslate();
    m_editor.retranslate();
    for (HudModel *hudModel : {&m_monitor, m_inspector.hudModel()})
        hudModel->retranslate();
}

void Session::applyProfiles()
{
    m_live.post([library = m_profiles.library()](Intake &it) { it.outputs().setLibrary(library); });
    applyProfilesToHuds();
}

std::pair<QString, QString> Session::profileNames()
{
    const hud::Library &library = m_profiles.library();
    return {library.nameFor(m_monitor.focusedSource()),
            library.nameFor(m_inspector.hudModel()->focusedSource())};
}

void Session::applyProfilesToHuds()
{
    const hud::Library &library = m_profiles.library();
    m_profileNames = profileNames();
    m_monitor.setProfile(library.profile(m_profileNames.first));
    // A tester has to find every character, and under the name that the game gave it.
    hud::Profile inspected = library.profile(m_profileNames.second);
    inspected.overrides.removeIf([](const auto &it) { return it.what == hud::Override::Actor; });
    m_inspector.hudModel()->setProfile(inspected);
}

void Session::reportSources()
{
    QSet<QString> present;
    for (const hud::Source &source : m_live.state().sources + m_monitor.state().sources)
        present.insert(source.id);
    const bool editsOverlay =
        (m_page == ShowsLayout && m_editedScreen == "overlay"_L1) || !m_overlay.isLocked();
    const HudModel &seen = isInspecting() ? *m_inspector.hudModel() : m_monitor;
    const QString shown = editsOverlay && !m_overlayOutput.source().isEmpty()
                              ? m_overlayOutput.source()
                              : seen.focusedSource();
    m_profiles.setSources(shown, present);
    m_recordings.setSubject(seen.view().focus);
    if (profileNames() != m_profileNames)
        applyProfilesToHuds();
    m_matchEditor.followGame();
}

std::optional<hud::Source> Session::gameOnAir()
{
    const bool isReplay = m_overlayOutput.showsReplay();
    const hud::State state = isReplay ? m_monitor.state() : m_live.state();
    const hud::Source *source = hud::findById(state.sources, m_overlayOutput.source());
    if (!source || m_profiles.library().nameFor(source->id) != m_profiles.active()
        || source->isStale(isReplay ? m_monitor.view().at : m_live.now()))
        return {};
    return *source;
}

hud::State Session::declaredState()
{
    const HudModel &hudModel = isInspecting() ? *m_inspector.hudModel() : m_monitor;
    return hudModel.view().focus ? hudModel.state() : DemoPreview::sample();
}

/// An open file takes over the monitor. Rewinding the history does not: that is the inspector's
/// alone.
void Session::followOpenedFile()
{
    hud::Playback &playback = m_controls.playback();
    m_overlayOutput.noteReplay(!playback.isLive());
    m_monitor.setStream(playback.isLive() ? static_cast<hud::StateStream *>(&m_live) : &playback,
                        !playback.isLive());
    if (playback.isLive()) {
        m_live.post([](Intake &intake) { intake.outputs().setReplay(nullptr); });
        return;
    }
    connect(&playback, &hud::StateStream::advanced, this, &Session::reportReplay);
    connect(&playback, &hud::StateStream::speedChanged, this,
            [this] { reportReplay(QList<hud::Event>()); });
    connect(&playback, &hud::StateStream::jumped, this, [this] { reportReplay({}); });
    reportReplay({});
}

void Session::reportReplay(const std::optional<QList<hud::Event>> &events)
{
    const hud::Playback &playback = m_controls.playback();
    const hud::StreamCopy copy{playback.state(), playback.now(), playback.speed(), m_live.now()};
    m_live.post([copy, events](Intake &intake) { intake.showReplay(copy, events); });
}

#include "overlayoutput.h"

#include "hud/text.h"
#include "models/notifier.h"
#include "profiles/presets.h"

OverlayOutput::OverlayOutput(IntakeThread &live, Profiles &profiles, Preferences &preferences,
                             HudModel &monitor, QObject *parent)
    : QObject(parent)
    , m_live(live)
    , m_profiles(profiles)
    , m_preferences(preferences)
    , m_monitor(monitor)
{
    connect(&live, &IntakeThread::sourceOnAirChanged, this, [this](const QString &source) {
        m_source = source;
        describe();
        Q_EMIT sourceChanged();
    });
    connect(&monitor, &HudModel::refreshed, this, &OverlayOutput::describe);
    connect(&monitor, &HudModel::refreshed, this, &OverlayOutput::showStandIn);
    connect(&profiles, &Profiles::changed, this, &OverlayOutput::updateStandIn);
    for (const HudModel *hudModel : {&m_preview, &m_onAir})
        connect(hudModel, &HudModel::refreshed, this, &OverlayOutput::fitGame);
    live.post([this](Intake &intake) {
        connect(&intake.outputs(), &hud::Outputs::switchesChanged, this,
                [this](const hud::Switches &switches) {
                    m_switches = switches;
                    updateStandIn();
                    Q_EMIT switchesChanged();
                });
    });
    pin(preferences.pinnedSource());
}

OverlayOutput::~OverlayOutput()
{
    m_live.call([this](Intake &) { m_output.reset(); });
}

void OverlayOutput::setPreviewing(bool previewing)
{
    if (std::exchange(m_isPreviewing, previewing) == previewing)
        return;
    if (!previewing) {
        const Notifier notifier(this);
        m_showsStandIn = m_showsSample = false;
        m_demoPreview.reset();
    }
    updateOutput();
    Q_EMIT previewingChanged();
}

void OverlayOutput::setShowsWindow(bool showsWindow)
{
    if (std::exchange(m_showsWindow, showsWindow) == showsWindow)
        return;
    // Until the first view arrives, the window has its size and none of an earlier picture.
    const hud::Library &library = m_profiles.library();
    m_onAir.show({.profile = library.profile(library.nameFor(m_source))});
    updateOutput();
}

void OverlayOutput::noteReplay(bool isOpen)
{
    m_hasReplay = isOpen;
    if (m_choice.showsReplay)
        pin(m_pinnedGame);
}

std::function<void()> OverlayOutput::noteForgotten(const QString &source)
{
    if (source != m_choice.source || m_choice.showsReplay)
        return [] {};
    const auto undo = [this, choice = m_choice, pinned = m_pinnedGame,
                       stored = m_preferences.pinnedSource()] {
        m_preferences.setPinnedSource(stored);
        m_pinnedGame = pinned;
        choose(choice);
    };
    if (source == m_pinnedGame)
        followLiveGame();
    else
        pin(m_pinnedGame);
    return undo;
}

void OverlayOutput::pin(const QString &source)
{
    m_pinnedGame = source;
    choose({.source = source, .showsConsole = m_choice.showsConsole});
}

void OverlayOutput::setShowsConsole(bool shows)
{
    hud::AirChoice choice = m_choice;
    choice.showsConsole = shows;
    choose(choice);
}

void OverlayOutput::sendMonitor()
{
    if (!m_canSend)
        return;
    choose(monitorsChoice());
    // A pinned game is still pinned after a restart. The demo and a file are gone by then.
    if (!m_choice.showsReplay && m_choice.source != hud::DemoFight::Source) {
        m_pinnedGame = m_choice.source;
        m_preferences.setPinnedSource(m_pinnedGame);
    }
}

void OverlayOutput::followLiveGame()
{
    m_preferences.setPinnedSource({});
    pin({});
}

void OverlayOutput::switchWidget(const QString &id, std::optional<bool> isOn)
{
    m_live.post([id, isOn](Intake &intake) {
        hud::Switches switches = intake.outputs().switches();
        if (isOn)
            switches.insert(id, *isOn);
        else
            switches.remove(id);
        intake.outputs().setSwitches(switches);
    });
}

void OverlayOutput::fitGame()
{
    const HudModel &shown = m_isPreviewing ? m_preview : m_onAir;
    const Notifier notifier(this);
    // The made-up match stands in for a layout, and so must not choose one.
    m_suitablePreset = hud::fitFor(m_showsSample ? hud::View() : shown.view()).preset;
    m_hudAreas.clear();
    for (const QRectF &area : hud::hudAreasFor(shown.profile(), shown.view()))
        m_hudAreas.append(area);
}

hud::AirChoice OverlayOutput::monitorsChoice() const
{
    const hud::ActorKey focus = m_monitor.view().focus.value_or(hud::ActorKey());
    return {focus.source, m_monitor.isPinned() ? focus.actor : QString(), m_hasReplay,
            m_choice.showsConsole};
}

void OverlayOutput::choose(const hud::AirChoice &choice)
{
    {
        const Notifier notifier(this);
        m_choice = choice;
    }
    m_live.post([choice](Intake &intake) { intake.outputs().setChoice(choice); });
    describe();
}

void OverlayOutput::describe()
{
    const hud::State state = m_choice.showsReplay ? m_monitor.state() : m_live.state();
    const hud::Source *source = hud::findById(state.sources, m_source);
    QString name = hud::oneLine(source && !source->name.isEmpty() ? source->name : m_source);
    if (m_choice.showsReplay)
        name = tr("%1, replayed").arg(name);
    const bool canSend = m_monitor.view().focus && monitorsChoice() != m_choice;
    if (name != m_sourceName || canSend != m_canSend) {
        const Notifier notifier(this);
        m_sourceName = name;
        m_canSend = canSend;
    }
}

void OverlayOutput::updateOutput()
{
    m_live.post([this, isWanted = m_isPreviewing || m_showsWindow](Intake &intake) {
        if (!isWanted) {
            m_output.reset();
            return;
        }
        const auto publish = [this](const QList<hud::Event> &events,
                                    hud::ViewUpdater::Countdowns countdowns) {
            const auto fill = [&, view = m_output->frame()](Frame &waiting) {
                waiting.view = view;
                waiting.countdowns = std::min(waiting.countdowns, countdowns);
                // Other events hold names as the game sent them.
                for (const hud::Event &event : events) {
                    if (std::holds_alternative<hud::PulseEvent>(event.what))
                        waiting.pulses.append(event);
                }
            };
            if (m_frames.put(fill))
                QMetaObject::invokeMethod(this, &OverlayOutput::show, Qt::QueuedConnection);
        };
        if (!m_output) {
            m_output = std::make_unique<hud::Output>(intake.outputs(), hud::OutputOptions());
            connect(m_output.get(), &hud::Output::changed, m_output.get(), publish);
        }
        publish({}, hud::ViewUpdater::AdvanceCountdowns);
    });
}

void OverlayOutput::show()
{
    const std::optional<Frame> frame = m_frames.take();
    if (!frame)
        return;
    if (m_showsWindow)
        m_onAir.show(frame->view, frame->pulses.events(), frame->countdowns);
    if (!m_isPreviewing)
        return;
    const Notifier notifier(this);
    m_showsStandIn = !frame->view.view.focus;
    if (m_showsStandIn) {
        showStandIn();
    } else {
        m_showsSample = false;
        m_demoPreview.reset();
        m_preview.show(frame->view, frame->pulses.events(), frame->countdowns);
    }
}

void OverlayOutput::updateStandIn()
{
    if (m_demoPreview)
        m_demoPreview->setProfile(m_profiles.library(), m_profiles.active(), m_switches);
    showStandIn();
}

void OverlayOutput::showStandIn()
{
    if (!m_showsStandIn)
        return;
    const Notifier notifier(this);
    hud::Profile profile = hud::onAirProfile(m_profiles.activeProfile());
    profile.switches = m_switches;
    // A replay, or the game while it waits for the delay.
    const bool showsMonitor = m_hasReplay || m_monitor.focusedSource() == m_source;
    const std::optional<hud::ActorKey> focus = showsMonitor ? m_monitor.view().focus : std::nullopt;
    m_showsSample = !focus && hud::needsTeams(hud::overlayLayout(profile, {}));
    if (focus || m_showsSample)
        m_demoPreview.reset();
    if (focus) {
        const hud::View view =
            hud::buildView(hud::stateOnAir(m_monitor.state(), focus->source, false), profile,
                           m_monitor.view().at, focus);
        m_preview.show({view, profile});
    } else if (m_showsSample) {
        m_preview.show(DemoPreview::sampleMatch(profile));
    } else if (!m_demoPreview) {
        m_demoPreview = std::make_unique<DemoPreview>(m_live.clock(), m_preview);
        m_demoPreview->setProfile(m_profiles.library(), m_profiles.active(), m_switches);
    }
}

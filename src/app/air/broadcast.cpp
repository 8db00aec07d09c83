#include "broadcast.h"

#include "hud/text.h"
#include "models/notifier.h"

Broadcast::Broadcast(LiveFeed &live, Profiles &profiles, Preferences &preferences, Face &monitor,
                     QObject *parent)
    : QObject(parent)
    , m_live(live)
    , m_profiles(profiles)
    , m_preferences(preferences)
    , m_monitor(monitor)
{
    connect(&live, &LiveFeed::sourceOnAirChanged, this, [this](const QString &source) {
        m_source = source;
        describe();
        Q_EMIT sourceChanged();
    });
    connect(&monitor, &Face::refreshed, this, &Broadcast::describe);
    connect(&monitor, &Face::refreshed, this, &Broadcast::rehearse);
    connect(&profiles, &Profiles::changed, this, [this] {
        if (m_rehearsal)
            m_rehearsal->wear(m_profiles.library(), m_profiles.active());
        rehearse();
    });
    pin(preferences.pinnedSource());
}

Broadcast::~Broadcast()
{
    m_live.call([this](Intake &) { m_channel.reset(); });
}

void Broadcast::setPreviewing(bool previewing)
{
    if (std::exchange(m_isPreviewing, previewing) == previewing)
        return;
    if (!previewing) {
        const Notifier notifier(this);
        m_isRehearsing = false;
        m_rehearsal.reset();
    }
    tune();
    Q_EMIT previewingChanged();
}

void Broadcast::setStaging(bool staging)
{
    if (std::exchange(m_isStaging, staging) != staging)
        tune();
}

void Broadcast::noteReplay(bool isOpen)
{
    m_hasReplay = isOpen;
    if (m_choice.showsReplay)
        pin(m_pinnedGame);
}

std::function<void()> Broadcast::noteForgotten(const QString &source)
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

void Broadcast::pin(const QString &source)
{
    m_pinnedGame = source;
    choose({.source = source, .showsConsole = m_choice.showsConsole});
}

void Broadcast::setShowsConsole(bool shows)
{
    hud::AirChoice choice = m_choice;
    choice.showsConsole = shows;
    choose(choice);
}

void Broadcast::sendMonitor()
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

void Broadcast::followLiveGame()
{
    m_preferences.setPinnedSource({});
    pin({});
}

hud::AirChoice Broadcast::monitorsChoice() const
{
    const hud::ActorKey focus = m_monitor.view().focus.value_or(hud::ActorKey());
    return {focus.source, m_monitor.isPinned() ? focus.actor : QString(), m_hasReplay,
            m_choice.showsConsole};
}

void Broadcast::choose(const hud::AirChoice &choice)
{
    {
        const Notifier notifier(this);
        m_choice = choice;
    }
    m_live.post([choice](Intake &intake) { intake.studio().setChoice(choice); });
    describe();
}

void Broadcast::describe()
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

void Broadcast::tune()
{
    m_live.call([this, isWanted = m_isPreviewing || m_isStaging](Intake &intake) {
        if (!isWanted) {
            m_channel.reset();
            return;
        }
        const auto publish = [this] {
            const Frame frame{m_channel->look(), m_channel->overlayScene()};
            if (m_frames.put([&](Frame &waiting) { waiting = frame; }))
                QMetaObject::invokeMethod(this, &Broadcast::show, Qt::QueuedConnection);
        };
        if (!m_channel) {
            m_channel = std::make_unique<hud::Channel>(intake.studio(), hud::ChannelOptions());
            connect(m_channel.get(), &hud::Channel::changed, m_channel.get(), publish);
        }
        publish();
    });
    show(); // At once, so that whatever is about to open has its first picture.
}

void Broadcast::show()
{
    const std::optional<Frame> frame = m_frames.take();
    if (!frame)
        return;
    if (m_isStaging)
        m_stage.show(frame->look, frame->scene);
    if (!m_isPreviewing)
        return;
    const Notifier notifier(this);
    m_isRehearsing = !frame->scene.hasCharacter;
    if (m_isRehearsing) {
        rehearse();
    } else {
        m_rehearsal.reset();
        m_preview.show(frame->look, frame->scene);
    }
}

void Broadcast::rehearse()
{
    if (!m_isRehearsing)
        return;
    const Notifier notifier(this);
    if (const std::optional<hud::ActorKey> focus = m_monitor.view().focus; focus && m_hasReplay) {
        m_rehearsal.reset();
        const hud::Profile profile = hud::onAirProfile(m_profiles.activeProfile());
        const hud::View view =
            hud::buildView(hud::stateOnAir(m_monitor.state(), focus->source, false), profile,
                           m_monitor.view().at, focus);
        m_preview.show(hud::lookOf(m_profiles.library(), profile),
                       hud::overlayScene(view, profile, {}));
    } else if (!m_rehearsal) {
        m_rehearsal = std::make_unique<Rehearsal>(m_live.clock(), m_preview);
        m_rehearsal->wear(m_profiles.library(), m_profiles.active());
    }
}

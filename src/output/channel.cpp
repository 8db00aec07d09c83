#include "channel.h"

#include "hud/privacy.h"

namespace hud {
namespace {

Profile themed(Profile profile, const Library &library, const QString &theme)
{
    if (library.themes.contains(theme)) {
        profile.theme = theme;
        profile.colors.clear();
    }
    return profile;
}

} // namespace

Channel::Channel(Studio &studio, ChannelOptions options, QObject *parent)
    : QObject(parent)
    , m_studio(studio)
    , m_options(std::move(options))
{
    if (m_options.page == ChannelOptions::Overlay || !m_options.source.isEmpty())
        m_air = std::make_unique<AirFeed>(studio, m_options.source);
    connect(&studio, &Studio::rearranged, this, &Channel::rearrange);
    connect(&m_viewer, &Viewer::refreshed, this, [this] {
        // Not shown, as the profile that is due may hide what this one does not.
        if (profileNames() != m_profileNames)
            QMetaObject::invokeMethod(this, &Channel::rearrange, Qt::QueuedConnection);
        else
            Q_EMIT changed();
    });
    rearrange();
}

OverlayScene Channel::overlayScene() const
{
    // No other profile stands in for the one that is due, which may hide what they do not.
    const auto isLost = [this](const QString &name) {
        return m_studio.library().lost.contains(name);
    };
    if (profileNames() != m_profileNames || missesProfile()
        || std::any_of(m_profileNames.begin(), m_profileNames.end(), isLost))
        return {};
    return hud::overlayScene(m_viewer.view(), m_viewer.profile(), m_viewer.alerts(),
                             m_options.widgets);
}

MonitorScene Channel::monitorScene() const
{
    MonitorScene scene = hud::monitorScene(m_viewer.view(), m_viewer.profile(), m_viewer.alerts(),
                                           !m_air && m_studio.replay(), m_options.widgets);
    scene.isPinned = m_viewer.isPinned();
    return scene;
}

void Channel::follow(const QString &key)
{
    std::optional<ActorKey> chosen;
    for (const Panel &member : monitorScene().others) {
        if (member.key() == key)
            chosen = member.actor;
    }
    m_viewer.choose(chosen);
}

bool Channel::missesProfile() const
{
    return !m_options.profile.isEmpty() && m_studio.library().find(m_options.profile).isEmpty();
}

QStringList Channel::profileNames() const
{
    const Library &library = m_studio.library();
    const QString named = library.find(m_options.profile);
    QStringList names{named.isEmpty() ? profileOfSource() : named};
    if (m_options.keepsHiding)
        names << profileOfSource() << library.nameFor(m_studio.sourceOnAir());
    return names;
}

QString Channel::profileOfSource() const
{
    const Library &library = m_studio.library();
    if (!m_air)
        return library.nameFor(m_viewer.view().focus.value_or(ActorKey()).source);
    // A source that is gone keeps its profile for as long as the delay still shows it.
    const QString shown = m_air->state().sources.value(0).id;
    if (!shown.isEmpty())
        return library.nameFor(shown);
    return library.nameFor(m_options.source.isEmpty() ? m_studio.sourceOnAir() : m_options.source);
}

void Channel::rearrange()
{
    const Library &library = m_studio.library();
    Feed *feed = m_studio.replay() ? m_studio.replay() : &m_studio.live();
    if (m_air)
        feed = m_air.get();
    const bool isNewFeed = std::exchange(m_feed, feed) != feed;
    const bool isOnAir = m_options.page == ChannelOptions::Overlay;
    const bool followsStudio = m_air && m_options.source.isEmpty();
    // A source that is yet to show is held back by its own profile's delay.
    const Moment leastDelay =
        followsStudio && library.find(m_options.profile).isEmpty()
            ? library.profile(library.nameFor(m_studio.sourceOnAir())).overlay.delay
            : Moment();

    // One change of scene, and never one with half of the new arrangement.
    QSignalBlocker blocker(m_viewer);
    // Only the picture tells whose source it is, and that source's profile may change the picture.
    constexpr int MostRounds = 3;
    for (int round = 0; round < MostRounds; ++round) {
        const QStringList names = profileNames();
        if (std::exchange(m_profileNames, names) == names && round > 0)
            break;
        Profile profile = themed(library.profile(names.first()), library, m_options.theme);
        for (const QString &other : names.sliced(1))
            profile = withHidingOf(profile, library.profile(other));
        m_look = lookOf(library, profile);
        if (m_air)
            m_air->tune(isOnAir ? std::max(profile.overlay.delay, leastDelay) : Moment());
        m_viewer.setPace(Moment(1s) / (isOnAir ? profile.overlay : OverlayOptions()).frameCap);
        m_viewer.prefer(followsStudio && m_options.actor.isEmpty() ? m_studio.choice().actor
                                                                   : m_options.actor);
        m_viewer.setProfile(isOnAir ? onAirProfile(profile) : profile);
        // Last, so that none of this profile's alerts that are in force already counts as new.
        if (isNewFeed)
            m_viewer.setFeed(feed);
    }
    blocker.unblock();
    if (std::exchange(m_missedProfile, missesProfile()) != missesProfile() && m_missedProfile)
        Q_EMIT m_studio.profileMissed(m_options.profile);
    Q_EMIT changed();
}

Profile onAirProfile(Profile profile)
{
    profile.names = profile.overlay.names;
    return profile;
}

Look lookOf(const Library &library, const Profile &profile)
{
    return {library.colorsOf(profile), profile.overlay, library.animates, library.language};
}

} // namespace hud

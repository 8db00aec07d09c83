#include "channel.h"

namespace hud {

Channel::Channel(Studio &studio, ChannelOptions options, QObject *parent)
    : QObject(parent)
    , m_studio(studio)
    , m_options(std::move(options))
{
    if (m_options.page == ChannelOptions::Overlay)
        m_air = std::make_unique<AirFeed>(studio, m_options.source);
    connect(&studio, &Studio::rearranged, this, &Channel::rearrange);
    connect(&m_viewer, &Viewer::refreshed, this, [this] {
        // Not shown, as the profile that is due may hide what this one does not.
        if (profileName() != m_profileName)
            QMetaObject::invokeMethod(this, &Channel::rearrange, Qt::QueuedConnection);
        else
            Q_EMIT changed();
    });
    rearrange();
    if (profileName() != m_profileName)
        rearrange(); // Only the first view tells whose source it is.
}

OverlayScene Channel::overlayScene() const
{
    return hud::overlayScene(m_viewer.view(), m_viewer.profile(), m_viewer.alerts(),
                             m_options.widgets);
}

MonitorScene Channel::monitorScene() const
{
    MonitorScene scene = hud::monitorScene(m_viewer.view(), m_viewer.profile(), m_viewer.alerts(),
                                           m_studio.replay(), m_options.widgets);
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

QString Channel::profileName() const
{
    const Library &library = m_studio.library();
    if (QString named = library.find(m_options.profile); !named.isEmpty())
        return named;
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
    m_profileName = profileName();
    Profile profile = m_studio.library().profile(m_profileName);
    if (m_studio.library().themes.contains(m_options.theme)) {
        profile.theme = m_options.theme;
        profile.colors.clear();
    }
    m_look = lookOf(m_studio.library(), profile);

    {
        // One change of scene, and never one with half of the new arrangement.
        const QSignalBlocker blocker(m_viewer);
        Feed *feed = m_studio.replay() ? m_studio.replay() : &m_studio.live();
        if (m_air) {
            feed = m_air.get();
            m_air->tune(profile.overlay.delay);
        }
        m_viewer.setPace(Moment(1s) / (m_air ? profile.overlay : OverlayOptions()).frameCap);
        if (std::exchange(m_feed, feed) != feed)
            m_viewer.setFeed(feed);
        const bool takesSentActor =
            m_air && m_options.actor.isEmpty() && m_options.source.isEmpty();
        m_viewer.prefer(takesSentActor ? m_studio.choice().actor : m_options.actor);
        m_viewer.setProfile(m_air ? onAirProfile(profile) : profile);
    }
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

#pragma once

#include "airfeed.h"
#include "hud/viewer.h"
#include "scene.h"

namespace hud {

/// What one audience asks for. All that is left empty follows the user's own choices.
struct ChannelOptions
{
    enum Page { Overlay, Monitor };

    Page page = Overlay;
    QString profile;
    QString theme;
    QString source;
    QString actor;
    QStringList widgets;
    /// Whatever else is asked for, it hides and delays at least what the profile on air does.
    bool keepsHiding = false;
};

/// The scenes of one audience: the overlay window, the editor's preview or a page.
class Channel : public QObject
{
    Q_OBJECT

public:
    Channel(Studio &studio, ChannelOptions options, QObject *parent = nullptr);

    const Look &look() const { return m_look; }
    OverlayScene overlayScene() const;
    MonitorScene monitorScene() const;

    /// A member of the monitor's scene, by its key; an unknown one follows the game again.
    void follow(const QString &key);

Q_SIGNALS:
    /// Its look or its scene may be another. No more often than the frame cap, but for edits.
    void changed();

private:
    bool missesProfile() const;
    QString profileOfSource() const;
    /// Its own, and then those whose hiding it must keep.
    QStringList profileNames() const;
    void rearrange();

    Studio &m_studio;
    ChannelOptions m_options;
    std::unique_ptr<AirFeed> m_air;
    Feed *m_feed = nullptr;
    QStringList m_profileNames;
    bool m_missedProfile = false;
    Look m_look;
    Viewer m_viewer{{}, this};
};

/// `profile` as it applies on air.
Profile onAirProfile(Profile profile);
Look lookOf(const Library &library, const Profile &profile);

} // namespace hud

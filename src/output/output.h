#pragma once

#include "hud/viewupdater.h"
#include "onairstream.h"
#include "scene.h"

namespace hud {

/// What one output asks for. All that is left empty follows the user's own choices.
struct OutputOptions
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

/// The scenes for one place where they are shown: the overlay window, the editor's preview or a
/// page.
class Output : public QObject
{
    Q_OBJECT

public:
    Output(Outputs &outputs, OutputOptions options, QObject *parent = nullptr);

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
    void reconfigure();

    Outputs &m_outputs;
    OutputOptions m_options;
    std::unique_ptr<OnAirStream> m_air;
    StateStream *m_stream = nullptr;
    QStringList m_profileNames;
    bool m_missedProfile = false;
    Look m_look;
    ViewUpdater m_updater{{}, this};
};

/// `profile` as it applies on air.
Profile onAirProfile(Profile profile);
Look lookOf(const Library &library, const Profile &profile);

} // namespace hud

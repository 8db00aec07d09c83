#pragma once

#include "app/qmlwindow.h"
#include "models/hud/hudmodel.h"
#include "output/copiedstream.h"
#include "output/output.h"

#include <QAnimationDriver>
#include <QQuickRenderControl>
#include <QQuickWindow>

/// Draws the overlay at moments of a recording. Animations run on those moments too, so a clip is
/// the same however long each frame takes. The profile's delay and frame cap do not apply.
class OverlayCamera
{
public:
    /// An invalid size stands for that of the first moment's profile.
    OverlayCamera(hud::Library library, hud::OutputOptions options, QSize size);

    /// Moments may not go back.
    void follow(const hud::State &state, hud::Moment at, const QList<hud::Event> &events);
    QImage shoot();
    /// A warning for each option that has named nothing so far.
    QStringList misses() const;
    bool hasSeenCharacter() const { return m_hasSeenCharacter; }

private:
    class SteppedClock : public QAnimationDriver
    {
    public:
        qint64 elapsed() const override { return m_milliseconds - m_startedAt; }
        void advanceTo(hud::Moment moment);

    protected:
        void start() override;

    private:
        qint64 m_milliseconds = 0;
        qint64 m_startedAt = 0;
    };

    void setUp(QSize size);

    hud::Library m_library;
    hud::OutputOptions m_options;
    QSize m_size;
    QImage m_image;
    QString m_source;
    bool m_hasSeenSource = false;
    bool m_hasSeenActor = false;
    bool m_hasSeenCharacter = false;
    SteppedClock m_clockwork;
    hud::CopiedStream m_stream;
    hud::ViewUpdater m_updater{{}};
    HudModel m_hudModel;
    // Drawn by hand, since a window of the offscreen platform has no alpha.
    QQuickRenderControl m_control;
    QQuickWindow m_window{&m_control};
    std::unique_ptr<QmlWindow> m_scene;
};

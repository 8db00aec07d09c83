#pragma once

#include <QAnimationDriver>
#include <QElapsedTimer>
#include <QTimer>

/// Steps the animations sixty times a second, or else with the game's updates while those come
/// fast enough to look smooth. An update needs a frame in any case, and a frame between two of them
/// costs the software renderer as much again.
class AnimationClock : public QAnimationDriver
{
    Q_OBJECT

public:
    /// Installs itself. OpenGL's render loop has a clock of its own, which follows the screen.
    AnimationClock();
    ~AnimationClock() override;
    Q_DISABLE_COPY_MOVE(AnimationClock)

    /// To be called before new values are shown. Without a clock it does nothing.
    static void noteUpdate();

protected:
    void start() override;
    void stop() override;

private:
    void stepAndWait(std::chrono::milliseconds wait);

    QTimer m_step{this};
    QElapsedTimer m_sinceUpdate;
    std::chrono::milliseconds m_wait;
};

#include "animationclock.h"

using namespace std::chrono_literals;

namespace {

constexpr std::chrono::milliseconds ScreenFrame = 16ms;
/// 25 updates a second, as in a film.
constexpr std::chrono::milliseconds LongestSmoothGap = 40ms;
/// How long an update may then be late.
constexpr std::chrono::milliseconds Patience = 10ms;
/// The monitor and the overlay each show the same update.
constexpr std::chrono::milliseconds SameUpdate = 10ms;

AnimationClock *installed = nullptr;

} // namespace

AnimationClock::AnimationClock()
    : m_wait(ScreenFrame)
{
    m_step.setTimerType(Qt::PreciseTimer);
    connect(&m_step, &QTimer::timeout, this, [this] { stepAndWait(ScreenFrame); });
    install();
    installed = this;
}

AnimationClock::~AnimationClock()
{
    installed = nullptr;
}

void AnimationClock::noteUpdate()
{
    if (!installed)
        return;
    QElapsedTimer &since = installed->m_sinceUpdate;
    const std::chrono::milliseconds gap = since.isValid() ? 1ms * since.elapsed() : 1s;
    if (gap < SameUpdate)
        return;
    since.start();
    installed->stepAndWait(gap <= LongestSmoothGap ? gap + Patience : ScreenFrame);
}

void AnimationClock::start()
{
    m_step.start(m_sinceUpdate.isValid() && !m_sinceUpdate.hasExpired(m_wait.count())
                     ? m_wait
                     : ScreenFrame);
    QAnimationDriver::start();
}

void AnimationClock::stop()
{
    m_step.stop();
    QAnimationDriver::stop();
}

void AnimationClock::stepAndWait(std::chrono::milliseconds wait)
{
    m_wait = wait;
    if (!isRunning())
        return;
    m_step.start(wait);
    advance();
}

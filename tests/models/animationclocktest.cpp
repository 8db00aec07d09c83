#include "models/hud/animationclock.h"
#include "support/testcase.h"

#include <QSignalSpy>
#include <QThread>
#include <QVariantAnimation>

class AnimationClockTest : public TestCase
{
    Q_OBJECT

    static void start(QVariantAnimation &animation, int milliseconds)
    {
        animation.setStartValue(0.0);
        animation.setEndValue(1.0);
        animation.setDuration(milliseconds);
        animation.start();
    }

private Q_SLOTS:
    void eachUpdateStepsTheAnimations()
    {
        const AnimationClock clock;
        QVariantAnimation animation;
        start(animation, 60'000);
        QTRY_VERIFY(clock.isRunning());
        const QSignalSpy steps(&animation, &QVariantAnimation::valueChanged);
        for (int update = 1; update <= 3; ++update) {
            QThread::msleep(20);
            AnimationClock::noteUpdate();
            QCOMPARE(steps.size(), update);
        }
    }

    void anAnimationEndsThoughTheUpdatesStop()
    {
        const AnimationClock clock;
        QVariantAnimation animation;
        start(animation, 200);
        for (int update = 0; update < 3; ++update) {
            QTest::qWait(20);
            AnimationClock::noteUpdate();
        }
        QTRY_COMPARE(animation.currentValue().toDouble(), 1.0);
        QTRY_VERIFY(!clock.isRunning());
    }
};

const bool isAnimationClockTestKnown = TestCase::add<AnimationClockTest>();

#include "animationclocktest.moc"

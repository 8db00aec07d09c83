#include "desktop.h"

#include <CoreFoundation/CoreFoundation.h>
#include <IOKit/pwr_mgt/IOPMLib.h>

namespace desktop {

bool hasDisplay()
{
    return true;
}

void drawOffscreen()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
}

Obstacle overlayObstacle()
{
    return Obstacle::None;
}

bool mayHaveGraphicsHardware()
{
    return true;
}

std::shared_ptr<void> notify(const QString &, QObject *, const std::function<void()> &otherwise)
{
    otherwise();
    return {};
}

void whenMotionIsReduced(QObject *, const std::function<void()> &callback)
{
    if (CFPreferencesGetAppBooleanValue(CFSTR("reduceMotion"), CFSTR("com.apple.universalaccess"),
                                        nullptr))
        callback();
}

std::shared_ptr<void> keepScreenAwake(const QString &reason)
{
    auto *assertion = new IOPMAssertionID(kIOPMNullAssertionID);
    const CFStringRef name = reason.toCFString();
    IOPMAssertionCreateWithName(kIOPMAssertionTypePreventUserIdleDisplaySleep,
                                kIOPMAssertionLevelOn, name, assertion);
    CFRelease(name);
    return {assertion, [](const IOPMAssertionID *held) {
                IOPMAssertionRelease(*held);
                delete held;
            }};
}

} // namespace desktop

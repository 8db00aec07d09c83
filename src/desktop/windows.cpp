#include "desktop.h"

#include <qt_windows.h>

namespace desktop {

Obstacle overlayObstacle()
{
    return Obstacle::None;
}

bool mayHaveGraphicsHardware()
{
    return true;
}

void notify(const QString &, QObject *, const std::function<void()> &otherwise)
{
    otherwise();
}

void whenMotionIsReduced(QObject *, const std::function<void()> &callback)
{
    BOOL animates = TRUE;
    if (SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0) && !animates)
        callback();
}

std::shared_ptr<void> keepScreenAwake(const QString &)
{
    SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED);
    return {new char, [](const char *token) {
                SetThreadExecutionState(ES_CONTINUOUS);
                delete token;
            }};
}

} // namespace desktop

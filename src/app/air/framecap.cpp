#include "framecap.h"

#include <QWindow>

FrameCap::FrameCap(QWindow &window, std::function<int()> framesPerSecond)
    : QObject(&window)
    , m_framesPerSecond(std::move(framesPerSecond))
{
    m_wait.setSingleShot(true);
    m_wait.setTimerType(Qt::PreciseTimer);
    connect(&m_wait, &QTimer::timeout, &window, [&window] {
        QEvent request(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(&window, &request);
    });
    window.installEventFilter(this);
}

bool FrameCap::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::UpdateRequest)
        return false;
    const qint64 early =
        m_sinceFrame.isValid() ? 1000 / m_framesPerSecond() - m_sinceFrame.elapsed() : 0;
    if (early > 0) {
        m_wait.start(int(early));
        return true;
    }
    m_wait.stop();
    m_sinceFrame.start();
    return false;
}

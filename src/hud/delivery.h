#pragma once

#include <QCoreApplication>
#include <QPointer>

namespace hud {

/// A queued call that brings another thread's results to the models. Items that QML has retired are
/// deleted first: until then their Repeaters still make delegates, in a context that the garbage
/// collector may free halfway through, which crashes Qt 6.4.
template<typename Job>
void deliver(QObject *receiver, Job job)
{
    QMetaObject::invokeMethod(
        receiver,
        [alive = QPointer(receiver), job = std::move(job)] {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            if (alive)
                job();
        },
        Qt::QueuedConnection);
}

} // namespace hud

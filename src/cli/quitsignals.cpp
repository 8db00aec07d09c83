#include "quitsignals.h"

#include <QCoreApplication>

#include <csignal>

#ifdef Q_OS_UNIX

#include <QSocketNotifier>

#include <array>
#include <unistd.h>

void quitOnSignals()
{
    // A handler may do next to nothing, so it only wakes the event loop, through a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    auto *notifier =
        new QSocketNotifier(ends[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [notifier] {
        notifier->setEnabled(false);
        QCoreApplication::exit(0);
    });
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, a hang-up stays ignored.
        const auto earlier =
            std::signal(number, [](int) { [[maybe_unused]] const auto n = write(ends[1], "", 1); });
        if (number == SIGHUP && earlier == SIG_IGN)
            std::signal(number, SIG_IGN);
    }
}

#else

void quitOnSignals()
{
    // Windows runs the handler on a thread of its own, from which an event may be posted.
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int) {
            QMetaObject::invokeMethod(qApp, &QCoreApplication::quit, Qt::QueuedConnection);
        });
}

#endif

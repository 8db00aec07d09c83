#include "quitsignals.h"

#include <QCoreApplication>

#include <csignal>

#ifdef Q_OS_UNIX

#include <QSocketNotifier>

#include <array>
#include <unistd.h>

void onQuitSignals(const std::function<void()> &react)
{
    // A handler may do next to nothing, so it only wakes the event loop, through a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    auto *notifier =
        new QSocketNotifier(ends[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [notifier, react] {
        notifier->setEnabled(false);
        react();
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

void onQuitSignals(const std::function<void()> &react)
{
    static std::function<void()> reaction;
    reaction = react;
    // Windows runs the handler on a thread of its own, from which an event may be posted.
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number,
                    [](int) { QMetaObject::invokeMethod(qApp, reaction, Qt::QueuedConnection); });
}

#endif

void quitOnSignals()
{
    onQuitSignals([] { QCoreApplication::exit(0); });
}

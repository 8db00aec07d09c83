#pragma once

#include <QCoreApplication>

#include <functional>

// The standard streams and the terminal behind them, on POSIX systems and on Windows.
namespace desktop {

/// From now on bytes pass unchanged, text shows as UTF-8, and a file's size limit fails a write.
void prepareStreams();

/// Whether someone is there to read the output and press Ctrl+C.
bool isOnTerminal();

/// Shows why the window cannot open, if the program was started with nowhere to print that.
void showIfUnheard(const QString &failure);

/// Calls `react` from the event loop when the system first asks the program to end: by a signal, by
/// closing its console, or by ending the user's session.
void onQuitSignals(const std::function<void()> &react);

/// Ends the event loop, which no window or open menu can refuse.
void quit();

/// So that recordings are finished, and the history is deleted.
inline void quitOnSignals()
{
    onQuitSignals(quit);
}

} // namespace desktop

#pragma once

// The standard streams and the terminal behind them, on POSIX systems and on Windows.
namespace desktop {

/// From now on bytes pass unchanged, text shows as UTF-8, and a file's size limit fails a write.
void prepareStreams();

/// Whether someone is there to read the output and press Ctrl+C.
bool isOnTerminal();

/// Closes the console that Windows opens for a program that was not started from one.
void closeOwnConsole();

} // namespace desktop

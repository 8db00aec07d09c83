#include "terminal.h"

#include <qt_windows.h>

#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>

namespace desktop {
namespace {

/// Not `_isatty`, which also holds for NUL.
bool isConsole(DWORD stream)
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

} // namespace

void prepareStreams()
{
    // Text mode would end a packed recording at its first Ctrl+Z, and double the CR in CSV.
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    // The code page belongs to the console, which outlives this program.
    static const UINT earlier = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        std::atexit([] { SetConsoleOutputCP(earlier); });
}

bool isOnTerminal()
{
    return isConsole(STD_INPUT_HANDLE) && isConsole(STD_OUTPUT_HANDLE);
}

void closeOwnConsole()
{
    DWORD process = 0;
    if (GetConsoleProcessList(&process, 1) != 1)
        return;
    // Writing to a console that is gone would be an error. A pipe or a file stays as it is.
    if (isConsole(STD_OUTPUT_HANDLE) && !std::freopen("NUL", "w", stdout))
        return;
    if (isConsole(STD_ERROR_HANDLE) && !std::freopen("NUL", "w", stderr))
        return;
    FreeConsole();
}

} // namespace desktop

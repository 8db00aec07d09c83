#include "terminal.h"

#include <csignal>
#include <unistd.h>

namespace desktop {

void prepareStreams()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

bool isOnTerminal()
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

void closeOwnConsole() {}

} // namespace desktop

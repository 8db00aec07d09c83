#pragma once

/// Makes SIGINT, SIGTERM and SIGHUP quit the event loop, so that recordings are finished and the
/// rolling history is deleted.
void quitOnSignals();

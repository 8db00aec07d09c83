#pragma once

#include <functional>

/// Calls `react` from the event loop on the first SIGINT, SIGTERM or SIGHUP.
void onQuitSignals(const std::function<void()> &react);

/// Makes those signals quit the event loop, so that recordings are finished and the
/// rolling history is deleted.
void quitOnSignals();

#pragma once

/// Small updates a second over a WebSocket: the dashboard beside a server that only parses them.
void measureIntake();

/// That server. It prints its port as Hudscope does, and runs until it is killed.
int runBareServer();

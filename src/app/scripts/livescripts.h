#pragma once

#include "net/livestate.h"
#include "scripting/scripthost.h"

/// Shows scripts every live entry, and commits what they do. It lives on the intake's thread.
class LiveScripts : public hud::ScriptHost
{
    Q_OBJECT

public:
    explicit LiveScripts(hud::LiveState &liveState);

private:
    void commit(const QList<hud::ScriptOutput> &outputs);
    void awaitTimers();

    hud::LiveState &m_liveState;
    QTimer m_due{this};
};

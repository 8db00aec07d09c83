#pragma once

#include "net/hub.h"
#include "scripting/scripthost.h"

/// Shows scripts every entry of the hub, and commits what they do. It lives on the intake's thread.
class LiveScripts : public hud::ScriptHost
{
    Q_OBJECT

public:
    explicit LiveScripts(hud::Hub &hub);

private:
    void commit(const QList<hud::ScriptOutput> &outputs);
    void awaitTimers();

    hud::Hub &m_hub;
    QTimer m_due{this};
};

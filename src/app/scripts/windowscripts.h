#pragma once

#include "analysis/playbackscripts.h"
#include "app/notices.h"
#include "models/inspector/inspector.h"
#include "scripts.h"

/// What the window adds to scripts: they run over an open file too, they speak in the console, and
/// the console evaluates Lua.
class WindowScripts : public QObject
{
    Q_OBJECT

public:
    WindowScripts(Scripts &scripts, Inspector &inspector, const HudModel &monitor, Notices &notices,
                  QObject *parent = nullptr);

private:
    void followOpenedFile();
    void followFiles();
    void showLog(const QStringList &lines);
    void showFailure(const hud::ScriptAction &failure);
    void evaluate(const QString &code);
    void showEvaluation(const QList<hud::ScriptOutput> &outputs);

    Scripts &m_scripts;
    Inspector &m_inspector;
    Notices &m_notices;
    QPointer<hud::PlaybackScripts> m_replayed; ///< Null unless a file is open.
    hud::ScriptHost m_console{[] { return hud::ScriptStart(); }, this};
};

#pragma once

#include "agenda.h"
#include "binder.h"
#include "world.h"

namespace hud::lua {

/// The parts of one running script, as its API uses them.
class Runtime
{
public:
    static constexpr int MostErrors = 20;
    static constexpr int MostOutputsPerCall = 10000;

    Runtime(QString name, ScriptSetting setting, ScriptPort &port);

    const QString &name() const { return m_name; }
    bool isStopped() const { return m_isStopped || m_port.isCancelled; }
    ScriptPlace place() const { return {world.now(), row, line}; }

    /// Calls into Lua and reports an error there. `subject` is the character that it concerns.
    /// Returns whether all went well.
    bool run(const std::function<void(lua_State *)> &body, const ActorKey &subject = {});
    /// The same for one callback, with the arguments that `pushArguments` pushes and counts.
    void call(const std::shared_ptr<Callback> &callback,
              const std::function<int(lua_State *)> &pushArguments, const ActorKey &subject = {});
    void tell(const QList<Notice> &notices);
    /// Whether the top level, on its first try, asked for a character that is not there yet and
    /// so did nothing. An error that it raised is then not reported.
    bool hasRunTooEarly() const;
    /// Ends the script, and takes back what it added.
    void stop();

    // For the API.
    void log(const QString &text);
    void act(const ActorKey &owner, decltype(ScriptAction::deed) deed);
    void cancel(lua_State *lua, const std::shared_ptr<Callback> &callback);
    int pushSession(lua_State *lua, const ActorKey &key);
    /// The character, or only the game, that the running callback concerns, if any.
    const ActorKey &subject() const { return m_subject; }

    Binder binder;
    Agenda agenda;
    World world;
    qint64 row = -1;
    qint64 line = 0;
    bool isConsole = false;
    bool isInTimer = false;
    bool isFirstTry = false;
    bool hasMissedCharacter = false;

private:
    void write(std::variant<QString, ScriptAction> what);

    QString m_name;
    ScriptPort &m_port;
    ActorKey m_subject;
    int m_errors = 0;
    int m_outputs = 0;
    bool m_isStopped = false;
    Sandbox m_sandbox;
};

} // namespace hud::lua

#include "airchoice.h"

#include "games/demo.h"
#include "protocol/scriptaction.h"

namespace hud {

QString sourceOnAir(const State &state, Moment now, const AirChoice &choice,
                    const QString &followed)
{
    if (!choice.source.isEmpty())
        return choice.source;
    const auto isGame = [](const Source &source) { return source.id != DemoFight::Source; };
    const Source *current = findById(state.sources, followed);
    if (current && !isGame(*current))
        current = nullptr;
    if (current && !current->isStale(now))
        return followed;
    for (const Source &source : state.sources) {
        if (isGame(source) && !source.isStale(now) && !source.actors.isEmpty())
            return source.id;
    }
    if (current)
        return followed;
    // A sender that connects, pushes and hangs up at once may never have been seen live.
    for (const Source &source : state.sources) {
        if (isGame(source) && (!source.actors.isEmpty() || source.match))
            return source.id;
    }
    const bool hasDemo = findById(state.sources, QString(DemoFight::Source));
    return choice.isDemoAStandIn && hasDemo ? QString(DemoFight::Source) : QString();
}

State stateOnAir(State state, const QString &source, bool showsConsole)
{
    const Source *found = findById(state.sources, source);
    state.sources = found ? QList<Source>{*found} : QList<Source>();
    if (!showsConsole) {
        state.local.effects.clear();
        state.local.bars.clear();
        applyScriptAction(state, {consoleActor().source, {}, ScriptAction::Withdraw()}, nullptr);
    }
    return state;
}

} // namespace hud

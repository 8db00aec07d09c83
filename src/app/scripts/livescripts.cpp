#include "livescripts.h"

using namespace std::chrono_literals;

LiveScripts::LiveScripts(hud::LiveState &liveState)
    : ScriptHost([&liveState] {
        return hud::ScriptStart{liveState.state(), {liveState.now()}, {}};
    })
    , m_liveState(liveState)
{
    connect(&liveState, &hud::LiveState::committed, this, [this](const hud::Entry &entry) {
        if (!isEmpty() && !entry.scriptAction())
            post([entry](hud::Script &script) { script.see({entry}); }, entry.json.size());
    });
    connect(this, &ScriptHost::produced, this, &LiveScripts::commit);
    connect(this, &ScriptHost::collected, this, &LiveScripts::awaitTimers);

    m_due.setSingleShot(true);
    m_due.setTimerType(Qt::PreciseTimer);
    connect(&m_due, &QTimer::timeout, this, [this] { advanceTo(m_liveState.now()); });
}

void LiveScripts::commit(const QList<hud::ScriptOutput> &outputs)
{
    for (const hud::ScriptOutput &output : outputs) {
        if (!output.action())
            continue;
        // It is recorded a little after the moment that the script was looking at.
        hud::ScriptAction action = *output.action();
        const hud::Moment age = m_liveState.now() - output.place.at;
        if (auto *mark = std::get_if<hud::Mark>(&action.deed))
            mark->age = age;
        else if (auto *failure = std::get_if<hud::ScriptAction::Failure>(&action.deed))
            failure->age = age;
        m_liveState.act(action);
    }
}

void LiveScripts::awaitTimers()
{
    using std::chrono::milliseconds;
    if (const std::optional<hud::Moment> due = nextDue())
        m_due.start(std::clamp<milliseconds>(
            std::chrono::ceil<milliseconds>(*due - m_liveState.now()), 1ms, 1h));
    else
        m_due.stop();
}

#include "gamematch.h"

namespace hud::lua {

bool GameMatch::show(MatchView later)
{
    const auto facts = [](const MatchView &it) {
        return std::tie(it.phase, it.clockRate, it.winner);
    };
    const bool haveFactsChanged = facts(later) != facts(view);
    view = std::move(later);
    revision = -1;

    // Scripts hear of these as one change of the match, since their own events are about sessions.
    QList<Notice> changes;
    const Items teamsBefore = items(Kind::Team);
    relist(view.attributes, changes);
    relist(Kind::Team, dataOf(view.teams), changes);
    relist(Kind::MatchTimer, dataOf(view.timers), changes);
    for (const auto &team : teamsBefore) {
        if (!team->exists)
            team->relist(Attributes(), changes);
    }
    for (const auto &team : items(Kind::Team))
        team->relist(team->as<TeamView>().attributes, changes);
    return haveFactsChanged || !changes.isEmpty();
}

void GameMatch::showCountdowns(const MatchView &later)
{
    view.clock = later.clock;
    for (const TimerView &timer : later.timers) {
        if (const auto item = find(Kind::MatchTimer, timer.id))
            std::get<TimerView>(item->data).countdown = timer.countdown;
    }
}

Notice eventNotice(const GameEvent &event, const QString &sourceId, const State &state, Moment now)
{
    const auto sent = std::make_shared<SentEvent>();
    sent->exists = false; // It is listed nowhere, so it lasts only while the script holds it.
    sent->source = sourceId;
    sent->event = event;
    if (const Source *source = findById(state.sources, sourceId)) {
        sent->time = source->clock.timeAt(now);
        sent->clock = source->match ? source->match->clockAt(*sent->time) : std::nullopt;
    }
    return {"GameEvent", "GameEvent", sent, {sourceId, event.actor}, {}};
}

} // namespace hud::lua

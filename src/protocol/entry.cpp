#include "entry.h"

#include "apply.h"
#include "contract.h"

#include <QRegularExpression>

namespace hud {
namespace {

QString excerpt(const QByteArray &json)
{
    constexpr qsizetype Longest = 1000;
    static const QRegularExpression token(uR"(("token"\s*:\s*")[^"]*)"_s);
    QString text = QString::fromUtf8(json.left(Longest)).replace(token, u"\\1"_s);
    return json.size() > Longest ? text + u'…' : text;
}

void applyLocal(LocalLayer &local, const LocalAction &action, Moment now)
{
    const auto removeBar = [&](qsizetype index) {
        if (index >= 0)
            local.bars.removeAt(index);
    };
    std::visit(Overloaded{
                   [&](LocalEffect effect) {
                       local.effects.removeIf(
                           [now](const LocalEffect &old) { return !old.isActive(now); });
                       effect.appliedAt += now;
                       local.effects.append(effect);
                       if (local.effects.size() > limits::Effects)
                           local.effects.removeFirst();
                   },
                   [&](const ClearEffects &clear) {
                       local.effects.removeIf(
                           [&](const LocalEffect &effect) { return effect.owner == clear.owner; });
                   },
                   [&](const LocalBar &bar) {
                       local.bars.removeIf([&](const LocalBar &old) {
                           return old.owner == bar.owner && sameName(old.spec.id, bar.spec.id);
                       });
                       local.bars.append(bar);
                       removeBar(local.bars.size() > limits::Bars ? 0 : -1);
                   },
                   [&](const RemoveBar &bar) { removeBar(local.indexOfBar(bar.owner, bar.id)); },
                   [](const Mark &) {},
                   [](const ScriptAction &) {},
               },
               action);
}

} // namespace

const Mark *Entry::mark() const
{
    if (scriptAction())
        return std::get_if<Mark>(&scriptAction()->deed);
    const auto *action = std::get_if<LocalAction>(&what);
    return action ? std::get_if<Mark>(action) : body<Mark>();
}

void Entry::refuse(Refusal::Cause cause, Complaint why)
{
    what = Refusal{cause, std::move(why), excerpt(json)};
}

void enforceLimits(const State &state, Entry &entry)
{
    if (!entry.message())
        return;
    if (auto complaint = exceededLimit(findById(state.sources, entry.source), *entry.message()))
        entry.refuse(Refusal::Invalid, std::move(*complaint));
}

void applyEntry(State &state, const Entry &entry, QList<Delta> *deltas)
{
    if (const Message *message = entry.message())
        applyMessage(state, entry.source, *message, entry.at, deltas);
    else if (const ScriptAction *scripted = entry.scriptAction())
        applyScriptAction(state, *scripted, deltas);
    else if (const auto *action = std::get_if<LocalAction>(&entry.what))
        applyLocal(state.local, *action, entry.at);
    else if (const auto *closed = std::get_if<Disconnection>(&entry.what);
             closed && closed->wasLast)
        markDisconnected(state, entry.source, entry.at, deltas);
}

void appendEvents(QList<Event> &events, const Entry &entry, const QList<Delta> &deltas)
{
    for (const Delta &delta : deltas)
        appendEvents(events, delta);
    if (const Mark *mark = entry.mark())
        events.append({{entry.source, {}}, MarkEvent{mark->text}});
    if (const ScriptAction *action = entry.scriptAction()) {
        if (const auto *alert = std::get_if<AlertEvent>(&action->deed))
            events.append({action->owner, *alert});
    }
}

} // namespace hud

#include "scriptaction.h"

#include "contract.h"
#include "hud/weight.h"
#include "sections.h"

namespace hud {
namespace {

void changeLayer(ScriptLayer &layer, const Actor &actor, const ScriptAction &action)
{
    if (const auto *derive = std::get_if<ScriptAction::Derive>(&action.deed)) {
        if (layer.attributes.list().size() < limits::Attributes
            || layer.attributes.find(derive->name))
            layer.attributes.set(derive->name, derive->value);
    } else if (const auto *bar = std::get_if<BarSpec>(&action.deed)) {
        const auto earlier =
            std::find_if(layer.bars.begin(), layer.bars.end(),
                         [&](const BarSpec &it) { return sameName(it.id, bar->id); });
        if (earlier != layer.bars.end())
            *earlier = *bar;
        else if (layer.bars.size() < limits::Bars)
            layer.bars.append(*bar);
    } else if (const auto *hold = std::get_if<ScriptAction::Hold>(&action.deed)) {
        layer.heldMeters.removeIf([&](const Meter &meter) { return meter.id == hold->meter; });
        if (hold->segments && findById(actor.meters, hold->meter))
            layer.heldMeters.append({hold->meter, {}, {}, *hold->segments});
    } else if (std::holds_alternative<ScriptAction::Withdraw>(action.deed)) {
        layer = {};
    }
}

QList<ScriptLayer> layersAfter(const Actor &actor, const ScriptAction &action)
{
    QList<ScriptLayer> layers = actor.scripted;
    const auto own = std::find_if(layers.begin(), layers.end(), [&](const ScriptLayer &it) {
        return it.script == action.script;
    });
    changeLayer(own == layers.end() ? layers.emplaceBack(ScriptLayer{action.script}) : *own, actor,
                action);
    layers.removeIf(std::mem_fn(&ScriptLayer::isEmpty));
    return layers;
}

qint64 weightOfLayers(const State &state)
{
    qint64 sum = 0;
    for (const Source &source : state.sources) {
        for (const Actor &actor : source.actors)
            sum += weightOf(actor.scripted);
    }
    return sum;
}

/// Like one past any other limit, an action that would make the layers too heavy does nothing.
void changeActor(State &state, qsizetype sourceIndex, qsizetype index, const ScriptAction &action,
                 QList<ActorDelta> &changed)
{
    const Actor before = state.sources.at(sourceIndex).actors.at(index);
    const QList<ScriptLayer> layers = layersAfter(before, action);
    const qint64 growth = weightOf(layers) - weightOf(before.scripted);
    if (layers == before.scripted
        || (growth > 0 && weightOfLayers(state) + growth > limits::LocalWeight))
        return;
    Actor &actor = state.sources[sourceIndex].actors[index];
    actor.scripted = layers;
    changed.append({before, actor});
}

Moment readScriptAge(const Field &root)
{
    return toMoment(std::max(0.0, root["age"_L1].seconds().value_or(0)));
}

} // namespace

QString ScriptAction::failureText() const
{
    if (!failure())
        return {};
    if (failure()->line <= 0)
        return u"%1: %2"_s.arg(script, failure()->message);
    return u"%1:%2: %3"_s.arg(script, QString::number(failure()->line), failure()->message);
}

void applyScriptAction(State &state, const ScriptAction &action, QList<Delta> *deltas)
{
    const bool isEverywhere = std::holds_alternative<ScriptAction::Withdraw>(action.deed);
    for (qsizetype s = 0; s < state.sources.size(); ++s) {
        // Not a reference, as a change may move the source. What does not change stays shared.
        const auto source = [&]() -> const Source & { return state.sources.at(s); };
        QList<ActorDelta> changed;
        if (isEverywhere) {
            for (qsizetype i = 0; i < source().actors.size(); ++i) {
                if (!source().actors.at(i).scripted.isEmpty())
                    changeActor(state, s, i, action, changed);
            }
        } else if (source().id == action.owner.source) {
            if (const qsizetype i = source().indexOfActor(action.owner.actor); i >= 0)
                changeActor(state, s, i, action, changed);
        }
        if (!deltas || changed.isEmpty())
            continue;
        Source bare = source();
        bare.actors = {};
        deltas->append({bare, bare, changed});
    }
}

QList<ScriptAction> scriptActionsOf(const State &state)
{
    QList<ScriptAction> actions;
    const auto add = [&](const ActorKey &owner, const ScriptLayer &layer) {
        for (const Attribute &it : layer.attributes.list())
            actions.append({layer.script, owner, ScriptAction::Derive{it.name, it.value}});
        for (const BarSpec &bar : layer.bars)
            actions.append({layer.script, owner, bar});
        for (const Meter &it : layer.heldMeters)
            actions.append({layer.script, owner, ScriptAction::Hold{it.id, it.segments}});
    };
    for (const Source &source : state.sources) {
        for (const Actor &actor : source.actors) {
            for (const ScriptLayer &layer : actor.scripted)
                add({source.id, actor.id}, layer);
        }
    }
    return actions;
}

AlertEvent readAlertEvent(const Field &root)
{
    return {root["text"_L1].text().value_or(QString()), root["flash"_L1].boolean().value_or(true),
            root["sound"_L1].text().value_or(QString()),
            root["notify"_L1].boolean().value_or(false),
            root["onAir"_L1].boolean().value_or(false)};
}

ScriptAction decodeScriptAction(const Field &root)
{
    const auto text = [&](QLatin1StringView key) { return root[key].text().value_or(QString()); };
    ScriptAction action{root["script"_L1].name(), {text("source"_L1), text("actor"_L1)}, {}};
    const Field kindField = root["action"_L1];
    const QString kind = kindField.name();
    if (kind == "alert"_L1) {
        action.deed = readAlertEvent(root);
    } else if (kind == "mark"_L1) {
        action.deed = Mark{text("text"_L1), readScriptAge(root)};
    } else if (kind == "derive"_L1) {
        action.deed = ScriptAction::Derive{root["attribute"_L1].name(), root["value"_L1].number()};
    } else if (kind == "script-bar"_L1) {
        QList<Complaint> unknownNames;
        action.deed = readBar(root["bar"_L1].required(), unknownNames);
    } else if (kind == "hold"_L1) {
        const QList<Meter> meters = readMeters(root["meters"_L1].required());
        if (meters.size() != 1)
            root["meters"_L1].expected(u"one meter"_s);
        action.deed = ScriptAction::Hold{meters.first().id, meters.first().segments};
    } else if (kind == "release"_L1) {
        action.deed = ScriptAction::Hold{root["id"_L1].name(), {}};
    } else if (kind == "expectation"_L1 || kind == "error"_L1) {
        action.deed =
            ScriptAction::Failure{kind == "expectation"_L1, root["line"_L1].integer().value_or(0),
                                  text("text"_L1), readScriptAge(root)};
    } else if (kind != "withdraw"_L1) {
        kindField.expected(u"alert, mark, derive, script-bar, hold, release, expectation, error "
                           "or withdraw"_s);
    }
    return action;
}

QJsonObject encodeScriptAction(const ScriptAction &action)
{
    const auto line = [&](const QString &kind, QJsonObject json = {}, Moment age = {}) {
        json["action"_L1] = kind;
        json["script"_L1] = action.script;
        writeIfSet(json, "source"_L1, action.owner.source);
        writeIfSet(json, "actor"_L1, action.owner.actor);
        if (age > Moment())
            json["age"_L1] = toSeconds(age);
        return json;
    };
    return std::visit(Overloaded{
                          [&](const AlertEvent &alert) {
                              QJsonObject json{{u"text"_s, alert.text},
                                               {u"flash"_s, alert.flashes},
                                               {u"notify"_s, alert.notifies},
                                               {u"onAir"_s, alert.isOnAir}};
                              writeIfSet(json, "sound"_L1, alert.sound);
                              return line(u"alert"_s, json);
                          },
                          [&](const Mark &mark) {
                              return line(u"mark"_s, {{u"text"_s, mark.text}}, mark.age);
                          },
                          [&](const ScriptAction::Derive &derive) {
                              QJsonObject json{{u"attribute"_s, derive.name}};
                              writeIfSet(json, "value"_L1, derive.value);
                              return line(u"derive"_s, json);
                          },
                          [&](const BarSpec &bar) {
                              return line(u"script-bar"_s, {{u"bar"_s, writeBar(bar)}});
                          },
                          [&](const ScriptAction::Hold &hold) {
                              if (!hold.segments)
                                  return line(u"release"_s, {{u"id"_s, hold.meter}});
                              const Meter held{hold.meter, {}, {}, *hold.segments};
                              return line(u"hold"_s, {{u"meters"_s, writeMeters({held})}});
                          },
                          [&](const ScriptAction::Failure &failure) {
                              return line(failure.isExpectation ? u"expectation"_s : u"error"_s,
                                          {{u"line"_s, failure.line}, {u"text"_s, failure.message}},
                                          failure.age);
                          },
                          [&](const auto &) { return line(u"withdraw"_s); },
                      },
                      action.deed);
}

} // namespace hud

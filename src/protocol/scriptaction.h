#pragma once

#include "hud/events.h"
#include "message.h"

class QJsonObject;

namespace hud {

class Field;

/// Something that a script did, as a recording holds it.
struct ScriptAction
{
    /// Takes back all that the script added, when it is stopped, reloaded or turned off.
    struct Withdraw
    {
    };

    struct Derive
    {
        QString name;
        std::optional<double> value; ///< Nothing removes the attribute.
    };

    struct Hold
    {
        QString meter;
        std::optional<QList<Segment>> segments; ///< Nothing lets the meter move again.
    };

    struct Failure
    {
        bool isExpectation = false; ///< Otherwise it is an error in the script itself.
        int line = 0;               ///< 0 if it is not known.
        QString message;
        Moment age{}; ///< How long before its own entry it happened.
    };

    /// Stands for a recorded action of a script that is running again, and does nothing.
    struct Superseded
    {
    };

    QString script;
    ActorKey owner; ///< May be empty where the deed changes no actor.
    std::variant<Withdraw, AlertEvent, Mark, Derive, BarSpec, Hold, Failure, Superseded> deed;

    const Failure *failure() const { return std::get_if<Failure>(&deed); }
    /// Whether it is over once it has happened, rather than a change to the script's layer.
    bool isEvent() const
    {
        return std::holds_alternative<AlertEvent>(deed) || std::holds_alternative<Mark>(deed);
    }
    /// "rules.lua:12: the message" for a failure, and otherwise empty.
    QString failureText() const;
};

/// Changes the script's layer, and reports each actor that it changed if `deltas` is given.
void applyScriptAction(State &state, const ScriptAction &action, QList<Delta> *deltas);

/// The actions that recreate the scripts' layers of a state.
QList<ScriptAction> scriptActionsOf(const State &state);

/// Both throw DecodeError.
AlertEvent readAlertEvent(const Field &root);
ScriptAction decodeScriptAction(const Field &root);
QJsonObject encodeScriptAction(const ScriptAction &action);

} // namespace hud

#pragma once

#include "hud/view.h"
#include "protocol/entry.h"

// The inspector's commands. They are pure: what one does comes back as actions on the local layer.
namespace hud {

struct ConsoleContext
{
    const State &state;
    const View &view;
    const Profile &profile;

    /// The view's focus, or a stand-in while no game has a character.
    ActorKey target() const { return view.focus.value_or(consoleActor()); }
};

struct ConsoleResult
{
    QString output;
    bool isError = false;
    std::optional<LocalAction> action;
    QString lua; ///< Code to evaluate, which takes a thread and so is the caller's job.
};

ConsoleResult runCommand(const QString &line, const ConsoleContext &context);

/// Every whole line that the last word of `line` could be completed to.
QStringList completeCommand(const QString &line, const ConsoleContext &context);

} // namespace hud

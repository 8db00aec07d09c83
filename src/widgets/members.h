#pragma once

#include "hud/view.h"

namespace hud {

/// Whom a widget shows. It points into a view.
struct Character
{
    const SourceView *source = nullptr;
    const ActorView *actor = nullptr; ///< Null for nobody.
    /// Where it stands for several identical creatures, all of them. It is the weakest alive.
    QList<const ActorView *> alike;

    ActorKey key() const { return actor ? ActorKey{source->id, actor->id} : ActorKey(); }

    /// The same for as long as it is on show, whichever creature is the weakest.
    QString identity() const;
};

/// By id or name; for an empty one, the focus.
Character characterIn(const View &view, const QString &idOrName);

/// The whole of a group, or without one everyone but `leader`.
QList<Character> membersOf(const View &view, const Character &leader, const QString &group);

/// One in place of all the creatures that have the same name and group, and no player.
QList<Character> withAlikeMerged(const QList<Character> &members);

} // namespace hud

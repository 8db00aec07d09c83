#pragma once

#include "hud/basics.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

// What adapters share: each post holds the whole state, and messages only what changed.
namespace hud {

/// Remembers what has been said of a game's actors.
class ActorDiffer
{
public:
    /// The roster and updates that lead to these actors, each of which is a whole update.
    QList<QJsonObject> changesTo(const QList<QJsonObject> &actors, const QJsonValue &focus);

private:
    QJsonObject m_roster;
    QHash<QString, QJsonObject> m_actors;
};

/// The fields of `next` that differ from those of `earlier`; the protocol keeps the others.
QJsonObject changedFields(const QJsonObject &earlier, const QJsonObject &next);

/// `false` clears the text that an earlier post gave.
QJsonValue textOrCleared(const QString &text);

/// Without `max`, it is drawn as a number.
QJsonObject barSpec(const QString &attribute, const QString &name, const QString &icon,
                    const QString &color, const QString &max = {});

QJsonArray messageArray(const QList<QJsonObject> &messages, bool startsWithReset);

} // namespace hud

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

/// The clock that players see, as it follows from the source's.
struct ScreenClock
{
    double base = 0;
    double rate = 1;

    double at(double time) const { return base + rate * time; }
    bool operator==(const ScreenClock &) const = default;
};

struct WholeMatch
{
    QJsonObject fields; ///< Those of a `match` message, but for the clock's.
    std::optional<ScreenClock> clock;
};

/// Remembers what has been said of a match.
class MatchDiffer
{
public:
    /// The message that leads to this match, if it takes one. `time` is the source's clock.
    QList<QJsonObject> changesTo(const WholeMatch &match, double time);
    /// For when the source's clock is set back, which the match's does not follow by itself.
    void resendClock() { m_isClockLost = true; }

private:
    WholeMatch m_said;
    bool m_isClockLost = false;
};

/// The fields of `next` that differ from those of `earlier`; the protocol keeps the others.
QJsonObject changedFields(const QJsonObject &earlier, const QJsonObject &next);

/// `false` clears the text that an earlier post gave.
QJsonValue textOrCleared(const QString &text);

/// Without `max`, it is drawn as a number.
QJsonObject barSpec(const QString &attribute, const QString &name, const QString &icon,
                    const QString &color, const QString &max = {});

/// A score or an attribute that is no number is left out.
QJsonObject teamSpec(const QString &id, const QString &name, const QString &color,
                     const QJsonValue &score,
                     const QList<std::pair<QString, QJsonValue>> &attributes);

struct TimerLook
{
    QString id;
    QString name;
    QString icon;
    QString timeStyle = u"clock"_s;
};

QJsonObject timerSpec(const TimerLook &look, double start, double duration);

/// A `kill` if the killer is known, and a `death` if not. One of the two ids may be empty.
QJsonObject deathMessage(const QString &victim, const QString &killer);
QJsonObject objectiveMessage(const QString &text, const QString &by = {});

QJsonArray messageArray(const QList<QJsonObject> &messages, bool startsWithReset);

} // namespace hud

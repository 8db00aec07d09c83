#pragma once

#include "support/scriptedstream.h"
#include "support/testcase.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

/// Plays a script, whose steps are separated by `|`:
///
///     {...} or [...]   messages from the game
///     +2.5             that many seconds pass
///     close            the last WebSocket of the source `game` closes
///     console {...}    a console action on the actor `player`, as a recording holds it
///     profile {...}    the user's `effectUi` and `bars`
class Scenario
{
public:
    explicit Scenario(const QByteArray &script = {}) { play(script); }

    void play(const QByteArray &script);
    QJsonObject view() const;
    /// The first source of the view, and its first actor.
    QJsonObject source() const;
    QJsonObject actor() const;

    ScriptedStream stream;
    hud::Profile profile;
};

QJsonObject jsonObject(const QByteArray &singleQuoted);

/// Where `actual` departs from `expected`, or nothing. Fields that `expected` leaves out are free,
/// but lists must have the same length.
QString departure(const QJsonValue &actual, const QByteArray &expected);

/// `count` items separated by commas, each with its own number in place of `@`.
QByteArray numbered(qsizetype count, const QByteArray &item, qsizetype first = 0);

/// Tables of a script and what it must lead to.
namespace table {

void begin();
void row(const char *name, const QByteArray &script, const QByteArray &expected);

void checkView();
void checkSource(const QByteArray &prelude = {});
/// `field` narrows the check to one field of the first actor.
void checkActor(const char *field = nullptr, const QByteArray &prelude = {});

} // namespace table

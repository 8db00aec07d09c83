#pragma once

#include "origin.h"

#include <QJsonValue>

// What a user has picked out of a game's JSON. A feed's last line keeps it, so that the window can
// change the feed later.
namespace hud {

/// The keys that lead to a value: a text for an object's, and a position from 1 for a list's.
using JsonPath = QList<QJsonValue>;

struct Pick
{
    enum Role { Nothing, Bar, Number, Text, Effect, Name, Pet };
    static constexpr qsizetype Most = 100;

    JsonPath path;
    Role role = Nothing;
    QString name;
    /// Of a bar or a pet: another value, or else the number.
    JsonPath maxPath;
    double max = 100;
    bool isList = false; ///< As effects, each of its items is one.

    bool hasMaximum() const { return role == Bar || role == Pet; }
    bool operator==(const Pick &) const = default;
};

struct Picks
{
    /// The field that tells one kind of message from another, if there is one. Each path then
    /// begins with a kind.
    QString kindKey;
    QList<Pick> picks;

    bool operator==(const Picks &) const = default;
};

struct FeedPlan : Picks
{
    QString id;
    QString name;
    Origin origin;
};

QByteArray withPicks(const QByteArray &code, const Picks &picks);
/// Nothing if the code has been edited since, which writing it again would undo.
std::optional<Picks> picksIn(const QByteArray &code);

} // namespace hud

#pragma once

#include "dotatime.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSet>

namespace hud::dota {

/// One player's share of a post, whichever layout it has.
struct Seat
{
    QString id;
    QString team;
    QJsonObject player;
    QJsonObject hero;
    QJsonObject abilities;
    QJsonObject items;
    QJsonObject courier;
};

/// Lists the effects of one post after another, and the UI entries that they need.
class EffectLister
{
public:
    void beginPost(const MatchClock &clock) { m_countdowns.beginPost(clock); }
    QJsonArray effectsOf(const Seat &seat);
    QJsonArray effectsOfRoshan(const QString &id, const QJsonObject &roshan);
    /// The entries for the tags first listed since the last call.
    QJsonArray takeNewEntries() { return std::exchange(m_newEntries, {}); }

private:
    struct Look
    {
        QString tag;
        QString name;
        QString description;
        QString icon;
        QString kind;
        int priority = 0;
    };

    void beginActor(const QString &id);
    void add(const Look &look, QJsonObject effect = {});
    void addCountdown(const Look &look, double secondsLeft, double length = 0, int stacks = 1);
    void addFlags(const QJsonObject &hero);
    void addPermanentBuffs(const QJsonObject &hero);
    void addCooldowns(const QJsonObject &slots, const QString &hero, bool areItems);

    QString m_actor;
    QJsonArray m_effects;
    QSet<QString> m_listedTags;
    Countdowns m_countdowns;
    QSet<QString> m_declaredTags;
    QJsonArray m_newEntries;
};

/// An object's keys in the order of the numbers that they end with: `ability2` before `ability10`.
QStringList keysByNumber(const QJsonObject &object);

} // namespace hud::dota

#pragma once

#include "dotaslots.h"
#include "dotatime.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSet>

namespace hud::dota {

/// Nothing if the post does not tell.
std::optional<bool> canBuyBack(const QJsonObject &hero, const QJsonObject &player);

/// Lists the effects and slots of one post after another, and the UI entries that they need.
class EffectLister
{
public:
    struct Lists
    {
        QJsonArray effects;
        QJsonArray slotList;
    };

    void beginPost(const MatchClock &clock) { m_countdowns.beginPost(clock); }
    Lists listsOf(const Seat &seat);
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
        bool isClock = false; ///< Whether it reads "1:02", as in the game, rather than "2 min".
    };

    void beginActor(const QString &id);
    void add(const Look &look, QJsonObject effect = {});
    void addCountdown(const Look &look, double secondsLeft);
    void addFlags(const QJsonObject &hero);
    void addPermanentBuffs(const QJsonObject &hero);
    /// Gives the slot, and adds the effect of its cooldown.
    QJsonObject addSlot(const SlotReading &reading);

    QString m_actor;
    QJsonArray m_effects;
    QSet<QString> m_listedTags;
    Countdowns m_countdowns;
    QSet<QString> m_declaredTags;
    QJsonArray m_newEntries;
};

} // namespace hud::dota

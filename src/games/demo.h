#pragma once

#include "hud/basics.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

namespace hud {

/// A scripted party fight that shows every feature of the HUD, in the messages that a game sends.
/// It starts over when it ends.
class DemoFight
{
public:
    static constexpr QLatin1StringView Source{"demo"};
    static constexpr std::chrono::milliseconds Tick{250};
    static constexpr int TicksPerFight = 240;

    /// The next tick's messages, as one line of JSON.
    QByteArray next();

private:
    struct Aura
    {
        QString id;
        QString tag;
        double start = 0;
        double duration = 0;
        int stacks = 1;
    };

    struct Fighter
    {
        QString id;
        double maxHealth = 0;
        double maxMana = 0;
        double health = 0;
        double mana = 0;
        QList<Aura> auras;
        QJsonObject said;
        QString team;
        QJsonArray kit; ///< Its slots.

        int stacksOf(const QString &tag) const;
    };

    void begin(QJsonArray &messages);
    void playBeats(QJsonArray &messages);
    QString useSlot(const QJsonObject &beat, QJsonArray &messages);
    void changeHealth(Fighter &fighter, double change, QJsonObject event, QJsonArray &messages);
    QJsonObject describeTeams() const;
    void fight(Fighter &fighter) const;
    QJsonObject describe(const Fighter &fighter) const;
    void describeRanger(const Fighter &ranger, QJsonObject &update) const;
    QJsonObject describePet() const;
    double fightTime() const;
    double gameTime() const;

    qint64 m_tick = 0;
    QList<Fighter> m_fighters;
    QHash<QString, int> m_kills; ///< By team.
};

} // namespace hud

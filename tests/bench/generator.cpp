#include "generator.h"

#include "hud/basics.h"
#include "hud/fileerror.h"
#include "recording/journal.h"

#include <QFile>
#include <QRandomGenerator>

#include <array>

namespace {

constexpr int ActorCount = 10;
constexpr double MessagesPerSecond = 300;
constexpr std::array Statuses{"Burning", "Poisoned", "Haste", "Shielded", "Stunned", "Blessed"};

/// JSON from text in which ' stands for ", with each ? replaced by the next value.
QByteArray filled(QByteArrayView pattern, std::initializer_list<QByteArray> values = {})
{
    QByteArray text;
    const auto *value = values.begin();
    for (const char c : pattern) {
        if (c == '?')
            text += *value++;
        else
            text += c == '\'' ? '"' : c;
    }
    return text;
}

QByteArray decimal(double value)
{
    return QByteArray::number(value, 'f', 3);
}

class Fight
{
public:
    QByteArray line(qint64 index)
    {
        const double at = double(index) / MessagesPerSecond;
        m_time = 100 + at;
        const QByteArray fields = index == 0            ? hello()
                                  : index <= ActorCount ? introduction(index - 1)
                                                        : update(m_random.bounded(ActorCount));
        return filled("{'at':?,'source':'arena','t':?,'seq':?,?}\n",
                      {decimal(at), decimal(m_time), QByteArray::number(index), fields});
    }

private:
    struct Fighter
    {
        double health = 1;
        double stamina = 1;
        double mana = 1;
        double petHealth = 1;
        std::array<double, Statuses.size()> statusStarts{};
    };

    static QByteArray hello()
    {
        QByteArrayList entries;
        for (const char *status : Statuses)
            entries << filled("{'tag':'Status.?','kind':'buff'}", {status});
        return filled("'type':'hello','name':'Arena','heartbeat':2,'effectUi':[?],"
                      "'bars':[{'attribute':'Mana','max':'MaxMana','color':'mana'}]",
                      {entries.join(',')});
    }

    static QByteArray introduction(qint64 actor)
    {
        const QByteArray n = QByteArray::number(actor);
        return filled("'actor':'hero?','name':'Hero ?','group':'Party',"
                      "'attributes':{'Mana':200,'MaxMana':200,'Gold':0,'Level':1},"
                      "'pet':{'name':'Pet ?','maxHealth':200}",
                      {n, n, n});
    }

    QByteArray update(int actor)
    {
        return filled("'actor':'hero?',?",
                      {QByteArray::number(actor), section(m_fighters.at(actor))});
    }

    QByteArray section(Fighter &fighter)
    {
        const int roll = m_random.bounded(100);
        if (roll < 50) {
            return filled("'meters':[{'res':'hp','value':?},{'res':'stamina','value':?}]",
                          {decimal(drift(fighter.health)), decimal(drift(fighter.stamina))});
        }
        if (roll < 80) {
            return filled("'attributes':{'Mana':?,'Gold':?}",
                          {QByteArray::number(qRound(200 * drift(fighter.mana))),
                           QByteArray::number(qRound(m_time))});
        }
        if (roll < 90) {
            return filled("'pet':{'percent':?,'pulse':?}",
                          {decimal(drift(fighter.petHealth)), QByteArray::number(roll % 3)});
        }
        return effects(fighter);
    }

    QByteArray effects(Fighter &fighter)
    {
        constexpr double Duration = 8;
        QByteArrayList active;
        for (size_t i = 0; i < Statuses.size(); ++i) {
            double &start = fighter.statusStarts.at(i);
            if (m_time > start + 2 * Duration && m_random.bounded(20) == 0)
                start = m_time;
            if (m_time < start + Duration) {
                active << filled("{'tags':['Status.?'],'start':?,'duration':?}",
                                 {Statuses.at(i), decimal(start), QByteArray::number(Duration)});
            }
        }
        return filled("'effects':[?]", {active.join(',')});
    }

    double drift(double &fill)
    {
        return fill = hud::clampFraction(fill + m_random.bounded(0.1) - 0.05);
    }

    QRandomGenerator m_random{1};
    std::array<Fighter, ActorCount> m_fighters;
    double m_time = 0;
};

} // namespace

void generateRecording(const QString &path, qint64 messages)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        throw hud::FileError(file.errorString());
    Fight fight;
    QByteArray block;
    for (qint64 index = 0; index < messages; ++index) {
        block += fight.line(index);
        if (block.size() < hud::BlockBytes && index + 1 < messages)
            continue;
        if (file.write(block) != block.size())
            throw hud::FileError(QStringLiteral("%1: %2").arg(path, file.errorString()));
        block.resize(0);
    }
}

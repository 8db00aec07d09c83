#include "raidlog.h"

#include "hud/basics.h"
#include "hud/fileerror.h"

#include <QDateTime>
#include <QFile>
#include <QRandomGenerator>
#include <QTimeZone>

namespace {

constexpr int RaiderCount = 20;
constexpr int PetCount = 5;
constexpr int CreatureCount = 8;
constexpr int SpellCount = 2000;
constexpr int AurasPerUnit = 20;

/// Twenty players and five pets fight a boss and creatures that die and are replaced, at about 600
/// lines a second. The share of each kind of line is that of real logs.
class Raid
{
public:
    Raid()
    {
        for (int i = 0; i < RaiderCount; ++i) {
            m_units << unit("Player-1403-0A1B2C" + QByteArray::number(10 + i),
                            "Raider" + QByteArray::number(i) + "-Silvermoon-EU",
                            i == 0 ? "0x511" : "0x514");
        }
        for (int i = 0; i < PetCount; ++i) {
            m_units << unit("Pet-0-4234-2769-12659-165189-0503EBF1A" + QByteArray::number(i),
                            "Wolf", "0x1114");
            m_units.last().owner = m_units.at(i).guid;
        }
        for (int i = 0; i < CreatureCount; ++i)
            m_units << creature();
    }

    QByteArray line()
    {
        if (m_stamp.isEmpty() || m_random.bounded(2) == 0) {
            m_time = m_time.addMSecs(1 + m_random.bounded(6));
            m_stamp = m_time.toString(u"M/d/yyyy hh:mm:ss.zzz").toLatin1() + "-4  ";
        }
        return m_stamp + event() + "\r\n";
    }

private:
    struct Unit
    {
        QByteArray guid;
        QByteArray mention;
        QByteArray owner = "0000000000000000";
        QList<int> auras;
    };

    static Unit unit(const QByteArray &guid, const QByteArray &name, const QByteArray &flags)
    {
        return {guid, guid + ",\"" + name + "\"," + flags + ",0x80000000"};
    }

    static QByteArray spell(int id)
    {
        return QByteArray::number(400000 + id) + ",\"Spell, number " + QByteArray::number(id)
               + "\",0x20";
    }

    Unit creature()
    {
        return unit("Creature-0-4234-2769-12659-229284-"
                        + QByteArray::number(++m_creatures + 1e9, 'f', 0),
                    "Scrap Sentry", "0xa48");
    }

    QByteArray block(const Unit &unit)
    {
        return unit.guid + ',' + unit.owner + ','
               + QByteArray::number(1 + m_random.bounded(9000000))
               + ",9000000,34385,132084,125542,1746,300,0,0,"
               + QByteArray::number(m_random.bounded(2500000))
               + ",2500000,0,2045.82,3611.50,2467,4.7341,678";
    }

    QByteArray event()
    {
        const Unit &source = m_units.at(m_random.bounded(RaiderCount));
        Unit &target = m_units[m_random.bounded(int(m_units.size()))];
        const QByteArray units = source.mention + ',' + target.mention + ',';
        const QByteArray cast = units + spell(m_random.bounded(SpellCount));
        const int roll = m_random.bounded(1000);
        if (roll < 330)
            return "SPELL_DAMAGE," + cast + ',' + block(target)
                   + ",81234,79000,-1,32,0,0,0,nil,nil,nil,ST";
        if (roll < 470)
            return "SPELL_HEAL," + cast + ',' + block(target) + ",43411,43411,1200,0,nil";
        if (roll < 550)
            return "SPELL_CAST_SUCCESS," + cast + ',' + block(source);
        if (roll < 600)
            return "SWING_DAMAGE," + units + block(source) + ",1075,1028,-1,1,0,0,0,1,nil,nil";
        if (roll < 660)
            return "SPELL_CAST_START," + cast;
        return roll < 999 ? auraEvent(target) : death();
    }

    QByteArray auraEvent(Unit &target)
    {
        const auto about = [&](int id) {
            return m_units.at(id % RaiderCount).mention + ',' + target.mention + ',' + spell(id)
                   + (id % 3 == 0 ? ",DEBUFF" : ",BUFF");
        };
        if (target.auras.size() < AurasPerUnit) {
            target.auras << m_random.bounded(SpellCount);
            return "SPELL_AURA_APPLIED," + about(target.auras.last());
        }
        const int index = m_random.bounded(AurasPerUnit);
        const int roll = m_random.bounded(4);
        if (roll < 2)
            return "SPELL_AURA_REMOVED," + about(target.auras.takeAt(index));
        if (roll == 2)
            return "SPELL_AURA_REFRESH," + about(target.auras.at(index));
        return "SPELL_AURA_APPLIED_DOSE," + about(target.auras.at(index)) + ','
               + QByteArray::number(2 + m_random.bounded(9));
    }

    QByteArray death()
    {
        Unit &dying = m_units[m_units.size() - 1 - m_random.bounded(CreatureCount - 1)];
        return "UNIT_DIED,0000000000000000,nil,0x80000000,0x80000000,"
               + std::exchange(dying, creature()).mention + ",0";
    }

    QRandomGenerator m_random{1};
    QList<Unit> m_units;
    qint64 m_creatures = 0;
    QDateTime m_time{{2026, 3, 14}, {20, 0}, QTimeZone::utc()};
    QByteArray m_stamp;
};

} // namespace

void generateRaidLog(const QString &path, qint64 megabytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        throw hud::FileError(file.errorString());
    Raid raid;
    while (file.pos() < megabytes * 1'000'000) {
        if (file.write(raid.line()) < 0)
            throw hud::FileError(QStringLiteral("%1: %2").arg(path, file.errorString()));
    }
}

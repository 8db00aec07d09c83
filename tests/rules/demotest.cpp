#include "scenario.h"

#include "games/demo.h"

class DemoTest : public TestCase
{
    Q_OBJECT

    static void tick(hud::DemoFight &fight, Scenario &game)
    {
        game.stream.push(fight.next().replace('\'', "\\u0027"));
        game.stream.wait(hud::toSeconds(hud::DemoFight::Tick));
    }

    /// Every object on show in one round, under the name of the field that holds it.
    void collect(const QString &name, const QJsonValue &value)
    {
        if (value.isArray()) {
            for (qsizetype i = 0; i < value.toArray().size(); ++i)
                collect(name, value[i]);
        } else if (value.isObject()) {
            const QJsonObject object = value.toObject();
            m_shown[name].insert(QJsonDocument(object).toJson(QJsonDocument::Compact), object);
            for (auto field = object.begin(); field != object.end(); ++field)
                collect(field.key(), field.value());
        }
    }

    QHash<QString, QHash<QByteArray, QJsonObject>> m_shown;

private Q_SLOTS:
    void initTestCase()
    {
        hud::DemoFight fight;
        Scenario game;
        game.profile.icons = {u"flame"_s, u"drop"_s};
        for (int i = 0; i < hud::DemoFight::TicksPerFight; ++i) {
            tick(fight, game);
            collect(u"actors"_s, game.source().value("actors"_L1));
            collect(u"match"_s, game.source().value("match"_L1));
            collect(u"events"_s, game.source().value("events"_L1));
        }
    }

    void shows_data()
    {
        table::begin();
        using table::row;
        row("death", "actors", "{'dead':true}");
        row("a creature", "actors", "{'npc':true,'team':'brood','portrait':'flame'}");
        row("a text", "actors", "{'texts':{'Stance':'Aiming'}}");
        row("a lobby", "match", "{'phase':'lobby','clock':-1,'teams':[{'score':0},{'score':0}]}");
        row("a score and a timer", "match",
            "{'phase':'live','clock':30,'teams':[{'score':0},{'score':1}],'timers':[{'remaining':"
            "67}]}");
        row("an end", "match",
            "{'phase':'over','clock':48,'winner':'party','teams':[{'score':1},{'score':1}]}");
        row("a cooldown", "slots", "{'name':'Arrow Volley','ready':false,'remaining':12}");
        row("a ready ultimate", "slots", "{'ultimate':true,'ready':true}");
        row("an ability not learned", "slots", "{'usable':false}");
        row("charges", "slots", "{'kind':'item','charges':2}");
        row("a weapon in hand", "slots", "{'kind':'weapon','active':true}");
        row("damage", "events", "{'kind':'damage','ability':'Tail Slam','amount':340}");
        row("a heal", "events", "{'kind':'heal','ability':'Revive','amount':300}");
        row("a kill", "events", "{'kind':'kill','actor':'cato','ability':'Bite'}");
        row("an objective", "events", "{'kind':'objective'}");
        row("a meter that comes and goes", "meters", "{'index':3}");
        row("a nameless meter", "meters", "{'res':null}");
        row("a coloured segment", "segments", "{'color':'#a8353dff'}");
        row("two segments", "meters", "{'segments':[{'value':1},{'value':1}]}");
        row("a buff", "effects", "{'kind':'buff'}");
        row("a debuff with an icon", "effects", "{'kind':'debuff','icon':'flame'}");
        row("a neutral effect", "effects", "{'kind':'neutral'}");
        row("a parent's entry, merged", "effects",
            "{'tag':'Status.Burning','stacksText':'2','remainingText':'12 s'}");
        row("a draining fraction", "effects", "{'remainingFraction':0.5}");
        row("minutes", "effects", "{'remainingText':'29 min'}");
        row("an endless effect", "effects", "{'remaining':null}");
        row("counting up", "effects", "{'elapsedText':'5 s'}");
        row("inhibition", "hiddenEffects", "{'reason':'inhibited'}");
        row("an effect with no entry", "hiddenEffects", "{'reason':'no UI entry'}");
        row("a bar with a role, an icon and a priority", "bars",
            "{'color':'mana','icon':'drop','priority':5}");
        row("a number-only bar", "bars", "{'max':null}");
        row("a replaced bar", "hiddenBars", "{'reason':'replaced by a later bar'}");
        row("a bar without its attribute", "hiddenBars", "{'reason':'no such attribute'}");
        for (const char *trend : {"-2", "-1", "0", "1", "2"})
            row(trend, "pet", "{'overTime':" + QByteArray(trend) + '}');
        row("a gain", "pet", "{'lastPulse':1}");
        row("a loss", "pet", "{'lastPulse':2}");
        row("a bonus", "pet", "{'maxBonus':60}");
        row("both symbols and a skin", "pet",
            "{'symbolName':'cross','symbol2Name':'shield','skinName':'Grey wolf'}");
    }
    void shows()
    {
        QFETCH(QByteArray, script);
        QFETCH(QByteArray, expected);
        const auto objects = m_shown.value(QString::fromLatin1(script));
        QVERIFY(std::any_of(objects.begin(), objects.end(), [&](const QJsonObject &object) {
            return departure(object, expected).isEmpty();
        }));
    }

    /// A refusal is a warning, so two rounds also show that every message is accepted.
    void startsOver()
    {
        hud::DemoFight fight;
        Scenario game;
        QList<QJsonValue> openings;
        for (int i = 0; i <= 2 * hud::DemoFight::TicksPerFight; ++i) {
            tick(fight, game);
            QVERIFY(!game.stream.view().sources.at(0).stale);
            if (i % hud::DemoFight::TicksPerFight == 0)
                openings.append(QJsonArray{game.actor().value("meters"_L1),
                                           game.actor().value("slots"_L1),
                                           game.source().value("match"_L1)});
        }
        QCOMPARE(openings.at(1), openings.at(0));
        QCOMPARE(openings.at(2), openings.at(0));
    }
};

const bool isDemoTestKnown = TestCase::add<DemoTest>();

#include "demotest.moc"

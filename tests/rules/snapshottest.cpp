#include "scenario.h"

#include "protocol/contract.h"
#include "protocol/lines.h"
#include "protocol/snapshot.h"

class SnapshotTest : public TestCase
{
    Q_OBJECT

    static QByteArray snapshotOf(const Scenario &game)
    {
        QByteArray lines;
        for (const QJsonObject &part :
             hud::encodeSnapshot(game.stream.state().sources.at(0), game.stream.now()))
            lines += hud::compactJson(part) + '\n';
        return lines;
    }

private Q_SLOTS:
    void roundTrip_data()
    {
        QTest::addColumn<QByteArray>("script");
        const auto add = [](const char *name, const QByteArray &script) {
            QTest::newRow(name) << script;
        };
        const QByteArray effects = "{'effects':[{'tags':['A','B'],'remaining':9.1,'stacks':0},{'"
                                   "tags':['A'],'duration':7},{'id':3,'tags':['C'],'start':1,'"
                                   "duration':30,'inhibited':true},{'tags':[],'fraction':1.5}]} |";
        add("nothing yet", "{}");
        add("a greeting",
            "{'type':'hello','name':'G','heartbeat':0.5,'effectUi':[{'tag':'A.b','name':'n','"
            "description':'d','icon':'i','kind':'buff','priority':-1.5,'showStacks':false,'"
            "showRemaining':false,'showElapsed':true},{'tag':'C'}],'bars':[{'id':'x','attribute':'"
            "A','max':0,'color':'#01020304','icon':'i','priority':2,'hideWithoutAttribute':false},{"
            "'attribute':'B','max':'C','color':'mana'}]}");
        add("a roster", "{'type':'roster','actors':['b','a'],'focus':'unknown'}");
        add("an actor", "{'name':'n','player':'p','group':'g','dead':true,'attributes':{'b':0.1,'A'"
                        ":-1e300},'bars':[{'attribute':'A'}],'meters':[{},{'res':'hp','value':1.2},"
                        "{'res':'hp','name':'n','segments':[{},{'color':'#010203'}]}]}");
        add("inferred times, before any t", "+0.1 |" + effects + "+1.7");
        add("after a jump", effects + "+1 | {'t':1000.3,'rate':0.3} | +0.7");
        add("in jitter", "{'t':5} |" + effects + "+2 | {'t':6.5} | +0.1");
        add("pulses and conditions",
            "{'pet':{'id':1,'name':'n','conditions':['regen','odd'],'symbol':'Ab','symbol2':-1,'"
            "skin':'s','maxHealth':9}} | {'pet':{'percent':0.5}} | {'pet':{'pulse':1}}");
        add("a status and a bonus", "{'pet':{'status':4,'maxBonus':5,'bonusPercent':0.2}}");
        add("silent", "{'type':'hello','heartbeat':1} |" + effects + "+4.5");
        add("closed", effects + "+1 | close | +2");
    }
    void roundTrip()
    {
        QFETCH(QByteArray, script);
        Scenario game(script);
        Scenario copy("{'actor':'old','t':77,'pet':{'pulse':1}} | {'type':'hello','name':'Old'}");
        copy.stream.wait(hud::toSeconds(game.stream.now()));
        copy.stream.push(snapshotOf(game));
        QVERIFY(copy.stream.state().sources == game.stream.state().sources);

        // Another Hudscope has been running for another time.
        Scenario later("+1000");
        later.stream.push(snapshotOf(game));
        for (Scenario *each : {&game, &later})
            each->play("+0.5");
        QCOMPARE(later.source(), game.source());
    }

    void oldPulsesDoNotFlash()
    {
        const Scenario copy(snapshotOf(Scenario("{'pet':{'pulse':2}}")));
        QCOMPARE(departure(copy.actor(), "{'pet':{'pulseCount':1,'lastPulse':2}}"), QString());
        QCOMPARE(copy.stream.events().size(), 0);
    }

    void absurdTimesStillGiveACountdown()
    {
        const auto restored = [](const QByteArray &time, const QByteArray &inferred) {
            return Scenario("{'type':'snapshot','state':{'effectUi':[{'tag':'A'}],'clock':{'time':"
                            + time + "},'actors':[{'actor':'a','effects':[{'tags':['A'],"
                            + "'remaining':1,'inferred':" + inferred + "}]}]}}")
                .actor()
                .value("effects"_L1)[0]["remaining"_L1]
                .toDouble(-1);
        };
        QCOMPARE(restored("-1e308", "{'end':1e308}"), 2e100);
        QCOMPARE(restored("0", "{'ceiling':-5}"), 0.0);
    }

    void tooBigForOneMessage()
    {
        const QByteArray text(4000, 'x');
        Scenario game(numbered(700, "{'type':'hello','effectUi':[{'tag':'t@','description':'" + text
                                        + "'}]}"));
        game.play(numbered(1200, "{'actor':@,'name':'" + text + "'}") + "| +1 | close");
        const QByteArray snapshot = snapshotOf(game);
        QVERIFY(snapshot.size() > hud::limits::MessageBytes);
        Scenario copy("+1");
        QCOMPARE(copy.stream.tryPush(snapshot).size(), 0);
        QVERIFY(copy.stream.state().sources == game.stream.state().sources);
    }
};

const bool isSnapshotTestKnown = TestCase::add<SnapshotTest>();

#include "snapshottest.moc"

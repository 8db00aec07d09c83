#include "scenario.h"

#include "hud/weight.h"
#include "protocol/lines.h"

class RecentPastTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void events_data()
    {
        table::begin();
        table::row(
            "whole",
            "{'type':'match','clock':60} | +2 | "
            "{'type':'event','kind':'damage','actor':'ilse','by':'spider','ability':'Bite','amount'"
            ":6}",
            "{'actors':[{'id':'player'}],'events':[{'number':1,'time':2,'clock':62,'kind':'damage',"
            "'actor':'ilse','by':'spider','ability':'Bite','amount':6,'text':null}]}");
        table::row("in order",
                   "{'type':'event','kind':'heal'}{'type':'event','kind':'door'}{'type':'event','"
                   "kind':'damage'}",
                   "{'events':[{'kind':'heal'},{'kind':'door'},{'kind':'damage'}]}");
        table::row("dead is a death", "{'dead':true}{'dead':true}",
                   "{'events':[{'kind':'death','actor':'player'}]}");
        table::row("not for one first seen dead", "{'actor':'b','name':'B','dead':true}",
                   "{'events':[]}");
        table::row("told first",
                   "{'type':'event','kind':'kill','actor':'player','by':'b'}{'dead':true}",
                   "{'events':[{'kind':'kill'}]}");
        table::row("told afterwards",
                   "{'dead':true} | +1 | {'type':'event','kind':'death','actor':'player','by':'b'}",
                   "{'events':[{'by':'b'}]}");
        table::row("two deaths",
                   "{'type':'event','kind':'death','actor':'player'}{'dead':true}{'dead':false} | "
                   "+9 | {'dead':true}",
                   "{'events':[{'time':0},{'time':9}]}");
        table::row("as long ago after a jump", "{'type':'event','kind':'x'} | +2 | {'t':100}",
                   "{'events':[{'time':98}]}");
    }

    void events() { table::checkSource("{'name':'N'}"); }

    void hitsPushOutNothingElse()
    {
        const Scenario game("{'name':'N'}{'type':'event','kind':'objective'}["
                            + numbered(1000, "{'type':'event','kind':'damage','amount':@}") + ']');
        const QList<hud::PastEvent> events = game.stream.state().sources.first().past.events();
        QCOMPARE(events.size(), 129);
        QCOMPARE(events.first().kind, u"objective"_s);
        QCOMPARE(events.last().amount, 999);
    }

    void longTextsAreBoundedToo()
    {
        const Scenario game(
            "{'name':'N'}["
            + numbered(100, "{'type':'event','kind':'@','text':'" + QByteArray(4000, 'x') + "'}")
            + ']');
        const hud::RecentPast past = game.stream.state().sources.first().past;
        QVERIFY(hud::weightOf(past.others) <= hud::RecentPast::MostEventWeight);
        QCOMPARE(past.others.last().kind, u"99"_s);
    }

    void aSeriesIsThinnedEvenly()
    {
        Scenario game;
        for (int i = 0; i <= 3600; ++i)
            game.play(filled("{'type':'match','teams':[{'id':'a','attributes':{'Gold':?}}]} | +1",
                             {QByteArray::number(2 * i)}));
        const hud::TeamSeries series = game.stream.state().sources.first().past.series.at(0);
        QVERIFY(series.points.size() > 128 && series.points.size() <= 256);
        QCOMPARE(series.points.first().time, 0);
        QCOMPARE(series.points.last().time, 3600);
        for (qsizetype i = 1; i < series.points.size(); ++i) {
            QCOMPARE(series.points.at(i).value, 2 * series.points.at(i).time);
            QVERIFY(series.points.at(i).time - series.points.at(i - 1).time <= 16);
        }
    }

    void aSnapshotHoldsAllOfIt()
    {
        Scenario game(
            "{'t':7,'team':'a','npc':true,'attributes':{'P':{'x':1,'y':'up'}},'slots':[{'id':'q','"
            "remaining':9}]} | +1 |"
            "{'type':'match','phase':'live','clock':5,'attributes':{'L':[1]},'teams':[{'id':'a','"
            "score':1,'attributes':{'G':[2]}}],'timers':[{'id':'r','duration':30}]} | +1.5 |"
            "{'t':9,'dead':true}{'type':'event','kind':'heal','amount':3}{'type':'match','teams':[{"
            "'id':'a','score':2,'attributes':{'G':[2]}}]}");
        Scenario copy("+2.5");
        for (const hud::Entry &entry : hud::snapshotEntries(game.stream.state(), 2500ms))
            copy.stream.push(entry.json);
        QCOMPARE(copy.view(), game.view());
        QVERIFY(copy.stream.state() == game.stream.state());
    }
};

const bool isRecentPastTestKnown = TestCase::add<RecentPastTest>();

#include "recentpasttest.moc"

#include "scenario.h"

#include "protocol/lines.h"
#include "protocol/warnings.h"

class MatchRulesTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void match_data()
    {
        table::begin();
        table::row("none", "{'name':'N'}", "{'match':null,'events':[],'series':[]}");
        table::row(
            "whole",
            "{'type':'match','phase':'live','clock':1370,'attributes':{'Map':'Dust "
            "II','Round':11},'teams':[{'id':'a','score':38,'color':'#66bb6a','attributes':{'Gold':"
            "5}}],'timers':[{'id':'r','name':'Roshan','remaining':312,'duration':480}]} | +12",
            "{'actors':[],'match':{'phase':'live','clock':1382,'clockText':'23:02','winner':null,'"
            "attributes':{'Round':11},'texts':{'Map':'Dust "
            "II'},'teams':[{'id':'a','name':'a','score':38,'color':'#66bb6aff','attributes':{'Gold'"
            ":5}}],'timers':[{'name':'Roshan','remaining':300,'remainingFraction':0.625,'"
            "remainingText':'5 min'}]}}");
        table::row("what is not sent stays",
                   "{'type':'match','phase':'live','teams':[{'id':1}],'attributes':{'A':1}}{'type':"
                   "'match','attributes':{'B':2}}",
                   "{'match':{'phase':'live','teams':[{'id':'1'}],'attributes':{'A':1,'B':2}}}");
        table::row("false clears",
                   "{'type':'match','phase':'live','clock':1,'winner':'a','teams':[{'id':'a'}]}{'"
                   "type':'match','phase':false,'clock':false,'winner':false,'teams':false}",
                   "{'match':{'phase':null,'clock':null,'clockText':'','winner':null,'teams':[]}}");
        table::row("before the horn", "{'type':'match','clock':-90} | +0.5",
                   "{'match':{'clockText':'-1:30'}}");
        table::row("hours", "{'type':'match','clock':3605}", "{'match':{'clockText':'1:00:05'}}");
        table::row("counting down", "{'type':'match','clock':10,'clockRate':-1} | +1.5",
                   "{'match':{'clock':8.5,'clockText':'0:09'}}");
        table::row("stopped where it was",
                   "{'type':'match','clock':10} | +2 | {'type':'match','clockRate':0} | +5",
                   "{'match':{'clock':12}}");
        table::row("at the source's rate",
                   "{'type':'match','clock':10,'rate':2} | +2 | {'rate':0} | +5",
                   "{'match':{'clock':14}}");
        table::row("stale", "{'type':'match','clock':10} | +2 | close | +5",
                   "{'match':{'clock':12}}");
        table::row(
            "a first t",
            "{'type':'match','clock':10,'timers':[{'id':'r','remaining':9}]} | +2 | {'t':500} | +1",
            "{'match':{'clock':13,'timers':[{'remaining':6}]}}");
        table::row("jitter", "{'type':'match','t':5,'clock':10} | +2 | {'t':6.5} | +0.25",
                   "{'match':{'clock':12}}");
        table::row("after jitter", "{'type':'match','t':5,'clock':10} | +2 | {'t':6.5} | +1",
                   "{'match':{'clock':12.5}}");
        table::row(
            "a new match",
            "{'type':'match','phase':'over','winner':'a','teams':[{'id':'a','score':3}]}{'type':'"
            "event','kind':'x'}{'type':'match','phase':'lobby','teams':[{'id':'a','score':0}]}",
            "{'match':{'winner':null},'events':[],'series':[{'values':[0]}]}");
        table::row("a field that does not fit", "{'type':'match','phase':'warmup','clock':5}",
                   "{'match':{'phase':null,'clock':5}}");
    }

    void match() { table::checkSource(); }

    void anotherMeaning_data()
    {
        table::begin();
        table::row("an event's source",
                   "{'name':'N'}{'type':'event','kind':'hit','source':'spider'}{'dead':true}",
                   "[{'id':'game','actors':[{'dead':true}]}]");
        table::row("a match of its own",
                   "{'name':'N'}{'type':'match','source':'ranked','t':99,'teams':2}{'dead':true}",
                   "[{'id':'game','time':0,'match':null,'actors':[{'dead':true}]}]");
        table::row("a match's source sticks",
                   "{'type':'match','source':'arena','phase':'live'}{'name':'N'}",
                   "[{'id':'arena','actors':[{'name':'N'}]}]");
        table::row(
            "an actor's fields", "{'name':'N','team':{'a':1},'npc':'yes','portrait':7,'slots':3}",
            "[{'actors':[{'name':'N','team':null,'npc':false,'portrait':null,'slots':[]}]}]");
    }

    void anotherMeaning() { table::checkView(); }

    void warnings_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a slot") << QByteArray(
            "{'slots':[{'item':'sword'}]}{'slots':[{'item':'bow'}]}")
                                << uR"(slots[0].id: is required, so "slots" is ignored)"_s;
        QTest::newRow("too many")
            << "{'slots':[" + numbered(129, "{'id':@}") + "]}"
            << uR"(slots: 129 items are over the limit of 128, so "slots" is ignored)"_s;
        QTest::newRow("a time style")
            << QByteArray("{'type':'hello','effectUi':[{'tag':'A','timeStyle':2}]}")
            << uR"(effectUi[0].timeStyle: expected one of "units", "clock", "tenths", got 2, so "effectUi[0].timeStyle" is ignored)"_s;
        QTest::newRow("no kind")
            << QByteArray("{'type':'event','name':'boom'}")
            << uR"(kind: an event needs a text as its "kind", so the message is ignored)"_s;
        QTest::newRow("a change of type")
            << QByteArray("{'attributes':{'A':1}}{'attributes':{'A':'x'}}{'attributes':{'A':2}}")
            << uR"(attributes: "A" was a number, and is now a text)"_s;
        QTest::newRow("of the match's") << QByteArray(
            "{'type':'match','attributes':{'A':'x'}}{'type':'match','attributes':{'A':1}}")
                                        << uR"(attributes: "A" was a text, and is now a number)"_s;
        QTest::newRow("no change")
            << QByteArray("{'attributes':{'A':1}}{'attributes':{'A':'2'}}{'attributes':{'A':false}}"
                          "{'attributes':{'A':'x'}}{'actor':'b','attributes':{'A':1}}")
            << QString();
    }

    void warnings()
    {
        QFETCH(QByteArray, script);
        hud::State state;
        hud::Warnings warnings;
        QString source = u"game"_s;
        QStringList said;
        for (const QByteArray &line : json(script).replace("}{", "}\n{").split('\n')) {
            hud::Entry entry = hud::readPushed({line, 1, {}, false}, source);
            hud::vetEntry(state, entry);
            QVERIFY(entry.message());
            hud::applyEntry(state, entry);
            for (const hud::Warning &warning : warnings.see(entry, state))
                said << warning.why.text();
        }
        QTEST(said.join(u'\n'), "expected");
    }
};

const bool isMatchRulesTestKnown = TestCase::add<MatchRulesTest>();

#include "matchrulestest.moc"

#include "watch.h"

using table::row;

class MatchModelTest : public TestCase
{
    Q_OBJECT

    static QByteArray opening()
    {
        return "{'type':'match','phase':'live','clock':62,'attributes':{'Map':'Keep','Round':2},"
               " 'teams':[{'id':'l','score':3,'color':'#102030'},{'id':'r','name':'Right'}],"
               " 'timers':[{'id':'boss','remaining':30,'duration':120}]}"
               "{'team':'l','attributes':{'State':'idle'},"
               " 'slots':[{'id':'q','name':'Bolt','level':2},"
               "          {'id':'w','kind':'item','charges':3,'remaining':5,'duration':20}]}";
    }

private Q_SLOTS:
    void roles()
    {
        Rig rig(opening() + "{'type':'event','kind':'damage','by':'spider','amount':6}");
        MatchModel *match = rig.hudModel.match();
        QVERIFY(match->exists());
        QCOMPARE(match->phase(), u"live"_s);
        QCOMPARE(match->clockText(), u"1:02"_s);
        QCOMPARE(match->attributes(), QVariantMap({{u"Map"_s, u"Keep"_s}, {u"Round"_s, 2.0}}));
        QCOMPARE(column(match->teams(), "name"), u"l,Right"_s);
        QCOMPARE(column(match->teams(), "score"), u"3,null"_s);
        QCOMPARE(column(match->teams(), "paint"), u"#ff102030,accent"_s);
        QCOMPARE(column(match->timers(), "fill"), u"0.25"_s);
        QCOMPARE(column(match->timers(), "timeText"), u"30 s"_s);
        QCOMPARE(column(match->events(), "by"), u"spider"_s);

        const SlotListModel *list = rig.actor()->slotList();
        QCOMPARE(column(list, "name"), u"Bolt,w"_s);
        QCOMPARE(column(list, "kind"), u"ability,item"_s);
        QCOMPARE(column(list, "charges"), u"null,3"_s);
        QCOMPARE(column(list, "ready"), u"true,false"_s);
        QCOMPARE(column(list, "fill"), u"-1,0.25"_s);
        QCOMPARE(column(list, "timeText"), u",5 s"_s);
        QCOMPARE(rig.actor()->team(), u"l"_s);
        QCOMPARE(rig.actor()->texts(), QVariantMap({{u"State"_s, u"idle"_s}}));
    }

    void onlyWhatChangedNotifies_data()
    {
        table::begin();
        row("nothing", "{'type':'match','phase':'live'}", "|||");
        row("the end", "{'type':'match','phase':'over','winner':'l'}", "phase winner|||");
        row("the clock", "{'type':'match','clock':5}", "clockText|||");
        row("a score",
            "{'type':'match','teams':[{'id':'l','score':4,'color':'#102030'},"
            "{'id':'r','name':'Right'}]}",
            "|change 0 score||");
        row("an event", "{'type':'event','kind':'objective'}", "||insert 0|");
        row("a slot", "{'slots':[{'id':'q','name':'Bolt','level':2,'usable':false}]}",
            "|||remove 1; change 0 usable ready");
    }
    void onlyWhatChangedNotifies()
    {
        QFETCH(QByteArray, messages);
        Rig rig(opening());
        SignalWatch match(rig.hudModel.match());
        ListWatch teams(rig.hudModel.match()->teams());
        ListWatch events(rig.hudModel.match()->events());
        ListWatch slotList(rig.actor()->slotList());

        rig.stream.push(messages);
        QTEST(QStringList({match.take(), teams.take(), events.take(), slotList.take()}).join(u'|'),
              "expected");
    }

    void anActorNotifiesOfItsTeamAndTexts()
    {
        Rig rig(opening());
        SignalWatch watch(rig.actor());
        rig.stream.push("{'team':'r','npc':true,'attributes':{'State':'running'}}");
        QCOMPARE(watch.take(), u"npc refreshed team texts"_s);
    }

    void aGameWithoutAMatchHasNone()
    {
        Rig rig("{'dead':false}");
        QVERIFY(!rig.hudModel.match()->exists());
        QCOMPARE(rig.hudModel.match()->teams()->count(), 0);
    }
};

const bool isMatchModelTestKnown = TestCase::add<MatchModelTest>();

#include "matchmodeltest.moc"

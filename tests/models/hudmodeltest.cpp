#include "watch.h"

#include <QElapsedTimer>
#include <QSignalSpy>

using table::row;

class HudModelTest : public TestCase
{
    Q_OBJECT

    static QByteArray party() { return "{'type':'roster','actors':['a','b','c','d']}"; }
    static QByteArray countdown()
    {
        return "{'type':'hello','t':0,'effectUi':[{'tag':'A'}]} "
               "{'effects':[{'tags':['A'],'duration':10}]}";
    }

private Q_SLOTS:
    void focus_data()
    {
        table::begin();
        row("the first", "{'actor':'b','name':'Bram'}", "a");
        row("the game's", "{'type':'roster','focus':'c'}", "c");
        row("a new order", "{'type':'roster','actors':['a','d','b','c']}", "a");
        row("it leaves", "{'type':'roster','actors':['b','c','d']}", "b");
        row("a second game", "{'source':'second','actor':'e'}", "a");
        row("nobody", "{'type':'reset'}", "");
    }
    void focus()
    {
        QFETCH(QByteArray, messages);
        Rig rig(party());

        const QSignalSpy changed(&rig.hudModel, &HudModel::focusedChanged);
        rig.stream.push(messages);
        const QString focus =
            rig.hudModel.focused() ? rig.hudModel.focused()->actorId() : QString();
        QTEST(focus, "expected");
        QCOMPARE(rig.hudModel.focused(), rig.actor(focus));
        QCOMPARE(changed.size(), focus == u'a' ? 0 : 1);
    }

    void theUsersChoiceIsPinned()
    {
        Rig rig(party());
        const ActorModel *chosen = rig.actor(u"c"_s);
        const QSignalSpy pinned(&rig.hudModel, &HudModel::pinnedChanged);
        rig.hudModel.follow(u"game"_s, u"c"_s);
        rig.stream.push("{'type':'roster','focus':'b'}");
        QCOMPARE(rig.hudModel.focused(), chosen);
        QVERIFY(rig.hudModel.isPinned());

        rig.stream.push("{'type':'roster','actors':['a','b']}");
        QCOMPARE(rig.hudModel.focused()->actorId(), u"b"_s);
        QVERIFY(!rig.hudModel.isPinned());
        rig.stream.push(party());
        QCOMPARE(rig.hudModel.focused()->actorId(), u"c"_s);

        rig.hudModel.followTheGame();
        QCOMPARE(rig.hudModel.focused()->actorId(), u"b"_s);
        QCOMPARE(pinned.size(), 4);
    }

    void neighboursWrapRound()
    {
        Rig rig;
        rig.hudModel.followNeighbour(1);
        QVERIFY(!rig.hudModel.focused());
        rig.stream.push(party());
        rig.hudModel.followNeighbour(-1);
        QCOMPARE(rig.hudModel.focused()->actorId(), u"d"_s);
        rig.hudModel.followNeighbour(2);
        QCOMPARE(rig.hudModel.focused()->actorId(), u"b"_s);
    }

    void twoModelsAreIndependent()
    {
        Rig rig(party());
        HudModel second{hud::Profile()};
        second.setStream(&rig.stream);
        second.follow(u"game"_s, u"d"_s);
        QCOMPARE(rig.hudModel.focused()->actorId(), u"a"_s);
        second.setStream(nullptr);
        QVERIFY(!second.focused());
        QVERIFY(rig.actor(u"d"_s));
    }

    void sourcesShowTheirState()
    {
        Rig rig("{'type':'hello','name':'My Game','heartbeat':1} {'actor':'a'}");
        KeyedListModel *sources = rig.hudModel.sources();
        ListWatch watch(sources);
        rig.stream.push("{'source':'second','actor':'b','rate':0}");
        QCOMPARE(column(sources, "name"), u"My Game,second"_s);
        QCOMPARE(column(sources, "status"), u"live,paused"_s);
        rig.stream.wait(4);
        QCOMPARE(watch.take(), u"insert 1; change 0 status statusText"_s);
        QCOMPARE(column(sources, "statusText"), u"stale, 4 s,paused"_s);
        QVERIFY(rig.actor(u"a"_s)->isStale());
        QCOMPARE(rig.hudModel.focused()->actorId(), u"b"_s);
        rig.hudModel.setIsReplay(true);
        QCOMPARE(column(sources, "status"), u"stale,replay"_s);
    }

    void ticks_data()
    {
        table::begin();
        row("a countdown", "{}", "ticks");
        row("paused", "{'rate':0}", "rests");
        row("paused while another game runs", "{'rate':0} {'source':'second'}", "rests");
        row("removed", "{'effects':[]}", "rests");
        row("endless", "{'effects':[{'tags':['A']}]}", "rests");
        row("a bare fraction", "{'effects':[{'tags':['A'],'fraction':0.5}]}", "rests");
        row("hidden", "{'effects':[{'tags':['X'],'duration':10}]}", "rests");
        row("inhibited", "{'effects':[{'tags':['A'],'duration':10,'inhibited':true}]}", "rests");
        row("past its end", "{'t':10}", "rests");
    }
    void ticks()
    {
        QFETCH(QByteArray, messages);
        Rig rig(countdown());
        QVERIFY(rig.hudModel.isTicking());
        rig.stream.push(messages);
        QTEST(rig.hudModel.isTicking() ? u"ticks"_s : u"rests"_s, "expected");
    }

    void staleCountdownsRest()
    {
        Rig rig(countdown());
        rig.stream.apply({{}, u"game"_s, 1, hud::Disconnection(), {}});
        QVERIFY(!rig.hudModel.isTicking());
    }

    void aTickComesAfterAQuarterOfASecond()
    {
        QElapsedTimer clock;
        clock.start();
        Rig rig(countdown());
        QCOMPARE(column(rig.actor()->effects(), "remaining"), u"10"_s);
        rig.stream.push("{'t':0.5}");
        QCOMPARE(column(rig.actor()->effects(), "remaining"), u"10"_s);
        QSignalSpy refreshed(&rig.hudModel, &HudModel::refreshed);
        QVERIFY(refreshed.wait());
        QVERIFY(clock.elapsed() >= 249);
        QCOMPARE(rig.hudModel.profile().countdownInterval.count(), 250'000);
        QCOMPARE(column(rig.actor()->effects(), "remaining"), u"9.5"_s);
        QVERIFY(rig.hudModel.isTicking());
    }
};

const bool isHudModelTestKnown = TestCase::add<HudModelTest>();

#include "hudmodeltest.moc"

#include "watch.h"

#include <QElapsedTimer>
#include <QSignalSpy>

using table::row;

class FaceTest : public TestCase
{
    Q_OBJECT

    static QByteArray party() { return "{'type':'roster','actors':['a','b','c','d']}"; }
    static QByteArray countdown()
    {
        return "{'type':'hello','t':0,'effectUi':[{'tag':'A'}]} "
               "{'effects':[{'tags':['A'],'duration':10}]}";
    }

private Q_SLOTS:
    /// The focus, the others, and how the others changed.
    void focus_data()
    {
        table::begin();
        row("the first", "{'actor':'b','name':'Bram'}", "a / b,c,d / ");
        row("the game's", "{'type':'roster','focus':'c'}", "c / a,b,d / remove 1; insert 0");
        row("a new order", "{'type':'roster','actors':['a','d','b','c']}", "a / d,b,c / move 2>0");
        row("it leaves", "{'type':'roster','actors':['b','c','d']}", "b / c,d / remove 0");
        row("a second game", "{'source':'second','actor':'e'}", "a / b,c,d,e / insert 3");
        row("nobody", "{'type':'reset'}", " /  / remove 0-2");
    }
    void focus()
    {
        QFETCH(QByteArray, messages);
        Stage stage(party());
        const ListWatch focusWatch(stage.face.focus());
        ListWatch watch(stage.face.others());
        const QSignalSpy changed(&stage.face, &Face::focusedChanged);
        stage.feed.push(messages);
        const QString focus = column(stage.face.focus(), "actor");
        QTEST(u"%1 / %2 / %3"_s.arg(focus, column(stage.face.others(), "actor"), watch.take()),
              "expected");
        QCOMPARE(stage.face.focused(), stage.actor(focus));
        QCOMPARE(changed.size(), focus == u'a' ? 0 : 1);
    }

    void theUsersChoiceIsPinned()
    {
        Stage stage(party());
        const ActorModel *chosen = stage.actor(u"c"_s);
        const QSignalSpy pinned(&stage.face, &Face::pinnedChanged);
        stage.face.follow(u"game"_s, u"c"_s);
        stage.feed.push("{'type':'roster','focus':'b'}");
        QCOMPARE(stage.face.focused(), chosen);
        QVERIFY(stage.face.isPinned());

        stage.feed.push("{'type':'roster','actors':['a','b']}");
        QCOMPARE(stage.face.focused()->actorId(), u"b"_s);
        QVERIFY(!stage.face.isPinned());
        stage.feed.push(party());
        QCOMPARE(stage.face.focused()->actorId(), u"c"_s);

        stage.face.followTheGame();
        QCOMPARE(stage.face.focused()->actorId(), u"b"_s);
        QCOMPARE(pinned.size(), 4);
    }

    void neighboursWrapRound()
    {
        Stage stage;
        stage.face.followNeighbour(1);
        QVERIFY(!stage.face.focused());
        stage.feed.push(party());
        stage.face.followNeighbour(-1);
        QCOMPARE(stage.face.focused()->actorId(), u"d"_s);
        stage.face.followNeighbour(2);
        QCOMPARE(stage.face.focused()->actorId(), u"b"_s);
    }

    void twoFacesAreIndependent()
    {
        Stage stage(party());
        Face second{hud::Profile()};
        second.setFeed(&stage.feed);
        second.follow(u"game"_s, u"d"_s);
        QCOMPARE(stage.face.focused()->actorId(), u"a"_s);
        second.setFeed(nullptr);
        QCOMPARE(second.others()->count(), 0);
        QCOMPARE(stage.face.others()->count(), 3);
    }

    void sourcesShowTheirState()
    {
        Stage stage("{'type':'hello','name':'My Game','heartbeat':1} {'actor':'a'}");
        KeyedListModel *sources = stage.face.sources();
        ListWatch watch(sources);
        stage.feed.push("{'source':'second','actor':'b','rate':0}");
        QCOMPARE(column(sources, "name"), u"My Game,second"_s);
        QCOMPARE(column(sources, "status"), u"live,paused"_s);
        stage.feed.wait(4);
        QCOMPARE(watch.take(), u"insert 1; change 0 status statusText"_s);
        QCOMPARE(column(sources, "statusText"), u"stale, 4 s,paused"_s);
        QVERIFY(stage.actor(u"a"_s)->isStale());
        QCOMPARE(stage.face.focused()->actorId(), u"b"_s);
        stage.face.setIsReplay(true);
        QCOMPARE(column(sources, "status"), u"stale,replay"_s);
    }

    void marksAreSignalled()
    {
        Stage stage;
        const QSignalSpy marked(&stage.face, &Face::marked);
        stage.feed.push("{'type':'mark','text':'Pull'}");
        QCOMPARE(marked.size(), 1);
        QCOMPARE(marked.first().first().toString(), u"Pull"_s);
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
        Stage stage(countdown());
        QVERIFY(stage.face.isTicking());
        stage.feed.push(messages);
        QTEST(stage.face.isTicking() ? u"ticks"_s : u"rests"_s, "expected");
    }

    void staleCountdownsRest()
    {
        Stage stage(countdown());
        stage.feed.apply({{}, u"game"_s, 1, hud::Disconnection(), {}});
        QVERIFY(!stage.face.isTicking());
    }

    void aTickComesAfterAQuarterOfASecond()
    {
        QElapsedTimer clock;
        clock.start();
        Stage stage(countdown());
        QCOMPARE(column(stage.actor()->effects(), "remaining"), u"10"_s);
        stage.feed.push("{'t':0.5}");
        QCOMPARE(column(stage.actor()->effects(), "remaining"), u"10"_s);
        QSignalSpy refreshed(&stage.face, &Face::refreshed);
        QVERIFY(refreshed.wait());
        QVERIFY(clock.elapsed() >= 249);
        QCOMPARE(stage.face.profile().countdownInterval.count(), 250'000);
        QCOMPARE(column(stage.actor()->effects(), "remaining"), u"9.5"_s);
        QVERIFY(stage.face.isTicking());
    }
};

const bool isFaceTestKnown = TestCase::add<FaceTest>();

#include "facetest.moc"

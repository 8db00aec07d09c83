#include "hud/viewer.h"
#include "output/copiedfeed.h"
#include "props.h"

#include <QSignalSpy>

class ViewerTest : public TestCase
{
    Q_OBJECT

    static QString focusOf(const hud::Viewer &viewer)
    {
        return viewer.view().focus.value_or(hud::ActorKey()).actor;
    }

private Q_SLOTS:
    void timeAloneFiresAnAlert_data()
    {
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<QByteArray>("message");
        QTest::newRow("an effect that the HUD does not show is about to end")
            << QByteArray("'when':'ending','match':'A','threshold':5")
            << QByteArray("{'effects':[{'tags':['A'],'remaining':5.05}]}");
        QTest::newRow("a source goes stale")
            << QByteArray("'when':'stale'") << QByteArray("{'type':'hello','heartbeat':0.02}");
    }
    void timeAloneFiresAnAlert()
    {
        QFETCH(QByteArray, rule);
        QFETCH(QByteArray, message);
        ScriptedFeed game;
        hud::Viewer viewer(props::profile("'alerts':[{" + rule + "}]"));
        viewer.setFeed(&game);
        const QSignalSpy alerted(&viewer, &hud::Viewer::alerted);
        game.push(message);
        QVERIFY(!viewer.isTicking());
        props::passTime(game, 1);
        QCOMPARE(alerted.size(), 0);

        QTRY_COMPARE(alerted.size(), 1);
        QCOMPARE(viewer.alerts().size(), 1);
    }

    void aSeekShowsAnAlertAndFiresNone()
    {
        ScriptedFeed game;
        game.push(props::health(10));
        hud::CopiedFeed replay;
        hud::Viewer viewer({});
        const QSignalSpy alerted(&viewer, &hud::Viewer::alerted);
        viewer.setFeed(&replay);
        replay.jump({game.state()});
        QCOMPARE(viewer.alerts().size(), 1);
        QCOMPARE(alerted.size(), 0);

        replay.jump({});
        QVERIFY(viewer.alerts().isEmpty());
        replay.advance({game.state()});
        QCOMPARE(alerted.size(), 1);
    }

    void itTicksOnlyWhileACountdownRuns()
    {
        ScriptedFeed game;
        game.push("{'effects':[{'tags':['Hudscope.Example.Burning'],'remaining':9}]}");
        hud::CopiedFeed replay;
        hud::Viewer viewer({});
        viewer.setFeed(&replay);
        replay.jump({game.state(), 0s, 1});
        QVERIFY(viewer.isTicking());
        replay.jump({game.state(), 0s, 0});
        QVERIFY(!viewer.isTicking());
        replay.jump({game.state(), 9s, 1});
        QVERIFY(!viewer.isTicking());
    }

    void aPaceSkipsStatesButNoEvents()
    {
        ScriptedFeed game;
        hud::Viewer viewer({});
        viewer.setPace(10ms);
        viewer.setFeed(&game);
        const QSignalSpy refreshed(&viewer, &hud::Viewer::refreshed);
        game.push("{'type':'mark','text':'one'}");
        game.push("{'type':'mark','text':'two'}");
        game.push("{'actor':'last','name':'Last'}");
        QTRY_COMPARE(focusOf(viewer), u"last"_s);
        QCOMPARE(refreshed.size(), 1);
        QCOMPARE(game.events().size(), 2);
        QCOMPARE(refreshed.first().first().value<QList<hud::Event>>(), game.events());
    }

    void aChoiceBeatsAPreferenceWhichBeatsTheGame()
    {
        ScriptedFeed game;
        game.push("{'type':'roster','actors':['a','b','c']} {'actor':'b','name':'Bram'}");
        hud::Viewer viewer({});
        viewer.setFeed(&game);
        QCOMPARE(focusOf(viewer), u"a"_s);
        viewer.prefer(u"bram"_s);
        QCOMPARE(focusOf(viewer), u"b"_s);
        QVERIFY(!viewer.isPinned());
        viewer.choose(hud::ActorKey{u"game"_s, u"c"_s});
        QCOMPARE(focusOf(viewer), u"c"_s);
        QVERIFY(viewer.isPinned());

        game.push("{'type':'roster','actors':['a','b']}");
        QCOMPARE(focusOf(viewer), u"b"_s);
        viewer.setFeed(nullptr);
        game.push("{'actor':'a','name':'Aria'}");
        QVERIFY(viewer.view().sources.isEmpty());
    }
};

const bool isViewerTestKnown = TestCase::add<ViewerTest>();

#include "viewertest.moc"

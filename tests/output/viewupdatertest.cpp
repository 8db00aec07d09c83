#include "hud/viewupdater.h"
#include "output/copiedstream.h"
#include "props.h"

#include <QSignalSpy>

class ViewUpdaterTest : public TestCase
{
    Q_OBJECT

    static QString focusOf(const hud::ViewUpdater &updater)
    {
        return updater.view().focus.value_or(hud::ActorKey()).actor;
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
        ScriptedStream game;
        hud::ViewUpdater updater(props::profile("'alerts':[{" + rule + "}]"));
        updater.setStream(&game);
        const QSignalSpy alerted(&updater, &hud::ViewUpdater::alerted);
        game.push(message);
        QVERIFY(!updater.isTicking());
        props::passTime(game, 1);
        QCOMPARE(alerted.size(), 0);

        QTRY_COMPARE(alerted.size(), 1);
        QCOMPARE(updater.alerts().size(), 1);
    }

    void aSeekShowsAnAlertAndFiresNone()
    {
        ScriptedStream game;
        game.push(props::health(10));
        hud::CopiedStream replay;
        hud::ViewUpdater updater({});
        const QSignalSpy alerted(&updater, &hud::ViewUpdater::alerted);
        updater.setStream(&replay);
        replay.jump({game.state()});
        QCOMPARE(updater.alerts().size(), 1);
        QCOMPARE(alerted.size(), 0);

        replay.jump({});
        QVERIFY(updater.alerts().isEmpty());
        replay.advance({game.state()});
        QCOMPARE(alerted.size(), 1);
    }

    void itTicksOnlyWhileACountdownRuns()
    {
        ScriptedStream game;
        game.push("{'effects':[{'tags':['Hudscope.Example.Burning'],'remaining':9}]}");
        hud::CopiedStream replay;
        hud::ViewUpdater updater({});
        updater.setStream(&replay);
        replay.jump({game.state(), 0s, 1});
        QVERIFY(updater.isTicking());
        replay.jump({game.state(), 0s, 0});
        QVERIFY(!updater.isTicking());
        replay.jump({game.state(), 9s, 1});
        QVERIFY(!updater.isTicking());
    }

    void aPaceSkipsStatesButNoEvents()
    {
        ScriptedStream game;
        hud::ViewUpdater updater({});
        updater.setPace(10ms);
        updater.setStream(&game);
        const QSignalSpy refreshed(&updater, &hud::ViewUpdater::refreshed);
        game.push("{'type':'mark','text':'one'}");
        game.push("{'type':'mark','text':'two'}");
        game.push("{'actor':'last','name':'Last'}");
        QTRY_COMPARE(focusOf(updater), u"last"_s);
        QCOMPARE(refreshed.size(), 1);
        QCOMPARE(game.events().size(), 2);
        QCOMPARE(refreshed.first().first().value<QList<hud::Event>>(), game.events());
    }

    void aChoiceBeatsAPreferenceWhichBeatsTheGame()
    {
        ScriptedStream game;
        game.push("{'type':'roster','actors':['a','b','c']} {'actor':'b','name':'Bram'}");
        hud::ViewUpdater updater({});
        updater.setStream(&game);
        QCOMPARE(focusOf(updater), u"a"_s);
        updater.prefer(u"bram"_s);
        QCOMPARE(focusOf(updater), u"b"_s);
        QVERIFY(!updater.isPinned());
        updater.choose(hud::ActorKey{u"game"_s, u"c"_s});
        QCOMPARE(focusOf(updater), u"c"_s);
        QVERIFY(updater.isPinned());

        game.push("{'type':'roster','actors':['a','b']}");
        QCOMPARE(focusOf(updater), u"b"_s);
        updater.setStream(nullptr);
        game.push("{'actor':'a','name':'Aria'}");
        QVERIFY(updater.view().sources.isEmpty());
    }
};

const bool isViewUpdaterTestKnown = TestCase::add<ViewUpdaterTest>();

#include "viewupdatertest.moc"

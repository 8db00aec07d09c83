#include "output/output.h"
#include "output/outputs.h"
#include "props.h"

class AirChoiceTest : public TestCase
{
    Q_OBJECT

    /// Each word is a source, in order of arrival. After its name, "-" is stale and "?" has no
    /// character.
    static void start(ScriptedStream &games, const QByteArray &sources)
    {
        for (const QByteArray &word : sources.split(' ')) {
            if (word.isEmpty())
                continue;
            const QByteArray id = QByteArray(word).replace("-", "").replace("?", "");
            games.push("{'type':'hello','source':'" + id
                       + "','heartbeat':" + (word.contains('-') ? "1}" : "100}"));
            if (!word.contains('?'))
                games.push(props::health(50));
        }
        games.wait(10);
    }

private Q_SLOTS:
    void rule_data()
    {
        QTest::addColumn<QString>("sources");
        QTest::addColumn<QString>("pinned");
        QTest::addColumn<QString>("followed");
        QTest::addColumn<QString>("onAir");
        QTest::newRow("nothing") << ""
                                 << ""
                                 << ""
                                 << "";
        QTest::newRow("the first to appear") << "a b"
                                             << ""
                                             << ""
                                             << "a";
        QTest::newRow("the one that it has followed") << "a b"
                                                      << ""
                                                      << "b"
                                                      << "b";
        QTest::newRow("even between two matches") << "a b?"
                                                  << ""
                                                  << "b"
                                                  << "b";
        QTest::newRow("the next once that is stale") << "a- b"
                                                     << ""
                                                     << "a"
                                                     << "b";
        QTest::newRow("or gone") << "b"
                                 << ""
                                 << "a"
                                 << "b";
        QTest::newRow("a stale one stays for want of another") << "a- b-"
                                                               << ""
                                                               << "b"
                                                               << "b";
        QTest::newRow("one that was never seen live") << "a-"
                                                      << ""
                                                      << ""
                                                      << "a";
        QTest::newRow("none without a character") << "a- b?"
                                                  << ""
                                                  << "a"
                                                  << "a";
        QTest::newRow("the pinned one") << "a b-"
                                        << "b"
                                        << "a"
                                        << "b";
        QTest::newRow("and no other while it is away") << "a"
                                                       << "b"
                                                       << "a"
                                                       << "b";
        QTest::newRow("never the demo by itself") << "demo"
                                                  << ""
                                                  << ""
                                                  << "";
        QTest::newRow("not even instead of a stale game") << "demo a-"
                                                          << ""
                                                          << "a"
                                                          << "a";
        QTest::newRow("the demo when it is sent") << "a demo"
                                                  << "demo"
                                                  << "a"
                                                  << "demo";
        QTest::newRow("and no longer than that") << "demo"
                                                 << ""
                                                 << "demo"
                                                 << "";
    }
    void rule()
    {
        QFETCH(QString, sources);
        QFETCH(QString, pinned);
        QFETCH(QString, followed);
        ScriptedStream games;
        start(games, sources.toUtf8());
        QTEST(hud::sourceOnAir(games.state(), games.now(), {pinned}, followed), "onAir");
    }

    void aMatchWithoutCharactersGoesOnAirIfNothingElseDoes()
    {
        ScriptedStream games;
        hud::Outputs outputs(games, props::library());
        games.push("{'type':'match','source':'board','clock':1}");
        QCOMPARE(hud::Output(outputs, {}).frame().view.sources.value(0).id, u"board"_s);
    }

    void withoutAWindowTheDemoStandsInUntilAGameComes()
    {
        ScriptedStream games;
        hud::Outputs outputs(games, {});
        outputs.setChoice({.isDemoAStandIn = true});
        QCOMPARE(outputs.sourceOnAir(), QString());
        start(games, "demo");
        QCOMPARE(outputs.sourceOnAir(), u"demo"_s);
        start(games, "a");
        QCOMPARE(outputs.sourceOnAir(), u"a"_s);
    }

    void silenceAloneHandsOverForGood()
    {
        ScriptedStream games;
        hud::Outputs outputs(games, {});
        start(games, "a b");
        games.push("{'type':'hello','source':'a','heartbeat':0.01}");
        QCOMPARE(outputs.sourceOnAir(), u"a"_s);
        props::passTime(games, 1);
        QTRY_COMPARE(outputs.sourceOnAir(), u"b"_s);

        games.push("{'type':'ping','source':'a'}");
        QCOMPARE(outputs.sourceOnAir(), u"b"_s);
    }
};

const bool isAirChoiceTestKnown = TestCase::add<AirChoiceTest>();

#include "airchoicetest.moc"

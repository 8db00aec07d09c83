#include "output/onairstream.h"
#include "props.h"

#include <QSignalSpy>

class OnAirStreamTest : public TestCase
{
    Q_OBJECT

    static hud::Library delayedBy(int seconds)
    {
        return props::library(
            {{u"Default"_s, "'overlay':{'delay':" + QByteArray::number(seconds) + '}'}});
    }

    /// The health of each source's first actor, as "source health".
    static QString picture(const hud::StateStream &stream)
    {
        QStringList parts;
        for (const hud::SourceView &source : buildView(stream.state(), {}, stream.now()).sources) {
            const auto health = source.actors.value(0).health.value_or(hud::Health());
            parts.append(source.id + u' ' + QString::number(health.value.value_or(0)));
        }
        return parts.join(u", "_s);
    }

    static QStringList marksIn(const QSignalSpy &advanced)
    {
        QStringList marks;
        for (const QVariantList &arguments : advanced) {
            for (const hud::Event &event : arguments.first().value<QList<hud::Event>>()) {
                if (const auto *mark = std::get_if<hud::MarkEvent>(&event.what))
                    marks.append(mark->text);
            }
        }
        return marks;
    }

private Q_SLOTS:
    void itCarriesOneSourceAndItsEvents()
    {
        ScriptedStream games;
        hud::Outputs outputs(games, {});
        hud::OnAirStream air(outputs, {});
        hud::OnAirStream ownSource(outputs, u"b"_s);
        const QSignalSpy advanced(&air, &hud::StateStream::advanced);
        const QSignalSpy jumped(&air, &hud::StateStream::jumped);
        games.push(props::health(1, "'source':'a'") + "{'type':'mark','text':'of a'}");
        games.push(props::health(2, "'source':'b'") + "{'type':'mark','text':'of b'}");
        QCOMPARE(picture(air), u"a 1"_s);
        QCOMPARE(picture(ownSource), u"b 2"_s);
        QCOMPARE(marksIn(advanced), QStringList{u"of a"_s});
        QCOMPARE(jumped.size(), 0);

        outputs.setChoice({u"b"_s});
        QCOMPARE(picture(air), u"b 2"_s);
        QCOMPARE(jumped.size(), 1);
    }

    void aDelayShowsThePast_data()
    {
        QTest::addColumn<double>("start");
        QTest::newRow("from the clock's first moment") << 0.0;
        QTest::newRow("from later on") << 100.0;
    }
    void aDelayShowsThePast()
    {
        QFETCH(double, start);
        ScriptedStream game;
        hud::Outputs outputs(game, delayedBy(5));
        hud::OnAirStream air(outputs, {});
        air.setDelay(5s);
        game.wait(start);
        QStringList seen;
        for (const int health : {90, 80, 70, 60, 50}) {
            game.push(props::health(health));
            game.wait(2);
            seen.append(picture(air));
        }
        QCOMPARE(seen, (QStringList{{}, {}, u"game 90"_s, u"game 80"_s, u"game 70"_s}));
        QCOMPARE(air.now(), game.now() - 5s);
    }

    void theLastMessageComesThroughWithNoOtherBehindIt()
    {
        ScriptedStream game;
        hud::Outputs outputs(game, delayedBy(1));
        hud::OnAirStream air(outputs, {});
        air.setDelay(50ms);
        game.wait(1);
        game.push(props::health(7));
        props::passTime(game, 1);
        QCOMPARE(picture(air), QString());
        QTRY_COMPARE(picture(air), u"game 7"_s);
    }

    void delayedEventsComeOnceAndInOrder()
    {
        ScriptedStream game;
        hud::Outputs outputs(game, delayedBy(5));
        hud::OnAirStream air(outputs, {});
        air.setDelay(5s);
        const QSignalSpy advanced(&air, &hud::StateStream::advanced);
        game.push(props::health(1));
        const QStringList marks{u"1"_s, u"2"_s, u"3"_s, u"4"_s};
        for (const QString &mark : marks) {
            game.wait(mark == u"2" ? 0.001 : 1);
            game.push("{'type':'mark','text':'" + mark.toUtf8() + "'}");
        }
        QCOMPARE(marksIn(advanced), QStringList());
        game.wait(10);
        game.wait(10);
        QCOMPARE(marksIn(advanced), marks);
    }

    void aShortDelayBesideALongOneNeverStepsBack()
    {
        ScriptedStream game;
        hud::Outputs outputs(game, delayedBy(180));
        hud::OnAirStream air(outputs, {});
        air.setDelay(20ms);
        game.wait(1);
        game.push(props::health(90));
        game.wait(1);
        game.push(props::health(80));
        props::passTime(game, 0.05);
        QTRY_COMPARE(picture(air), u"game 80"_s);
        game.push(props::health(70));
        QCOMPARE(picture(air), u"game 80"_s);
        game.wait(1);
        QCOMPARE(picture(air), u"game 70"_s);
    }

    void aLateViewerHasAPictureAtOnce()
    {
        ScriptedStream game;
        hud::Outputs outputs(game, delayedBy(30));
        for (int second = 0; second < 100; ++second) {
            game.push(props::health(second));
            game.wait(1);
        }
        hud::OnAirStream air(outputs, {});
        air.setDelay(30s);
        QCOMPARE(picture(air), u"game 70"_s);
    }

    void aNewDelayShowsNothingRatherThanThePresent()
    {
        ScriptedStream game;
        hud::Outputs outputs(game, {});
        hud::OnAirStream air(outputs, {});
        game.wait(100);
        game.push(props::health(1));
        outputs.setLibrary(delayedBy(30));
        air.setDelay(30s);
        QCOMPARE(picture(air), QString());
        game.wait(30);
        QCOMPARE(picture(air), u"game 1"_s);
    }

    void memoryIsBounded_data()
    {
        QTest::addColumn<int>("delay");
        QTest::addColumn<int>("mostTakes");
        QTest::newRow("no delay") << 0 << 1;
        QTest::newRow("a second") << 1 << 22;
        QTest::newRow("the longest") << 300 << 1803;
    }
    void memoryIsBounded()
    {
        QFETCH(int, delay);
        QFETCH(int, mostTakes);
        ScriptedStream game;
        const hud::Outputs outputs(game, delayedBy(delay));
        for (int i = 0; i < 8000; ++i) {
            props::passTime(game, 0.05);
            game.push(i % 2 ? "{'meters':[{'value':1}]}" : "{'meters':[{'value':0}]}");
            QCOMPARE_LE(int(outputs.past().size()), mostTakes);
        }
        QVERIFY(outputs.past().front().at <= game.now() - std::chrono::seconds(delay));
        for (const hud::Outputs::PastState &take : outputs.past())
            QVERIFY(take.events.events().isEmpty());
    }

    void aHeavyPastIsKeptMoreThinly()
    {
        ScriptedStream game;
        const hud::Outputs outputs(game, delayedBy(300));
        // Each change leaves a copy of these attributes behind, which weighs 2 MiB.
        for (int i = 0; i < 256; ++i)
            game.push("{'attributes':{'" + QByteArray::number(i) + QByteArray(4000, 'a') + "':0}}");
        for (int i = 0; i < 2000; ++i) {
            props::passTime(game, 0.2);
            game.push("{'attributes':{'n':" + QByteArray::number(i) + "}}");
        }
        QCOMPARE_LE(int(outputs.past().size()), 130);
        QCOMPARE_GE(int(outputs.past().size()), 60);
        QVERIFY(outputs.past().front().at <= game.now() - std::chrono::seconds(300));
    }

    void aReplayIsOnAirOnlyWhileItIsSent()
    {
        ScriptedStream game;
        ScriptedStream replay;
        hud::Outputs outputs(game, delayedBy(5));
        hud::OnAirStream air(outputs, {});
        hud::OnAirStream ownSource(outputs, u"game"_s);
        connect(&outputs, &hud::Outputs::reconfigured, &air, [&] {
            air.setDelay(5s);
            ownSource.setDelay(5s);
        });
        game.push(props::health(1));
        game.wait(10);
        replay.push(props::health(2, "'source':'a'") + props::health(3, "'source':'b'"));
        outputs.setReplay(&replay);
        QCOMPARE(picture(air), u"game 1"_s);

        outputs.setChoice({.source = u"a"_s, .showsReplay = true});
        replay.push(props::health(4, "'source':'a'"));
        QCOMPARE(picture(air), u"a 4"_s);
        QCOMPARE(air.now(), replay.now());
        QCOMPARE(picture(ownSource), u"game 1"_s);

        // While the replay stands still.
        outputs.setChoice({.source = u"b"_s, .showsReplay = true});
        QCOMPARE(picture(air), u"b 3"_s);

        outputs.setReplay(nullptr);
        replay.push(props::health(5));
        QCOMPARE(picture(air), u"game 1"_s);
    }

    void theConsoleIsOnAirOnlyWhileItIsSent()
    {
        ScriptedStream game;
        hud::Outputs outputs(game, {});
        hud::OnAirStream air(outputs, {});
        props::cheat(game, hud::consoleActor());
        QCOMPARE(picture(game), u"console 0"_s);
        QCOMPARE(picture(air), QString());

        game.push(props::health(1));
        props::cheat(game, {u"game"_s, u"player"_s});
        for (const bool isSent : {false, true, false}) {
            outputs.setChoice({.showsConsole = isSent});
            air.setDelay({});
            const hud::View view = buildView(air.state(), {}, air.now());
            QCOMPARE(view.actor(*view.focus)->effects.entries.size(), isSent ? 1 : 0);
        }
    }
};

const bool isOnAirStreamTestKnown = TestCase::add<OnAirStreamTest>();

#include "onairstreamtest.moc"

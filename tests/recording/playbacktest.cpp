#include "analysis/playback.h"
#include "journals.h"

#include <QSignalSpy>

namespace {

/// A playback on a clock that moves only when told to.
struct Player
{
    explicit Player(std::shared_ptr<hud::Timeline> timeline, bool isLive = false)
        : playback(
            std::move(timeline), [this] { return clock; }, isLive)
    {
        QObject::connect(&playback, &hud::StateStream::advanced, &playback,
                         [this](const QList<hud::Event> &events) {
                             for (const hud::Event &event : events) {
                                 if (const auto *mark = std::get_if<hud::MarkEvent>(&event.what))
                                     marks += mark->text;
                             }
                         });
    }

    void wait(hud::Moment duration)
    {
        clock += duration;
        playback.advance();
    }

    hud::Moment clock{};
    hud::Playback playback;
    QString marks; ///< Those that were fired, in order.
};

QByteArray markLine(double at, const QByteArray &text)
{
    return filled("{'at':?,'type':'mark','text':'?'}\n", {digits(at), text});
}

/// The marks 0 to 9, each at its own second.
std::shared_ptr<hud::Timeline> tenMarks()
{
    QByteArray text;
    for (int i = 0; i < 10; ++i)
        text += markLine(i, digits(i));
    return indexed(journalOf(text));
}

} // namespace

class PlaybackTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void opensPausedOnTheFirstMomentWithoutAnIndex()
    {
        Player player(std::make_shared<hud::Timeline>(
            journalOf(markLine(50, "a") + markLine(50, "b") + markLine(51, "c"))));
        player.wait(5s);
        QCOMPARE(player.playback.now(), 50'000'000us);
        QCOMPARE(player.playback.row(), 1);
        QCOMPARE(player.playback.speed(), 0.0);

        player.playback.play();
        player.wait(1s);
        QCOMPARE(player.marks, u"c"_s);
    }

    void firstPictureOfAFileWithoutTimesIsBounded()
    {
        Player player(indexed(journalOf(QByteArray("{}\n").repeated(6000))));
        QVERIFY(player.playback.isCatchingUp());
        QVERIFY(player.playback.row() < 5999);
        player.playback.seek({});
        QCOMPARE(player.playback.row(), 5999);
    }

    void playsAtItsRate_data()
    {
        QTest::addColumn<double>("rate");
        QTest::addColumn<int>("milliseconds");
        QTest::newRow("normal") << 1.0 << 3200;
        QTest::newRow("double") << 2.0 << 1600;
        QTest::newRow("below the slowest") << 0.001 << 32000;
        QTest::newRow("above the fastest") << 500.0 << 100;
    }

    void playsAtItsRate()
    {
        QFETCH(double, rate);
        QFETCH(int, milliseconds);
        Player player(tenMarks());
        player.playback.setRate(rate);
        player.playback.play();
        for (int i = 0; i < 4; ++i)
            player.wait(milliseconds * 250us);
        QCOMPARE(player.playback.now(), 3'200'000us);
        QCOMPARE(player.marks, u"123"_s);
    }

    void changingTheRateKeepsThePlace()
    {
        Player player(tenMarks());
        player.playback.play();
        player.wait(2s);
        player.playback.setRate(4);
        QCOMPARE(player.playback.now(), 2'000'000us);
        player.wait(1s);
        QCOMPARE(player.playback.now(), 6'000'000us);
    }

    void pauseAppliesWhatIsDueAndHolds()
    {
        Player player(tenMarks());
        player.playback.play();
        player.clock += 2500ms;
        player.playback.pause();
        player.wait(5s);
        QCOMPARE(player.playback.now(), 2'500'000us);
        QCOMPARE(player.marks, u"12"_s);
    }

    void stopsAtTheEndAndPlaysAgainFromTheStart()
    {
        Player player(tenMarks());
        player.playback.play();
        player.wait(60s);
        QVERIFY(!player.playback.isPlaying());
        QCOMPARE(player.playback.now(), 9'000'000us);
        QCOMPARE(player.marks, u"123456789"_s);

        player.playback.play();
        player.wait(1s);
        QCOMPARE(player.playback.row(), 1);
    }

    void seekWhilePlayingPlaysOnAndFiresNothingOld()
    {
        Player player(tenMarks());
        player.playback.play();
        const QSignalSpy jumped(&player.playback, &hud::StateStream::jumped);
        player.playback.seek(6s);
        QCOMPARE(jumped.size(), 1);
        player.wait(1s);
        QCOMPARE(player.marks, u"7"_s);
    }

    void seeksAndStepsStayInTheFile()
    {
        Player player(tenMarks());
        player.playback.seek(1h);
        player.playback.step(1);
        QCOMPARE(player.playback.now(), 9'000'000us);
        player.playback.seek(-1h);
        player.playback.step(-1);
        QCOMPARE(player.playback.row(), 0);
        player.playback.seekRow(500);
        QCOMPARE(player.playback.row(), 9);
        QCOMPARE(player.marks, QString());
    }

    void loopsARange()
    {
        Player player(tenMarks());
        player.playback.setLoop(hud::Gap{2500ms, 4500ms});
        player.playback.play();
        for (int i = 0; i < 5; ++i)
            player.wait(1s);
        QCOMPARE(player.marks, u"34343"_s);
        player.playback.setLoop({});
        player.wait(2s);
        QCOMPARE(player.marks, u"3434345"_s);
    }

    void loopsUpToTheEnd()
    {
        Player player(tenMarks());
        player.playback.setLoop(hud::Gap{7500ms, 9s});
        player.playback.play();
        player.wait(2s);
        player.wait(1s);
        QVERIFY(player.playback.isPlaying());
        QCOMPARE(player.marks, u"898"_s);
    }

    void skipsGapsThatHoldOnlyHeartbeats()
    {
        const auto timeline = indexed(journalOf(markLine(0, "a") + "{'at':50,'type':'ping'}\n"
                                                + markLine(100, "b") + markLine(102, "c")));
        QVERIFY(timeline->landmarks().gaps == (QList<hud::Gap>{{0s, 100s}}));
        Player player(timeline);
        player.playback.play();
        player.wait(1s);
        QCOMPARE(player.playback.now(), 1'000'000us);

        player.playback.setSkipsGaps(true);
        player.wait(0s);
        QCOMPARE(player.playback.now(), 99'500'000us);
        player.wait(1s);
        QCOMPARE(player.playback.now(), 100'500'000us);
        QCOMPARE(player.marks, u"b"_s);
    }

    void followsALiveJournalAndCatchesUpAfterARewind()
    {
        const auto log =
            std::make_shared<hud::SegmentedLog>(hud::ScratchFolder::forWork(), u".jsonl"_s);
        const auto timeline = std::make_shared<hud::Timeline>(log);
        Player player(timeline, true);
        hud::Indexer indexer(timeline, {}, [&now = player.clock] { return now; });
        player.playback.follow();
        for (int i = 1; i <= 4; ++i) {
            log->append(json(markLine(i, digits(i))));
            player.wait(1s);
            indexer.indexAll();
        }
        QCOMPARE(player.marks, u"1234"_s);

        player.playback.seek(2s);
        QVERIFY(!player.playback.isPlaying());
        player.playback.setRate(4);
        player.playback.play();
        player.wait(250ms);
        QVERIFY(!player.playback.isFollowing());
        player.wait(1s);
        QVERIFY(player.playback.isFollowing());
        QCOMPARE(player.playback.now(), player.clock);
        QCOMPARE(player.marks, u"123434"_s);
    }

    void triedOutEffectsLieOverTheReplay()
    {
        Player player(tenMarks());
        const hud::ActorKey owner{u"game"_s, u"player"_s};
        player.playback.seek(3s);
        player.playback.tryOut(hud::LocalEffect{owner, u"A"_s, {}, 5, 1});
        player.playback.seek(4s);
        QCOMPARE(player.playback.state().local.effects.size(), 1);
        QCOMPARE(player.playback.state().local.effects.first().appliedAt, 3'000'000us);
        player.playback.tryOut(hud::ClearEffects{owner});
        QVERIFY(player.playback.state().local.effects.isEmpty());
    }

    void itsOwnTimerPlaysToTheEnd()
    {
        Player player(tenMarks());
        player.playback.play();
        player.clock += 1min;
        QTRY_VERIFY(!player.playback.isPlaying());
        QCOMPARE(player.playback.row(), 9);
    }
};

const bool isPlaybackTestKnown = TestCase::add<PlaybackTest>();

#include "playbacktest.moc"

#include "analysis/playbackscripts.h"
#include "journals.h"

/// Scripts over a file: along with its playback, and in its index.
class ReplayScriptsTest : public TestCase
{
    Q_OBJECT

    /// Counts the changes that it has seen, as the attribute `Seen`.
    static hud::ScriptFile tallyScript()
    {
        return {
            u"tally.lua"_s,
            "local n = 0 print('load', hud.now(), hud.session():count()) "
            "hud.timer():after(2.5, function() print('timer', hud.now()) end) "
            "hud.event():on('SessionAdded', function() hud.alert('hello') end) "
            "hud.event():on('AttributeChanged', function(a, s) n = n + 1 hud.derive(s, 'Seen', n) "
            "if not hud.expect(a:value() ~= 4, 'four') then hud.mark('there') end end)"};
    }

    /// `A` counts the seconds from 0 to 9.
    static std::shared_ptr<hud::Timeline> tallied(const QByteArray &moreLines = {})
    {
        QByteArray text;
        for (int i = 0; i < 10; ++i)
            text += filled("{'at':?,'attributes':{'A':?}}\n", {digits(i), digits(i)});
        auto timeline =
            std::make_shared<hud::Timeline>(journalOf(text + moreLines), QList{tallyScript()});
        hud::Indexer indexer(timeline, {});
        indexer.setKeyframeSpacing({1, 2});
        indexer.indexAll();
        return timeline;
    }

    struct Replay
    {
        explicit Replay(const std::shared_ptr<hud::Timeline> &timeline)
            : playback(
                timeline, [this] { return clock; }, false)
        {
            auto *scripts = new hud::PlaybackScripts(playback, timeline->journal());
            scripts->run(timeline->scripts());
            QObject::connect(scripts, &hud::ScriptHost::produced, &playback,
                             [this](const QList<hud::ScriptOutput> &outputs) {
                                 for (const hud::ScriptOutput &output : outputs)
                                     log += output.log() ? *output.log() + u';' : QString();
                             });
            QObject::connect(&playback, &hud::StateStream::advanced, &playback,
                             [this](const QList<hud::Event> &events) {
                                 for (const hud::Event &event : events)
                                     alerts += std::holds_alternative<hud::AlertEvent>(event.what);
                             });
        }

        void playFor(hud::Moment duration)
        {
            playback.play();
            clock += duration;
            playback.pause();
        }

        double seen() const
        {
            const hud::Actor actor = hud::withScripts(playback.state().sources.at(0).actors.at(0));
            const hud::Attribute *seen = actor.attributes.find(u"Seen"_s);
            return seen ? seen->value : -1;
        }

        hud::Moment clock{};
        hud::Playback playback;
        QString log;
        int alerts = 0;
    };

    static constexpr int Patience = 60000;

private Q_SLOTS:
    void theyRunOnTheReplayedClockAndRestartOnASeek()
    {
        Replay replay(tallied());
        replay.playFor(3s);
        QTRY_COMPARE_WITH_TIMEOUT(replay.seen(), 3, Patience);
        QCOMPARE(std::exchange(replay.log, {}), u"load 0 0;timer 2.5;"_s);
        QCOMPARE(replay.alerts, 1);

        replay.playback.seek(4s);
        QCOMPARE(replay.seen(), -1);
        replay.playFor(1s);
        replay.playFor(2s);
        QTRY_COMPARE_WITH_TIMEOUT(replay.seen(), 3, Patience);
        QCOMPARE(replay.log, u"load 4 1;timer 6.5;"_s);
        QCOMPARE(replay.alerts, 1);
    }

    void theIndexHoldsWhatTheyDoOverTheWholeFile()
    {
        const auto timeline = tallied();
        const hud::Landmarks landmarks = timeline->landmarks();
        QCOMPARE(landmarks.findings.size(), 1);
        QCOMPARE(landmarks.findings.first().text(), u"game/player: tally.lua:1: four"_s);
        QCOMPARE(landmarks.findings.first().place, hud::Place({4s, 4, 5}));
        QCOMPARE(landmarks.marks.size(), 1);
        QCOMPARE(landmarks.marks.first().place.at, hud::Moment(4s));
        const hud::Sample seen = timeline->withSeries([](const hud::SeriesStore &series) {
            return series.lastUpTo(attributeKey(u"Seen"_s), 7).value_or(hud::Sample());
        });
        QCOMPARE(seen.value, 7);
        QCOMPARE(seen.at, hud::Moment(7s));
    }

    void aRunningScriptReplacesWhatWasRecordedOfIt()
    {
        const QByteArray line =
            "{'type':'local','source':'game','actor':'player','script':'?',?}\n";
        const auto timeline =
            tallied(filled(line, {"tally.lua", "'action':'derive','attribute':'Old','value':1"})
                    + filled(line, {"tally.lua", "'action':'error','text':'replaced'"})
                    + filled(line, {"other.lua", "'action':'error','text':'kept'"}) + "{'at':20}");
        QCOMPARE(timeline->landmarks().findings.size(), 2);
        QCOMPARE(timeline->landmarks().findings.last().message, u"other.lua: kept"_s);
        hud::Reader reader = timeline->readerBefore(qint64(10));
        while (reader.step()) {
        }
        QVERIFY(reader.state().sources.at(0).actors.at(0).scripted.isEmpty());
    }
};

const bool isReplayScriptsTestKnown = TestCase::add<ReplayScriptsTest>();

#include "replayscriptstest.moc"

#include "analysis/playback.h"
#include "journals.h"
#include "randomgame.h"
#include "recording/inputfile.h"
#include "recording/rollinghistory.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace {

constexpr int Turns = 600;

/// Records the next turns, and opens the file.
JournalPointer recordTurns(RandomGame &game, int turns, const QTemporaryDir &folder)
{
    const QString path = folder.filePath(u"game.hud.jsonl"_s);
    {
        hud::Recorder recorder(path, game.liveState().state(), game.liveState().now());
        QObject::connect(&game.liveState(), &hud::LiveState::committed, &recorder,
                         &hud::Recorder::append);
        game.play(turns);
    }
    return hud::openInput(path).journal;
}

/// The view, with its own moments counted from `zero`.
hud::View viewSince(hud::Moment zero, const hud::State &state, hud::Moment now)
{
    hud::View view = hud::buildView(state, {}, now);
    view.at -= zero;
    if (view.nextAgeing)
        *view.nextAgeing -= zero;
    return view;
}

/// The first moment at which a journal that begins at `zero` looks different from the live game.
std::optional<hud::Moment> firstDifference(const JournalPointer &journal, const RandomGame &game,
                                           hud::Moment zero, hud::Moment end)
{
    hud::Reader reader(journal);
    for (hud::Moment at = zero; at <= end; at += 170ms) {
        while (reader.stepUntil(at - zero)) {
        }
        if (viewSince({}, reader.state(), at - zero) != viewSince(zero, game.stateAt(at), at))
            return at;
    }
    return {};
}

/// Which of the parts that only some messages bring were in the state at any step.
QStringList partsSeen(const RandomGame &game)
{
    QMap<QString, bool> seen;
    for (const RandomGame::Step &step : game.steps()) {
        for (const hud::Source &source : step.state.sources) {
            seen[u"hits"_s] |= !source.past.hits.isEmpty();
            seen[u"events"_s] |= !source.past.others.isEmpty();
            seen[u"series"_s] |= !source.past.series.isEmpty();
            seen[u"timers"_s] |= source.match && !source.match->timers.isEmpty();
            for (const hud::Actor &actor : source.actors) {
                seen[u"slots"_s] |= !actor.slots.isEmpty();
                seen[u"texts"_s] |= !actor.attributes.texts().isEmpty();
                seen[u"nested"_s] |= actor.attributes.find(u"Pips.1"_s) != nullptr;
            }
        }
    }
    return seen.keys(true);
}

QByteArray differsAt(qint64 place)
{
    return "differs at " + QByteArray::number(place);
}

} // namespace

class ReplayPropertyTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    /// HUDSCOPE_SEEDS asks for a longer search.
    void initTestCase_data()
    {
        QTest::addColumn<quint32>("seed");
        const int seeds = std::max(8, qEnvironmentVariableIntValue("HUDSCOPE_SEEDS"));
        for (int seed = 1; seed <= seeds; ++seed)
            QTest::addRow("seed %d", seed) << quint32(seed);
    }

    void liveEqualsReplay()
    {
        QFETCH_GLOBAL(quint32, seed);
        RandomGame game(seed);
        const QTemporaryDir folder;
        hud::Reader reader(recordTurns(game, Turns, folder));
        QVERIFY(std::holds_alternative<hud::RecordingHeader>(reader.step()->entry.what));

        QSet<size_t> kinds;
        QSet<size_t> bodies;
        for (const RandomGame::Step &live : game.steps()) {
            const std::optional<hud::Row> row = reader.step();
            QVERIFY(row);
            QCOMPARE(row->entry.at, live.at);
            QVERIFY2(reader.state() == live.state, row->entry.json);
            const hud::Refusal *refusal = row->entry.refusal();
            QVERIFY2(!refusal || refusal->cause == hud::Refusal::Recorded, row->entry.json);
            kinds << row->entry.what.index();
            if (const hud::Message *message = row->entry.message())
                bodies << message->body.index();
        }
        QVERIFY(!reader.nextAt());
        // A stream that left something out would prove less than it seems to.
        QCOMPARE(kinds.size(), 4);
        QCOMPARE(size_t(bodies.size()), std::variant_size_v<decltype(hud::Message::body)>);
        QCOMPARE(partsSeen(game).join(u' '), u"events hits nested series slots texts timers"_s);
    }

    void recordingBegunMidStreamLooksLikeLive()
    {
        QFETCH_GLOBAL(quint32, seed);
        RandomGame game(seed);
        game.play(Turns / 2);
        const hud::Moment zero = game.liveState().now();
        const QTemporaryDir folder;
        const JournalPointer journal = recordTurns(game, Turns / 4, folder);
        const auto differs = firstDifference(journal, game, zero, game.liveState().now() + 5s);
        QVERIFY2(!differs, differsAt(differs.value_or(0us).count()));
    }

    void cutLooksLikeLive()
    {
        QFETCH_GLOBAL(quint32, seed);
        RandomGame game(seed);
        const QTemporaryDir folder;
        const JournalPointer journal = recordTurns(game, Turns, folder);
        // One cut begins on an entry, the other between two.
        for (const hud::Moment from : {game.steps().at(Turns / 2).at, game.liveState().now() / 3}) {
            const hud::Moment to = from + 15s;
            const JournalPointer cut = journalOfBytes(cutOf(journal, {.from = from, .to = to}));
            const auto differs = firstDifference(cut, game, from, to);
            QVERIFY2(!differs, differsAt(differs.value_or(0us).count()));
            QVERIFY(rowsOf(cut).last().entry.at <= to - from);
        }
    }

    void rolledHistoryEqualsLive()
    {
        QFETCH_GLOBAL(quint32, seed);
        RandomGame game(seed);
        hud::LiveState &liveState = game.liveState();
        hud::RollingHistory history(hud::ScratchFolder::forHistory(), {.length = 30s});
        connect(&liveState, &hud::LiveState::committed, &history,
                [&](const hud::Entry &entry) { history.append(entry, liveState.state()); });
        const auto clock = [&] { return liveState.now(); };
        const auto timeline = std::make_shared<hud::Timeline>(history.log());
        hud::Indexer indexer(timeline, {}, clock);
        indexer.setKeyframeSpacing({1, 2});
        hud::Playback playback(timeline, clock, true);

        QRandomGenerator random(seed);
        // In the long stretch, the history rolls on past all that the indexer has read.
        for (const int turns : {60, 60, 60, 60, 60, Turns, 60, 60}) {
            game.play(turns);
            history.flush();
            indexer.indexAll();
            const hud::Extent extent = timeline->extent();
            QCOMPARE(extent.endRow, game.steps().size());
            for (int i = 0; i < 10; ++i) {
                const qint64 row = random.bounded(extent.firstRow, extent.endRow);
                playback.seekRow(row);
                QVERIFY2(playback.state() == game.steps().at(row).state, differsAt(row));
                const hud::Moment moment = extent.begin + (extent.end - extent.begin) * i / 9;
                playback.seek(moment);
                QVERIFY2(playback.state() == game.stateAt(moment), differsAt(moment.count()));
            }
        }
        QVERIFY(timeline->extent().firstRow > 0);

        const hud::Moment from = liveState.now() - 20s;
        const JournalPointer saved = journalOfBytes(cutOf(history.log()->frozen(), {.from = from}));
        const auto differs = firstDifference(saved, game, from, liveState.now());
        QVERIFY2(!differs, differsAt(differs.value_or(0us).count()));
    }

    void seekEqualsLinearPlay()
    {
        QFETCH_GLOBAL(quint32, seed);
        RandomGame game(seed);
        const QTemporaryDir folder;
        const auto timeline = indexed(recordTurns(game, Turns, folder));
        const hud::Extent extent = timeline->extent();
        QVERIFY(timeline->keyframeRowBefore(extent.endRow) > extent.endRow / 2);
        hud::Playback playback(
            timeline, [] { return hud::Moment(); }, false);
        const QSignalSpy advanced(&playback, &hud::StateStream::advanced);
        // The recording's first row is its header.
        const auto isAfterRow = [&](qint64 row) {
            return playback.row() == row && playback.now() == game.steps().at(row - 1).at
                   && playback.state() == game.steps().at(row - 1).state;
        };

        QRandomGenerator random(seed);
        constexpr int Rounds = 60;
        for (int round = 0; round < Rounds; ++round) {
            const qint64 row = random.bounded(qint64(2), extent.endRow - 1);
            const hud::Moment ofRow = game.steps().at(row).at;
            for (const hud::Moment moment :
                 {hud::Moment(random.bounded(qint64(extent.end.count()))), ofRow - 1us, ofRow}) {
                playback.seek(moment);
                QCOMPARE(playback.now(), std::max(moment, 0us));
                QVERIFY2(playback.state() == game.stateAt(playback.now()),
                         differsAt(moment.count()));
            }
            playback.seekRow(row);
            QVERIFY2(isAfterRow(row), differsAt(row));
            playback.step(-1);
            QVERIFY2(isAfterRow(row - 1), differsAt(row - 1));
            QCOMPARE(advanced.size(), round);
            playback.step(1);
            QVERIFY2(isAfterRow(row), differsAt(row));
        }
        QCOMPARE(advanced.size(), Rounds);
    }

    /// A file that a game wrote leans on what came before for its times and its sources.
    void seekEqualsLinearPlayWithoutAt()
    {
        QFETCH_GLOBAL(quint32, seed);
        QRandomGenerator random(seed);
        QByteArray text;
        for (int i = 0; i < 300; ++i) {
            const QByteArray source = filled("'source':'s?',", {digits(random.bounded(3))});
            const QByteArray message =
                filled("{?'t':?,'effects':[{'tags':['A'],'remaining':?}]}",
                       {random.bounded(9) == 0 ? source : QByteArray(),
                        digits(i + random.bounded(3.0)), digits(random.bounded(5))});
            const QByteArrayList shapes{message, filled("[?,{'rate':2},?]", {message, message}),
                                        message.chopped(3),
                                        QByteArray(message).replace(",'", ",\n '")};
            text += shapes.at(random.bounded(4)) + '\n';
        }
        const JournalPointer journal = journalOf(text);
        hud::Playback playback(
            indexed(journal), [] { return hud::Moment(); }, false);
        hud::Reader linear(journal);
        while (const std::optional<hud::Row> row = linear.step()) {
            playback.seekRow(row->index);
            QCOMPARE(playback.now(), row->entry.at);
            QVERIFY2(playback.state() == linear.state(), differsAt(row->index));
        }
        QVERIFY(playback.now() > 10s);
    }
};

const bool isReplayPropertyTestKnown = TestCase::add<ReplayPropertyTest>();

#include "replaypropertytest.moc"

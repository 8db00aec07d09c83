#include "scenario.h"

#include "hud/weight.h"
#include "protocol/capacity.h"
#include "protocol/lines.h"

class WeightTest : public TestCase
{
    Q_OBJECT

    /// About 66 KiB for each actor, from little text: the source's 256 bars count for each.
    static QByteArray heavy(const QByteArray &source, qsizetype actors)
    {
        return "{'type':'hello','source':'" + source + "','bars':["
               + numbered(256, "{'attribute':'b@'}", 100) + "]}{'type':'roster','actors':["
               + numbered(actors, "@") + "]}";
    }

    static QByteArray refusals(Scenario &game, const QByteArray &text)
    {
        QByteArray all;
        for (const hud::Complaint &complaint : game.stream.tryPush(text))
            all += complaint.text().toUtf8();
        return all;
    }

    static void perform(hud::State &state, const hud::LocalAction &action)
    {
        hud::applyEntry(state, {{}, {}, 0, action, {}});
    }

private Q_SLOTS:
    void followsEveryMessage_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char *name, const QByteArray &text) {
            QTest::newRow(name) << text;
        };
        // The lists are the densest that there are, in weight for each byte.
        add("meters", "{'meters':[" + numbered(256, "{}") + "]}");
        add("segments", "{'meters':[{'segments':[" + numbered(64, "{}") + "]}]}");
        add("effects", "{'effects':[" + numbered(1024, "{'tags':[]}") + "]}");
        add("tags", "{'effects':[{'tags':[" + numbered(5000, "''") + "]}]}");
        add("conditions", "{'pet':{'conditions':[" + numbered(5000, "''") + "]}}");
        add("attributes", "{'attributes':{" + numbered(99, "'@':0") + ",'a':false}}");
        add("entries", "{'type':'hello','effectUi':[" + numbered(99, "{'tag':'@'}") + "]}");
        add("an entry again", "{'type':'hello','effectUi':[{'tag':'T','name':'longer'}]}");
        add("another actor", "{'actor':'other','name':'N','player':'P','group':'G'}");
        add("clearing", "{'name':false,'meters':false,'effects':false,'bars':false,"
                        "'attributes':false,'pet':false}");
        add("clearing a greeting", "{'type':'hello','effectUi':false,'bars':false}");
        add("a roster", "{'type':'roster','actors':['new'],'focus':'new'}");
        add("a snapshot", "{'type':'snapshot','state':{'actors':[{'actor':1,'meters':[{}]}]}}");
    }
    void followsEveryMessage()
    {
        QFETCH(QByteArray, text);
        Scenario game("{'type':'hello','effectUi':[{'tag':'t'}],'bars':[{'attribute':'A'}]} |"
                      "{'name':'N','meters':[{'value':1}],'effects':[{'tags':['t']}],"
                      "'attributes':{'A':1},'bars':[{'attribute':'B'}],'pet':{'name':'P'}}");
        const qint64 before = hud::weightOf(game.stream.state());
        game.play(text);
        const hud::Source source = game.stream.state().sources.first();
        QVERIFY(source.weight != before);
        QCOMPARE(source.weight, hud::weigh(source));
        QCOMPARE(source.effectUi.weight(), hud::weightOf(source.effectUi.entries()));
        for (const hud::Actor &actor : source.actors)
            QCOMPARE(actor.attributes.weight(), hud::weightOf(actor.attributes.list()));
        QVERIFY(source.weight - before <= text.size() * hud::MostWeightPerByte);
    }

    void aSourceIsRefusedExactlyAtItsLimit()
    {
        Scenario game(heavy("game", 970));
        const auto room = [&] {
            return hud::limits::SourceWeight - hud::weightOf(game.stream.state());
        };
        for (int actor = 0; actor < 970 && room() > 8000; ++actor)
            game.play("{'actor':" + QByteArray::number(actor) + ",'name':'" + QByteArray(3000, 'n')
                      + "'}");
        const QByteArray fitting((room() - hud::weightOf(u"x"_s)) / 2 + 1, 'g');
        const hud::State before = game.stream.state();
        QCOMPARE(refusals(game, "{'actor':0,'dead':true,'group':'x" + fitting + "'}"),
                 "this source's state would weigh 65537 KiB, over the limit of 65536 KiB; remove "
                 "actors or shorten lists and texts");
        QVERIFY(withoutRefusals(game.stream.state()) == withoutRefusals(before));
        game.play("{'actor':0,'group':'" + fitting + "'}");
        QCOMPARE(room(), 0);

        for (const char *growing :
             {"{'actor':'new'}", "{'type':'roster','focus':'0'}", "{'type':'hello','name':'n'}",
              "{'type':'snapshot','continues':true,'state':{'actors':[{'actor':'new'}]}}"})
            QVERIFY2(refusals(game, growing).contains("over the limit"), growing);
        game.play("{'actor':0,'dead':true} | {'type':'mark','text':'m'} | {'actor':0,'group':'g'} |"
                  "{'type':'hello','bars':false} | {'actor':'new'}");
    }

    void greedySourcesLeaveRoomForTheOthers()
    {
        Scenario game(heavy("a", 900) + heavy("b", 900));
        QVERIFY(refusals(game, heavy("c", 900)).contains("the other sources leave it"));
        for (int actor = 0;
             refusals(game, "{'actor':" + QByteArray::number(actor) + '}').isEmpty();)
            ++actor;
        for (int source = 0; source < 61; ++source)
            game.play(heavy(QByteArray::number(source), 13));
        QVERIFY(hud::weightOf(game.stream.state())
                > hud::limits::SharedWeight + 50 * hud::limits::AssuredWeight);
        QVERIFY(refusals(game, heavy("0", 20)).contains("the other sources leave it"));

        // Whatever order they come in, the snapshots of all that was accepted are accepted.
        hud::State reversed = game.stream.state();
        std::reverse(reversed.sources.begin(), reversed.sources.end());
        Scenario copy;
        for (const hud::Entry &entry : hud::snapshotEntries(reversed, {}))
            copy.stream.push(entry.json);
        QVERIFY(copy.stream.state() == reversed);

        game.play("{'type':'reset','source':'a'}" + heavy("0", 20));
    }

    void anActorTooBigForOneMessageIsSentInParts()
    {
        const QByteArray text(4000, 'x');
        Scenario game("{'type':'roster','actors':['first','player','last']} |"
                      "{'name':'N','pet':{'pulse':1},'bars':[{'attribute':'A'}]}");
        game.play("{'meters':[" + numbered(256, "{'name':'" + text + "'}") + "]}");
        game.play("{'effects':[" + numbered(900, "{'remaining':@,'tags':['" + text + "']}") + "]}");
        game.play(numbered(1100, "{'attributes':{'@" + text + "':@}}"));

        Scenario copy;
        for (const hud::Entry &entry :
             hud::snapshotEntries(game.stream.state(), {}, hud::limits::MessageBytes))
            copy.stream.push(entry.json);
        QVERIFY(copy.stream.state() == game.stream.state());
        // A recording has room for it, and so stays readable by releases that know no such parts.
        QVERIFY(!hud::recordingHead(game.stream.state(), {}).contains("extends"));
        QCOMPARE(refusals(copy, "{'type':'snapshot','continues':true,'extends':true,'state':"
                                "{'actors':[{'actor':'player','meters':[{'id':'more'}]}]}}"),
                 "state.actors: 257 meters are over the limit of 256");
    }

    void whatIsLocalIsBoundedToo()
    {
        hud::State state = Scenario("{'name':'N'}").stream.state();
        const hud::ActorKey owner{u"game"_s, u"player"_s};
        const QString text(1 << 20, u'x');
        const auto derive = [&](int script, std::optional<double> value) {
            perform(state, hud::ScriptAction{QString::number(script), owner,
                                             hud::ScriptAction::Derive{text, value}});
        };
        for (int i = 0; i < 20; ++i) {
            derive(i, 1);
            perform(state, hud::LocalEffect{owner, text, {}, -1, i});
        }
        QCOMPARE(state.local.effects.size(), 7);
        QCOMPARE(state.local.effects.last().stacks, 19);
        const auto layers = [&] { return state.sources.first().actors.first().scripted; };
        QCOMPARE(layers().size(), 7);
        derive(0, {});
        derive(19, 1);
        QCOMPARE(layers().last().script, u"19"_s);
    }

    void aQueueGivesUpMeterChangesFirst()
    {
        const hud::Meter big{QString(1 << 19, u'm'), {}, {}, {}};
        const auto pulse = [](int kind) { return hud::Event{{}, hud::PulseEvent{kind}}; };
        hud::EventQueue queue;
        queue.append(pulse(1));
        queue.append(QList<hud::Event>(100, {{}, hud::MeterEvent{hud::MeterEvent::Changed, big}}));
        queue.append(pulse(2));
        QCOMPARE(queue.events().size(), 4);
        QVERIFY(queue.events().first() == pulse(1));

        queue.append(QList<hud::Event>(100, {{}, hud::MarkEvent{big.id}}));
        queue.append(pulse(3));
        QCOMPARE(queue.weight(), hud::weightOf(queue.events()));
        QVERIFY(queue.weight() <= hud::EventQueue::MostWeight);
        QVERIFY(queue.take().last() == pulse(3));
        QCOMPARE(queue.weight(), 0);
    }

    void onlyWhatChangedCostsToKeep()
    {
        Scenario game("{'meters':[" + numbered(256, "{}") + "]} | {'actor':'other'}");
        const hud::State before = game.stream.state();
        const qint64 meters = hud::weightOf(before.sources.first().actors.first().meters);
        game.play("{'attributes':{'A':1}}");
        QVERIFY(hud::weightBeyond(game.stream.state(), before) < meters / 10);
        game.play("{'meters':[" + numbered(256, "{'id':@}", 100) + "]}");
        QVERIFY(hud::weightBeyond(game.stream.state(), before) > meters * 9 / 10);
    }
};

const bool isWeightTestKnown = TestCase::add<WeightTest>();

#include "weighttest.moc"

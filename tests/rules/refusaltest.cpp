#include "scenario.h"

using table::row;

class RefusalTest : public TestCase
{
    Q_OBJECT

    /// A row whose message has `limit` of something, and whose second has one more.
    static void limitRow(const char *name, qsizetype limit, const QByteArray &message,
                         const QByteArray &item, const QString &path)
    {
        const auto with = [&](qsizetype count) {
            return QByteArray(message).replace('*', numbered(count, item));
        };
        QTest::newRow(name) << with(limit) << with(limit + 1) << path;
    }

private Q_SLOTS:
    void paths_data()
    {
        table::begin();
        const auto refused = [](const char *message, const char *path) {
            row(message, message, path);
        };
        refused("[7]", "");
        refused("{'name':", "");
        refused("{'type':7}", "type");
        refused("{'source':[1]}", "source");
        refused("{'t':'soon'}", "t");
        refused("{'t':false}", "t");
        refused("{'rate':-1}", "rate");
        refused("{'seq':1.5}", "seq");
        refused("{'actor':1.5}", "actor");
        refused("{'actor':true}", "actor");
        refused("{'name':7}", "name");
        refused("{'dead':1}", "dead");
        refused("{'meters':{'res':'hp'}}", "meters");
        refused("{'meters':[7]}", "meters[0]");
        refused("{'meters':[{'value':'1%'}]}", "meters[0].value");
        refused("{'meters':[{'color':'red'}]}", "meters[0].color");
        refused("{'meters':[{'color':'#12345g'}]}", "meters[0].color");
        refused("{'meters':[{'color':{'r':256,'g':0,'b':0}}]}", "meters[0].color.r");
        refused("{'meters':[{'segments':[null,{'value':true}]}]}", "meters[0].segments[1].value");
        refused("{'meters':[{'id':1},{'id':'1'}]}", "meters[1].id");
        refused("{'attributes':[1]}", "attributes");
        refused("{'t':9,'name':'x','attributes':{'A':1},'dead':'two'}", "dead");
        refused("{'effects':[{}]}", "effects[0].tags");
        refused("{'effects':[{'tags':'A'}]}", "effects[0].tags");
        refused("{'effects':[{'tags':['A',1]}]}", "effects[0].tags[1]");
        refused("{'effects':[{'tags':[],'stacks':1.5}]}", "effects[0].stacks");
        refused("{'effects':[{'id':1,'tags':[]},{'id':1,'tags':[]}]}", "effects[1].id");
        refused("{'bars':[{'id':'a'}]}", "bars[0].attribute");
        refused("{'bars':[{'attribute':'A','max':true}]}", "bars[0].max");
        refused("{'bars':[{'attribute':'A'},{'id':'a','attribute':'B'}]}", "bars[1].id");
        refused("{'pet':true}", "pet");
        refused("{'pet':{'percent':'half'}}", "pet.percent");
        refused("{'pet':{'symbol':4294967296}}", "pet.symbol");
        refused("{'pet':{'conditions':'fire'}}", "pet.conditions");
        refused("{'type':'hello','protocol':2}", "protocol");
        refused("{'type':'hello','heartbeat':'2s'}", "heartbeat");
        refused("{'type':'hello','name':'x','effectUi':[{}]}", "effectUi[0].tag");
        refused("{'type':'roster','actors':['a','a']}", "actors[1]");
        refused("{'type':'mark','text':7}", "text");
        refused("{'type':'reset','t':'now'}", "t");
        refused("{'type':'snapshot'}", "state");
    }
    void paths()
    {
        QFETCH(QByteArray, script);
        Scenario game("{'name':'Aria','meters':[{'value':1}]} | +1");
        const hud::State before = game.stream.state();
        const QList<hud::Complaint> refusals = game.stream.tryPush(script);
        QCOMPARE(refusals.size(), 1);
        QTEST(refusals.first().path.toUtf8(), "expected");
        QVERIFY(!refusals.first().message.isEmpty());
        QVERIFY(withoutRefusals(game.stream.state()) == withoutRefusals(before));
    }

    void theOthersStillApply()
    {
        Scenario game;
        const auto refusals = game.stream.tryPush("[{'actor':'a'},{'source':'named','effects':[{'"
                                                  "tags':[],'stacks':'two'}]},{'actor':'b'}]");
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(refusals.first().text(),
                 u"effects[0].stacks: expected a whole number, got \"two\""_s);
        QCOMPARE(departure(game.view(), "{'sources':[{'id':'game','actors':[{'id':'a'}]},{'id':'"
                                        "named','actors':[{'id':'b'}]}]}"),
                 QString());
    }

    void limits_data()
    {
        QTest::addColumn<QByteArray>("atLimit");
        QTest::addColumn<QByteArray>("over");
        QTest::addColumn<QString>("path");
        limitRow("meters", 256, "{'meters':[*]}", "{}", u"meters"_s);
        limitRow("segments", 64, "{'meters':[{'segments':[*]}]}", "{}", u"meters[0].segments"_s);
        limitRow("effects", 1024, "{'effects':[*]}", "{'tags':['A']}", u"effects"_s);
        limitRow("attributes", 4096, "{'attributes':{*}}", "'a@':1", u"attributes"_s);
        limitRow("bars", 256, "{'bars':[*]}", "{'attribute':'a@'}", u"bars"_s);
        limitRow("a roster", 2048, "{'type':'roster','actors':[*]}", "@", u"actors"_s);
        limitRow("entries", 20000, "{'type':'hello','effectUi':[*]}", "{'tag':'a@'}",
                 u"effectUi"_s);

        const auto pair = [](const char *name, const QByteArray &atLimit, const QByteArray &over,
                             const QString &path) {
            QTest::newRow(name) << atLimit << over << path;
        };
        pair("actors, in all", '[' + numbered(2048, "{'actor':@}") + ",{'actor':0}]",
             "{'actor':'more'}", u"actor"_s);
        pair("attributes, in all",
             "{'attributes':{" + numbered(4096, "'a@':1")
                 + "}} {'attributes':{'A0':2,'a1':false,'b':1}}",
             "{'attributes':{'more':1}}", u"attributes"_s);
        pair("entries, in all",
             "{'type':'hello','effectUi':[" + numbered(20000, "{'tag':'a@'}")
                 + "]} {'type':'hello','effectUi':[{'tag':'A0'}]}",
             "{'type':'hello','effectUi':[{'tag':'more'}]}", u"effectUi"_s);
        const auto named = [](const QByteArray &character, int count) -> QByteArray {
            return "{'name':'" + character.repeated(count) + "'}";
        };
        pair("a string", named("x", 4096), named("x", 4097), u"name"_s);
        pair("characters, not bytes", named("🔥", 4096), named("🔥", 4097), u"name"_s);
        const auto nested = [](int levels) -> QByteArray {
            return "{'x':" + QByteArray(levels - 1, '[') + QByteArray(levels - 1, ']') + '}';
        };
        pair("nesting", nested(32), nested(33), u'x' + u"[0]"_s.repeated(31));
        const auto sized = [](qsizetype bytes) -> QByteArray {
            return '{' + QByteArray(bytes - 2, ' ') + '}';
        };
        pair("bytes", sized(4 << 20), sized((4 << 20) + 1), {});
    }
    void limits()
    {
        QFETCH(QByteArray, atLimit);
        QFETCH(QByteArray, over);
        Scenario game;
        QCOMPARE(game.stream.tryPush(atLimit).size(), 0);
        const hud::State before = game.stream.state();
        const QList<hud::Complaint> refusals = game.stream.tryPush(over);
        QCOMPARE(refusals.size(), 1);
        QTEST(refusals.first().path, "path");
        QVERIFY(refusals.first().message.contains("limit"_L1));
        QVERIFY(withoutRefusals(game.stream.state()) == withoutRefusals(before));
    }

    void theSourceSilentLongestMakesRoom()
    {
        Scenario game(numbered(64, "{'source':@}") + "| +1 | {'source':0}");
        QCOMPARE(game.stream.state().sources.size(), 64);
        game.play("{'source':'more'}");
        const QList<hud::Source> sources = game.stream.state().sources;
        QCOMPARE(sources.size(), 64);
        QCOMPARE(hud::indexOfId(sources, u"0"_s), 0);
        QCOMPARE(hud::indexOfId(sources, u"1"_s), -1);
        QCOMPARE(sources.last().id, u"more"_s);
    }
};

const bool isRefusalTestKnown = TestCase::add<RefusalTest>();

#include "refusaltest.moc"

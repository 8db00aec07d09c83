#include "scenario.h"

using table::row;

class MeterRulesTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void view_data()
    {
        table::begin();
        row("a value and a colour make one segment",
            "{'meters':[{'res':'hp','value':0.8,'color':'#7a1f1f'}]}",
            "[{'index':1,'res':'hp','segments':[{'value':0.8,'color':'#7a1f1fff'}]}]");
        row("segments overlap, and the first gives the number",
            "{'meters':[{'segments':[{'value':0.6},{'value':0.9}]}]}",
            "[{'value':0.6,'segments':[{'value':0.6},{'value':0.9}]}]");
        row("segments win over a value", "{'meters':[{'value':0.1,'segments':[{'value':0.5}]}]}",
            "[{'segments':[{'value':0.5}]}]");
        row("empty segment slots are dropped",
            "{'meters':[{'segments':[null,{'value':0.3},false,{'value':0.4}]}]}",
            "[{'value':0.3,'segments':[{'value':0.3},{'value':0.4}]}]");
        row("empty meter slots are dropped", "{'meters':[null,{'res':'a'},false,{'res':'b'}]}",
            "[{'res':'a','index':1},{'res':'b','index':2}]");
        row("a segment with no value has its place", "{'meters':[{'segments':[{},{'value':0.4}]}]}",
            "[{'value':null,'segments':[{'value':null,'color':null},{'value':0.4}]}]");
        row("values are clamped", "{'meters':[{'segments':[{'value':1.2},{'value':-3}]}]}",
            "[{'value':1,'segments':[{'value':1},{'value':0}]}]");
        row("every field is optional", "{'meters':[{}]}", "[{'index':1,'res':null,'segments':[]}]");
        row("two share a res", "{'meters':[{'res':'hp','value':1},{'res':'hp','value':0}]}",
            "[{'index':1,'value':1},{'index':2,'value':0}]");
        row("alpha comes last", "{'meters':[{'color':'#11223344'}]}",
            "[{'segments':[{'color':'#11223344'}]}]");
        row("a colour by channels", "{'meters':[{'color':{'r':220,'g':40,'b':0,'a':128}}]}",
            "[{'segments':[{'color':'#dc280080'}]}]");
    }
    void view() { table::checkActor("meters"); }

    void filter_data()
    {
        QTest::addColumn<QString>("res");
        QTest::addColumn<QString>("filter");
        QTest::addColumn<bool>("matches");
        const QString hp = u"gfx/hud/meter/hp"_s;
        QTest::newRow("a substring") << hp << u"er/h"_s << true;
        QTest::newRow("case counts") << hp << u"HP"_s << false;
        QTest::newRow("not trimmed") << hp << u" hp"_s << false;
        QTest::newRow("not a pattern") << hp << u"h."_s << false;
        QTest::newRow("beyond ASCII") << u"meter/häst"_s << u"äst"_s << true;
        QTest::newRow("an empty filter") << hp << u""_s << true;
        QTest::newRow("nameless") << QString() << u"hp"_s << false;
        QTest::newRow("nameless, an empty filter") << QString() << u""_s << false;
        QTest::newRow("nameless, no filter") << QString() << QString() << true;
    }
    void filter()
    {
        QFETCH(QString, res);
        QFETCH(QString, filter);
        QTEST((hud::Meter{u"m"_s, res, u"hp"_s, {}}.matches(filter)), "matches");
    }

    /// Each row follows a meter `a` at 1 and an id-less `hp` at 0.5.
    void events_data()
    {
        table::begin();
        const QByteArray a = "{'id':'a','res':'a','value':1}";
        const QByteArray hp = "{'res':'hp','value':0.5}";
        row("the same again", a + ',' + hp, "");
        row("a value", "{'id':'a','res':'a','value':0.9}," + hp, "changed a;");
        row("a colour", "{'id':'a','res':'a','value':1,'color':'#ff0000'}," + hp, "changed a;");
        row("a further segment", "{'id':'a','res':'a','segments':[{'value':1},{}]}," + hp,
            "changed a;");
        row("an empty slot", "{'id':'a','res':'a','segments':[null,{'value':1}]}," + hp, "");
        row("the same once clamped", "{'id':'a','res':'a','value':1.5}," + hp, "");
        row("another res", "{'id':'a','res':'b','value':1}," + hp, "");
        row("a new position", hp + ',' + a, "");
        row("another id", "{'id':'b','res':'a','value':1}," + hp, "removed a;added a;");
        row("id-less, it goes by its res", a + ",{'res':'mp'}," + hp, "added mp;");
        row("id-less, it is the n-th of its res", a + ",{'res':'hp'}," + hp,
            "changed hp;added hp;");
        row("one with an id is not counted", a + ",{'id':'x','res':'hp'}," + hp, "added hp;");
    }
    void events()
    {
        QFETCH(QByteArray, script);
        Scenario game("{'meters':[{'id':'a','res':'a','value':1},{'res':'hp','value':0.5}]}");
        QCOMPARE(game.stream.events().size(), 2);
        game.play("{'meters':[" + script + "]}");
        const QByteArrayList kinds{"added ", "removed ", "changed "};
        QByteArray happened;
        for (const hud::Event &event : game.stream.events().sliced(2)) {
            const auto &meter = std::get<hud::MeterEvent>(event.what);
            happened += kinds.at(meter.kind) + meter.meter.res.toUtf8() + ';';
        }
        QTEST(happened, "expected");
    }

    void health_data()
    {
        table::begin();
        const QByteArray meter = "{'meters':[{'res':'hp','value':0.9}]} |";
        row("attributes come first", meter + "{'attributes':{'Health':1,'MaxHealth':4}}", "0.25");
        row("in any case", "{'attributes':{'health':1,'MAXHEALTH':4}}", "0.25");
        row("no maximum", meter + "{'attributes':{'Health':1}}", "0.9");
        row("a maximum of 0", meter + "{'attributes':{'Health':1,'MaxHealth':0}}", "0.9");
        row("the first segment of the first that fits",
            "{'meters':[{'res':'mp','value':1},{'res':'ui/"
            "health','segments':[{'value':0.2},{'value':0.7}]},{'res':'hp','value':0.5}]}",
            "0.2");
        row("a name is no res", "{'meters':[{'name':'health','value':0.5}]}", "null");
        row("unknown is not 0", "{'name':'Aria'}", "null");
    }
    void health() { table::checkActor("health"); }
};

const bool isMeterRulesTestKnown = TestCase::add<MeterRulesTest>();

#include "meterrulestest.moc"

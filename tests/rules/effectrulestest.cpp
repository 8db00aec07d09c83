#include "scenario.h"

using table::row;

class EffectRulesTest : public TestCase
{
    Q_OBJECT

    /// A script that declares entries, and then lists effects at time 100.
    static QByteArray shown(const QByteArray &entries, const QByteArray &effects)
    {
        return "{'type':'hello','effectUi':[" + entries + "]} | {'t':100,'effects':[" + effects
               + "]}";
    }

private Q_SLOTS:
    void matching_data()
    {
        table::begin();
        const QByteArray a = "{'tag':'A'}";
        row("exact", shown(a, "{'tags':['A']}"), "[{'tag':'A'}]");
        row("a child", shown(a, "{'tags':['A.B.C']}"), "[{'tag':'A'}]");
        row("whole parts only", shown(a, "{'tags':['AB','B.A']}"), "[]");
        row("not a parent", shown("{'tag':'A.B'}", "{'tags':['A']}"), "[]");
        row("any case", shown("{'tag':'Ab.Cd'}", "{'tags':['aB.cD.e']}"), "[{'tag':'Ab.Cd'}]");
        row("no tags", shown(a, "{'tags':[]}"), "[]");
        row("exact before a parent", shown("{'tag':'A'},{'tag':'A.B'}", "{'tags':['A.B']}"),
            "[{'tag':'A.B'}]");
        row("exact on any tag before a deep parent",
            shown("{'tag':'A.B.C'},{'tag':'Z'}", "{'tags':['A.B.C.D','Z']}"), "[{'tag':'Z'}]");
        row("the deepest parent",
            shown("{'tag':'A'},{'tag':'X.Y'},{'tag':'X'}", "{'tags':['A.B','X.Y.Z']}"),
            "[{'tag':'X.Y'}]");
        row("a tie of exact tags", shown("{'tag':'A'},{'tag':'B.C'}", "{'tags':['B.C','A']}"),
            "[{'tag':'A'}]");
        row("a tie of parents", shown("{'tag':'A'},{'tag':'B'}", "{'tags':['B.x','A.x']}"),
            "[{'tag':'A'}]");
        row("one tag twice in a message",
            shown("{'tag':'A','name':'first'},{'tag':'a','name':'second'}", "{'tags':['A']}"),
            "[{'name':'first'}]");
        const QByteArray mine = "profile {'effectUi':[{'tag':'A','name':'mine'}]} |";
        row("the profile comes first", mine + shown(a, "{'tags':['A']}"), "[{'name':'mine'}]");
        row("but not before a better match", mine + shown("{'tag':'A.B'}", "{'tags':['A.B']}"),
            "[{'tag':'A.B'}]");
    }
    void matching() { table::checkActor("effects"); }

    void merging_data()
    {
        table::begin();
        const auto two = [](const QByteArray &first, const QByteArray &second) {
            return shown("{'tag':'A'}",
                         "{'tags':['A.x']," + first + "},{'tags':['A.y']," + second + '}');
        };
        row("stacks add up", two("'stacks':2", "'stacks':null"), "[{'stacks':3,'stacksText':'3'}]");
        row("inhibited adds nothing", two("'stacks':5,'inhibited':true", "'duration':4"),
            "[{'stacks':1,'stacksText':'','remaining':4}]");
        row("all inhibited", two("'inhibited':true", "'inhibited':true"), "[]");
        row("the last to end, not the longest",
            two("'start':10,'duration':100", "'start':80,'duration':40"),
            "[{'remaining':20,'remainingFraction':0.5}]");
        row("in either order", two("'start':80,'duration':40", "'start':10,'duration':100"),
            "[{'remaining':20,'remainingFraction':0.5}]");
        row("endless wins", two("'duration':9", "'duration':-1"),
            "[{'remaining':null,'remainingFraction':null,'remainingText':''}]");
        row("timed wins over a fraction", two("'fraction':0.9", "'remaining':1,'duration':4"),
            "[{'remaining':1,'remainingFraction':0.25}]");
    }
    void merging() { table::checkActor("effects"); }

    void sorting_data()
    {
        table::begin();
        const QByteArray level = "{'tag':'A'},{'tag':'B'}";
        const QByteArray bThenA = "[{'tag':'B'},{'tag':'A'}]";
        row("priority down",
            shown("{'tag':'A','priority':-1},{'tag':'B'}",
                  "{'tags':['A'],'start':1},{'tags':['B'],'start':2}"),
            bThenA);
        row("then start up", shown(level, "{'tags':['A'],'start':2},{'tags':['B'],'start':1}"),
            bThenA);
        row("then entry order", shown("{'tag':'B'},{'tag':'A'}", "{'tags':['A']},{'tags':['B']}"),
            bThenA);
        row("a merged icon's earliest start",
            shown(level, "{'tags':['A'],'start':2},{'tags':['B'],'start':3},{'tags':['B'],'start':"
                         "1,'duration':1}"),
            bThenA);
        row("without a start, when first listed",
            shown(level, "{'tags':['B']}") + "| +1 | {'effects':[{'tags':['A']},{'tags':['B']}]}",
            bThenA);
        row("a replaced entry keeps its place",
            shown("{'tag':'B'},{'tag':'A'}", "") + '|'
                + shown("{'tag':'B','name':'new'}", "{'tags':['A']},{'tags':['B']}"),
            "[{'tag':'B','name':'new'},{'tag':'A'}]");
    }
    void sorting() { table::checkActor("effects"); }

    void looks_data()
    {
        table::begin();
        const QByteArray effect = "{'tags':['S.Burning'],'stacks':2,'duration':8}";
        row("defaults", shown("{'tag':'S.Burning'}", effect),
            "[{'name':'Burning','kind':'neutral','priority':0,'stacksText':'2','remainingText':'8 "
            "s','elapsed':null}]");
        row("as declared",
            shown("{'tag':'S','name':'Hot','description':'Ouch','kind':'debuff'}", effect),
            "[{'tag':'S','name':'Hot','description':'Ouch','kind':'debuff'}]");
        row("switched off", shown("{'tag':'S','showStacks':false,'showRemaining':false}", effect),
            "[{'stacks':2,'stacksText':'','remaining':8,'remainingText':''}]");
        row("unknown names fall back",
            shown("{'tag':'S','kind':'curse','icon':'../x.png'}", effect),
            "[{'kind':'neutral','icon':null}]");
        row("past its end it stays", shown("{'tag':'S'}", effect) + "| +60",
            "[{'remaining':0,'remainingFraction':0,'remainingText':'0 s'}]");
        row("counts up with no end",
            shown("{'tag':'S','showElapsed':true}", "{'tags':['S']}") + "| +7",
            "[{'elapsed':7,'elapsedText':'7 s'}]");
        row("but not with one", shown("{'tag':'S','showElapsed':true}", effect),
            "[{'elapsed':null}]");
    }
    void looks() { table::checkActor("effects"); }

    void console_data()
    {
        table::begin();
        const QByteArray apply = "console {'action':'apply','tag':'A','stacks':2,'duration':";
        row("counts down", apply + "10} | +4", "[{'stacks':2,'remaining':6}]");
        row("removes itself", apply + "10} | +10", "[]");
        row("negative lasts", apply + "-1} | +9999", "[{'remaining':null}]");
        row("until cleared", apply + "-1} | console {'action':'clear'}", "[]");
        row("merges with the game's", apply + "10} | {'effects':[{'tags':['A']}]}",
            "[{'stacks':3}]");
    }
    void console() { table::checkActor("effects", shown("{'tag':'A'}", "")); }

    void remainingText_data()
    {
        QTest::addColumn<double>("seconds");
        QTest::addColumn<QString>("text");
        for (const auto &[seconds, text] : {std::pair(0.0, "0 s"),
                                            {0.0004, "0 s"},
                                            {0.001, "1 s"},
                                            {7.0, "7 s"},
                                            {7.0004, "7 s"},
                                            {7.2, "8 s"},
                                            {59.0, "59 s"},
                                            {59.1, "1 min"},
                                            {60.0, "1 min"},
                                            {61.0, "2 min"},
                                            {3540.0, "59 min"},
                                            {3541.0, "1 h"},
                                            {3600.0, "1 h"},
                                            {3601.0, "2 h"},
                                            {360000.0, "100 h"}})
            QTest::addRow("%g", seconds) << seconds << QString::fromLatin1(text);
    }
    void remainingText()
    {
        QFETCH(double, seconds);
        QTEST(hud::formatRemaining(seconds), "text");
    }
};

const bool isEffectRulesTestKnown = TestCase::add<EffectRulesTest>();

#include "effectrulestest.moc"

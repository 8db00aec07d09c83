#include "scenario.h"

using table::row;

class BarRulesTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void values_data()
    {
        table::begin();
        const auto bar = [](const QByteArray &fields) -> QByteArray {
            return "{'bars':[{'attribute':" + fields + "}]}";
        };
        const QByteArray numberOnly = "[{'value':35,'max':null,'fraction':null}]";
        row("defaults", bar("'Set.Rage'"),
            "[{'id':'Set.Rage','name':'Rage','color':'accent','priority':0,'icon':null}]");
        row("over an attribute", bar("'mana','max':'MAXMANA'"),
            "[{'value':35,'max':80,'fraction':0.4375}]");
        row("over a number", bar("'Mana','max':70"), "[{'max':70,'fraction':0.5}]");
        row("no maximum", bar("'Mana'"), numberOnly);
        row("a missing maximum", bar("'Mana','max':'Nope'"), numberOnly);
        row("a maximum of 0", bar("'Mana','max':0"), numberOnly);
        row("a negative maximum", bar("'Mana','max':'Set.Rage'"), numberOnly);
        row("above the maximum", bar("'Mana','max':10"), "[{'value':35,'fraction':1}]");
        row("below zero", bar("'Set.Rage','max':10"), "[{'value':-5,'fraction':0}]");
        row("hidden without its attribute", bar("'Nope'"), "[]");
        row("or shown with no value", bar("'Nope','max':9,'hideWithoutAttribute':false"),
            "[{'value':null,'fraction':null}]");
        row("a game's names are exact", bar("'Set.Mana'"), "[]");
        row("a colour", bar("'Mana','color':'#102030'"), "[{'color':'#102030ff'}]");
        row("an unknown role", bar("'Mana','color':'plaid'"), "[{'color':'accent'}]");
        for (const char *role : {"accent", "positive", "negative", "warning", "outline", "health",
                                 "mana", "stamina"}) {
            const QByteArray color = "'color':'" + QByteArray(role) + '\'';
            row(role, bar("'Mana'," + color), "[{" + color + "}]");
        }
    }
    void values()
    {
        table::checkActor("bars", "{'attributes':{'Mana':35,'MaxMana':80,'Set.Rage':-5}}");
    }

    void layers_data()
    {
        table::begin();
        const QByteArray profile =
            "profile {'bars':[{'attribute':'A','name':'profile'},{'attribute':'B'}]} |";
        const QByteArray hello = "{'type':'hello','bars':[{'attribute':'a','name':'hello'}]} |";
        const QByteArray own = "{'bars':[{'id':'A','attribute':'C','name':'actor'}]} |";
        const QByteArray typed =
            "console {'action':'bar','bar':{'attribute':'A','name':'console'}} |";
        const auto first = [](const QByteArray &name) -> QByteArray {
            return "[{'name':'" + name + "'},{'id':'B'}]";
        };
        row("profile, hello, actor, console",
            "console {'action':'bar','bar':{'attribute':'A'}} | {'bars':[{'attribute':'B'}]} | "
            "{'type':'hello','bars':[{'attribute':'C'}]} | profile {'bars':[{'attribute':'D'}]}",
            "[{'id':'D'},{'id':'C'},{'id':'B'},{'id':'A'}]");
        row("hello replaces the profile's", profile + hello, first("hello"));
        row("the actor replaces hello's", profile + own + hello, first("actor"));
        row("the console replaces the actor's", profile + typed + own + hello, first("console"));
        row("removing the console's",
            profile + own + typed + "console {'action':'bar-remove','id':'a'}", first("actor"));
        row("removing the actor's", profile + hello + own + "{'bars':[]}", first("hello"));
        row("removing hello's", profile + hello + "{'type':'hello','bars':false}",
            first("profile"));
        row("a stable sort by priority",
            "{'bars':[{'attribute':'D'},{'attribute':'C','priority':1},{'attribute':'B'},{'"
            "attribute':'A','priority':1}]}",
            "[{'id':'C'},{'id':'A'},{'id':'D'},{'id':'B'}]");
        row("a replacement has its own priority",
            profile + "{'bars':[{'attribute':'A','priority':-1}]}", "[{'id':'B'},{'id':'A'}]");
        row("a hidden replacement still replaces",
            profile + "{'bars':[{'id':'A','attribute':'Nope'}]}", "[{'id':'B'}]");
        row("another actor's bars", "{'actor':'x','bars':[{'attribute':'A'}]}", "[]");
    }
    void layers() { table::checkActor("bars", "{'attributes':{'A':1,'B':2,'C':3,'D':4}}"); }

    void consoleNames_data()
    {
        table::begin();
        const QByteArray bar = "console {'action':'bar','bar':{'attribute':";
        row("exactly first", bar + "'Own.Stamina'}}", "[{'value':2}]");
        row("then by the last part", bar + "'Set.Stamina','max':'Set.MaxStamina'}}",
            "[{'value':1,'max':4}]");
        row("in any case", bar + "'set.STAMINA'}}", "[{'value':1}]");
        row("whole parts only", bar + "'Set.amina'}}", "[]");
        row("removing by the last part",
            bar + "'Stamina'}} | console {'action':'bar-remove','id':'Set.Stamina'}", "[]");
    }
    void consoleNames()
    {
        table::checkActor("bars", "{'attributes':{'Stamina':1,'Own.Stamina':2,'MaxStamina':4}}");
    }
};

const bool isBarRulesTestKnown = TestCase::add<BarRulesTest>();

#include "barrulestest.moc"

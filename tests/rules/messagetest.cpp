#include "scenario.h"

#include "protocol/lines.h"

using table::row;

class MessageTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void theContractsExample()
    {
        const Scenario game(
            "{'type':'hello','protocol':1,'name':'My Game','heartbeat':2,"
            "'effectUi':[{'tag':'Status.Burning','kind':'debuff'}],"
            "'bars':[{'id':'mana','attribute':'Mana','max':'MaxMana'}]} |"
            "{'t':120.5,'actor':'aria','name':'Aria','attributes':{'Mana':35,'MaxMana':80},"
            "'meters':[{'id':'m1','res':'hp','segments':[{'value':0.9,'color':'#7a1f1f'}]}],"
            "'effects':[{'tags':['Status.Burning'],'start':118,'duration':45,'stacks':2}],"
            "'pet':{'percent':0.85,'maxHealth':200,'conditions':['regen']}} | +2.5");
        const QByteArray expected =
            "{'at':2.5,'sources':[{'id':'game','name':'My Game','time':123,'stale':false,"
            "'focus':'aria','actors':[{'id':'aria','name':'Aria',"
            "'meters':[{'id':'m1','index':1,'segments':[{'value':0.9,'color':'#7a1f1fff'}]}],"
            "'bars':[{'id':'mana','name':'Mana','value':35,'max':80,'fraction':0.4375}],"
            "'effects':[{'name':'Burning','kind':'debuff','stacksText':'2','remaining':40,"
            "'remainingFraction':0.888889,'remainingText':'40 s'}],"
            "'pet':{'overTime':2,'debug':'85.00% of 200, sym: 0x00000000, stat: 2'}}]}]}";
        QCOMPARE(departure(game.view(), expected), QString());
    }

    void update_data()
    {
        table::begin();
        const QByteArray kept =
            "{'name':'Aria','group':'Party','dead':true,'meters':[{'res':'hp'}],'attributes':{'A':"
            "1},'effects':[{'tag':'E'}],'bars':[{'id':'A'}],'pet':{'name':'Moss'}}";
        const QByteArray noLists = "{'meters':[],'effects':[],'bars':[]}";
        row("what is not sent stays", "{'actor':'player'}", kept);
        row("null is not sent",
            "{'type':null,'actor':null,'t':null,'name':null,'group':null,'dead':null,'meters':null,"
            "'attributes':{'A':null},'effects':null,'bars':null,'pet':null}",
            kept);
        row("unknown fields", "{'mood':{'meters':[]},'attributes':[]}", kept);
        row("unknown types", "{'type':'dance','name':'Bram','meters':[]}", kept);
        row("hello clears nothing", "{'type':'hello','effectUi':[]}", kept);
        row("a list replaces", "{'meters':[{'res':'mp'}]}", "{'meters':[{'res':'mp'}]}");
        row("empty lists", noLists, noLists);
        row("empty objects as lists", "{'meters':{},'effects':{},'bars':{}}", noLists);
        row("false clears lists", "{'meters':false,'effects':false,'bars':false}", noLists);
        row("false clears the rest",
            "{'name':false,'group':false,'dead':false,'attributes':false,'pet':false}",
            "{'name':'player','group':null,'dead':false,'attributes':{},'pet':null}");
        row("the player stands in for a name", "{'name':false,'player':'Kim'}", "{'name':'Kim'}");
        row("attributes merge", "{'attributes':{'B':0}}", "{'attributes':{'A':1,'B':0}}");
        row("in any case", "{'attributes':{'a':5}}", "{'attributes':{'A':5}}");
        row("false removes one", "{'attributes':{'a':false,'absent':false}}", "{'attributes':{}}");
        row("an array is in order", "[{'name':'x'},{'name':'y'}]", "{'name':'y'}");
    }
    void update()
    {
        table::checkActor(
            nullptr,
            "{'type':'hello','effectUi':[{'tag':'E'}]} | "
            "{'name':'Aria','group':'Party','dead':true,'meters':[{'res':'hp'}],'attributes':{'A':"
            "1},'effects':[{'tags':['E']}],'bars':[{'attribute':'A'}],'pet':{'name':'Moss'}}");
    }

    void sources_data()
    {
        table::begin();
        row("defaults", "{'dead':false}", "[{'id':'game','actors':[{'id':'player'}]}]");
        row("common fields make no actor", "{'type':'update','source':'g','t':1,'rate':1,'seq':1}",
            "[{'id':'g','actors':[]}]");
        row("numbers as ids",
            "{'source':7,'actor':2.0} | {'actor':'2'} | {'actor':76561198000000001}",
            "[{'id':'7','actors':[{'id':'2'},{'id':'76561198000000001'}]}]");
        row("the last source named", "{'source':'a'} | {'actor':'x'}",
            "[{'id':'a','actors':[{'id':'x'}]}]");
        row("in order of arrival", "{'source':'b'} | {'source':'a'} | {'source':'b'}",
            "[{'id':'b'},{'id':'a'}]");
        row("an unknown type makes none", "{'type':'dance'}", "[]");
        row("nor sets the clock", "{'t':1} | {'type':'dance','t':9}", "[{'time':1}]");
        row("a recording's line types are unknown", "{} | {'type':'disconnect'}",
            "[{'stale':false}]");
        row("hello again", "{'type':'hello','name':'G'} | {'actor':'x'} | {'type':'hello'}",
            "[{'name':'G','actors':[{'id':'x'}]}]");
        row("entries add",
            "{'type':'hello','effectUi':[{'tag':'A'}]} | {'type':'hello','effectUi':[{'tag':'B'}]} "
            "| {'effects':[{'tags':['A']},{'tags':['B']}]}",
            "[{'actors':[{'effects':[{'tag':'A'},{'tag':'B'}]}]}]");
        row("reset forgets one source", "{'source':'a'} | {'source':'b'} | {'type':'reset'}",
            "[{'id':'a'}]");
        row("altogether",
            "{'type':'hello','name':'G','t':9,'rate':0,'effectUi':[{'tag':'A'}]} | "
            "{'type':'reset'} | {'effects':[{'tags':['A']}]} | +1",
            "[{'name':'game','time':1,'actors':[{'effects':[]}]}]");
        row("reset with nothing to forget", "{'type':'reset'}", "[]");
    }
    void sources() { table::checkView(); }

    void roster_data()
    {
        table::begin();
        row("none", "", "{'focus':'a','actors':[{'id':'a'},{'id':'b'}]}");
        row("orders, creates and removes", "{'type':'roster','actors':['c','b']}",
            "{'focus':'c','actors':[{'id':'c'},{'id':'b','name':'Bram'}]}");
        row("focus alone", "{'type':'roster','focus':'b'}",
            "{'focus':'b','actors':[{'id':'a'},{'id':'b'}]}");
        row("actors alone keep the focus",
            "{'type':'roster','focus':'b'} | {'type':'roster','actors':['c','b']}",
            "{'focus':'b'}");
        row("an unknown focus", "{'type':'roster','focus':'z'}", "{'focus':'a'}");
        row("a cleared focus", "{'type':'roster','focus':'b'} | {'type':'roster','focus':false}",
            "{'focus':'a'}");
        row("numbers", "{'type':'roster','actors':[1,2],'focus':2}", "{'focus':'2'}");
        row("nobody", "{'type':'roster','actors':{}}", "{'focus':null,'actors':[]}");
    }
    void roster() { table::checkSource("{'actor':'a'} | {'actor':'b','name':'Bram'}"); }

    void aMarkIsAnEvent()
    {
        const Scenario game("{'type':'mark','text':'boss phase 2'}");
        const hud::Event mark{{u"game"_s, {}}, hud::MarkEvent{u"boss phase 2"_s}};
        QVERIFY(game.stream.events() == QList{mark});
    }

    void unknownNamesAreReported_data()
    {
        table::begin();
        row("a kind", "{'type':'hello','effectUi':[{'tag':'A','kind':'curse'}]}",
            "effectUi[0].kind");
        row("a role", "{'bars':[{'attribute':'A','color':'plaid'}]}", "bars[0].color");
        row("a condition", "{'pet':{'conditions':['fire','sleepy']}}", "pet.conditions[1]");
    }
    void unknownNamesAreReported()
    {
        QFETCH(QByteArray, script);
        QString source = u"game"_s;
        const hud::Entry entry = hud::readPushed({json(script), 1, {}, false}, source);
        QVERIFY(entry.message());
        QCOMPARE(entry.message()->remarks.unknownNames.size(), 1);
        QTEST(entry.message()->remarks.unknownNames.first().path.toUtf8(), "expected");
    }
};

const bool isMessageTestKnown = TestCase::add<MessageTest>();

#include "messagetest.moc"

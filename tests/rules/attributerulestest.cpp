#include "scenario.h"

class AttributeRulesTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void values_data()
    {
        table::begin();
        table::row("a text", "{'attributes':{'State':'idle'}}", "{'n':{},'t':{'State':'idle'}}");
        table::row("a number as text", "{'attributes':{'A':'30.5'}}", "{'n':{'A':30.5},'t':{}}");
        table::row("true", "{'attributes':{'A':true}}", "{'n':{'A':1},'t':{}}");
        table::row("false removes a text", "{'attributes':{'A':'x'}}{'attributes':{'a':false}}",
                   "{'n':{},'t':{}}");
        table::row("a text replaces a number", "{'attributes':{'A':1}}{'attributes':{'A':'x'}}",
                   "{'n':{},'t':{'A':'x'}}");
        table::row("a number replaces a text", "{'attributes':{'A':'x'}}{'attributes':{'A':1}}",
                   "{'n':{'A':1},'t':{}}");
        table::row("nested", "{'attributes':{'P':{'x':1,'z':{'on':'ice'}},'L':[4,null,8]}}",
                   "{'n':{'P.x':1,'L.1':4,'L.3':8},'t':{'P.z.on':'ice'}}");
        table::row("an object merges",
                   "{'attributes':{'P':{'x':1,'y':2}}}{'attributes':{'P':{'y':3}}}",
                   "{'n':{'P.x':1,'P.y':3},'t':{}}");
        table::row("a list replaces", "{'attributes':{'L':[4,'b',9]}}{'attributes':{'L':[5]}}",
                   "{'n':{'L.1':5},'t':{}}");
        table::row("false removes the parts",
                   "{'attributes':{'P':{'x':1},'Pa':2}}{'attributes':{'p':false}}",
                   "{'n':{'Pa':2},'t':{}}");
        table::row("but not a name with a dot",
                   "{'attributes':{'P':1,'P.x':2}}{'attributes':{'P':false}}",
                   "{'n':{'P.x':2},'t':{}}");
    }

    void values()
    {
        QFETCH(QByteArray, script);
        QFETCH(QByteArray, expected);
        const QJsonObject actor = Scenario(script).actor();
        QCOMPARE((QJsonObject{{u"n"_s, actor["attributes"_L1]}, {u"t"_s, actor["texts"_L1]}}),
                 jsonObject(expected));
    }

    void health_data()
    {
        table::begin();
        table::row("MaxHp", "{'attributes':{'hp':1,'MaxHp':4}}", "0.25");
        table::row("max_hp", "{'attributes':{'HP':1,'max_hp':4}}", "0.25");
        table::row("hp_max", "{'attributes':{'hp':1,'hp_max':4}}", "0.25");
        table::row("HpMax", "{'attributes':{'hp':1,'HpMax':4}}", "0.25");
        table::row("max_health", "{'attributes':{'health':1,'max_health':4}}", "0.25");
        table::row("no maximum", "{'attributes':{'hp':1}}", "null");
        table::row("a meter comes first",
                   "{'attributes':{'hp':1,'MaxHp':4}}{'meters':[{'res':'hp','value':0.5}]}", "0.5");
    }

    void health() { table::checkActor("health"); }
};

const bool isAttributeRulesTestKnown = TestCase::add<AttributeRulesTest>();

#include "attributerulestest.moc"

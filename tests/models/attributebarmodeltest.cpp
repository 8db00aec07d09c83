#include "watch.h"

#include <QSignalSpy>

using table::row;

class AttributeBarModelTest : public TestCase
{
    Q_OBJECT

    static QByteArray opening()
    {
        return "{'type':'hello','bars':[{'attribute':'Mana','max':'MaxMana','color':'mana','icon':'"
               "drop'},{'attribute':'Rage'},{'attribute':'Gold','icon':'unknown'},{'attribute':'"
               "Luck','hideWithoutAttribute':false}]}"
               "{'attributes':{'Mana':20,'MaxMana':80,'Gold':1280}}";
    }

private Q_SLOTS:
    void roles()
    {
        Rig rig(opening());
        hud::Profile profile;
        profile.icons = {u"drop"_s};
        rig.hudModel.setProfile(profile);
        const AttributeBarModel *bars = rig.actor()->bars();
        QCOMPARE(column(bars, "name"), u"Mana,Gold,Luck"_s);
        QCOMPARE(column(bars, "iconName"), u"drop,,"_s);
        QCOMPARE(column(bars, "paint"), u"mana,accent,accent"_s);
        QCOMPARE(column(bars, "value"), u"20,1280,null"_s);
        QCOMPARE(column(bars, "max"), u"80,null,null"_s);
        QCOMPARE(column(bars, "fill"), u"0.25,-1,-1"_s);
        QCOMPARE(column(bars, "valueText"), u"20 / 80,1,280,–"_s);
        QCOMPARE(column(bars, "numberOnly"), u"false,true,true"_s);
    }

    void changes_data()
    {
        table::begin();
        row("an attribute with no bar", "{'attributes':{'Mana':20,'Other':1}}", "");
        row("a value", "{'attributes':{'Mana':40}}", "change 0 value fill valueText");
        row("a number", "{'attributes':{'Gold':1}}", "change 1 value valueText");
        row("the maximum goes", "{'attributes':{'MaxMana':false}}",
            "change 0 max fill numberOnly valueText");
        row("an attribute comes", "{'attributes':{'Rage':0}}", "insert 1");
        row("an attribute goes", "{'attributes':{'Gold':false}}", "remove 1");
        row("replaced in its row", "{'bars':[{'id':'GOLD','attribute':'Gold','name':'Coins'}]}",
            "change 1 barId name");
        row("a higher priority",
            "{'bars':[{'attribute':'Luck','hideWithoutAttribute':false,'priority':1}]}",
            "move 2>0");
    }
    void changes()
    {
        QFETCH(QByteArray, messages);
        Rig rig(opening());
        AttributeBarModel *bars = rig.actor()->bars();
        ListWatch watch(bars);

        rig.stream.push(messages);
        QTEST(watch.take(), "expected");
    }
};

const bool isAttributeBarModelTestKnown = TestCase::add<AttributeBarModelTest>();

#include "attributebarmodeltest.moc"

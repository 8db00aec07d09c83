#include "watch.h"

#include <QJsonDocument>
#include <QSignalSpy>

using table::row;

class EffectEntryModelTest : public TestCase
{
    Q_OBJECT

    static QByteArray opening()
    {
        return "{'type':'hello','t':0,'effectUi':[{'tag':'A','kind':'buff','description':'Good.'},{"
               "'tag':'B'},{'tag':'C','priority':1}]}"
               "{'effects':[{'tags':['A'],'start':0,'duration':10},{'tags':['B']},{'tags':['X']}]}"
               "{'actor':'other','effects':[{'tags':['C']}]}";
    }
    static QVariant entries(const QByteArray &list)
    {
        return QJsonDocument::fromJson(json(list)).toVariant();
    }

private Q_SLOTS:
    void roles()
    {
        Rig rig(opening());
        rig.stream.wait(2.5);
        const EffectEntryModel *model = rig.actor()->effects();
        QCOMPARE(column(model, "kind"), u"buff,neutral"_s);
        QCOMPARE(column(model, "remaining"), u"7.5,null"_s);
        QCOMPARE(column(model, "fill"), u"0.75,-1"_s);
        QCOMPARE(column(model, "timeText"), u"8 s,"_s);
        QCOMPARE(column(model, "toolTip"), u"A\nGood.,B"_s);
    }

    void aLimitListsTheFirstAndCountsThemAll()
    {
        Rig rig(opening());
        EffectEntryModel model;
        model.setActor(rig.actor());
        model.setProperty("limit", 1);
        QCOMPARE(column(&model, "tag"), u"A"_s);
        QCOMPARE(model.total(), 2);
        model.setProperty("limit", 0);
        QCOMPARE(model.count(), 0);
        model.setProperty("limit", 5);
        QCOMPARE(column(&model, "tag"), u"A,B"_s);
    }

    void changes_data()
    {
        table::begin();
        const QByteArray a = "{'effects':[{'tags':['A'],'start':0,'duration':10}";
        row("a hidden one goes", a + ",{'tags':['B']}]}", "");
        row("stacks", a + ",{'tags':['B'],'stacks':2}]}", "change 1 stacks stacksText");
        row("a merge", a + ",{'tags':['B']},{'tags':['B.x']}]}", "change 1 stacks stacksText");
        row("a higher priority", a + ",{'tags':['B']},{'tags':['C']}]}", "insert 0");
        row("inhibited", a + ",{'tags':['B'],'inhibited':true}]}", "remove 1");
        row("come and gone in a frame", "{'effects':[{'tags':['C']}]}" + a + ",{'tags':['B']}]}",
            "");
        row("renewed", "{'effects':[{'tags':['A'],'start':0,'duration':20},{'tags':['B']}]}",
            "change 0 remaining timeText");
        row("a new entry", "{'type':'hello','effectUi':[{'tag':'B','kind':'debuff'}]}",
            "change 1 kind paint");
        row("a jump", "{'t':5}", "change 0 remaining fill timeText");
        row("a step between ticks waits", "{'t':0.1}", "");
        row("but not into a pause", "{'t':0.1,'rate':0}", "change 0 remaining fill");
    }
    void changes()
    {
        QFETCH(QByteArray, messages);
        QFETCH(QString, expected);
        Rig rig(opening());
        ListWatch watch(rig.actor()->effects());
        rig.stream.push(messages);
        QCOMPARE(watch.take(), expected);
    }

    void aNewPriorityMovesOneRow()
    {
        Rig rig(opening() + "{'effects':[{'tags':['A']},{'tags':['B']},{'tags':['C']}]}");
        ListWatch watch(rig.actor()->effects());
        rig.stream.push("{'type':'hello','effectUi':[{'tag':'B','priority':5}]}");
        QCOMPARE(watch.take(), u"move 2>0"_s);
    }

    void followsTheFocus()
    {
        Rig rig;
        EffectEntryModel model;
        ListWatch watch(&model);
        model.setHudModel(&rig.hudModel);
        rig.stream.push(opening());
        QCOMPARE(column(&model, "tag"), u"A,B"_s);
        rig.stream.push("{'type':'roster','focus':'other'}");
        QCOMPARE(column(&model, "tag"), u"C"_s);
        rig.stream.push("{'effects':[]}");
        rig.stream.push("{'type':'reset'}");
        QCOMPARE(watch.take(), u"insert 0-1; remove 0-1; insert 0; remove 0"_s);
    }

    void showsAnyActor()
    {
        Rig rig(opening());
        EffectEntryModel model;
        const ListWatch watch(&model);
        model.setHudModel(&rig.hudModel);
        model.setActor(rig.actor(u"other"_s));
        QCOMPARE(column(&model, "tag"), u"C"_s);
        model.setActor(nullptr);
        QCOMPARE(column(&model, "tag"), u"A,B"_s);
        model.setActor(rig.actor(u"other"_s));
        rig.stream.push("{'type':'roster','actors':['player']}");
        QCOMPARE(model.count(), 0);
    }

    void anOverrideReplacesTheEntries()
    {
        Rig rig(opening());
        EffectEntryModel model;
        ListWatch watch(&model);
        model.setUiOverride(entries("[{'tag':'X'},{'tag':'B','name':'Mine'}]"));
        model.setActor(rig.actor());
        QCOMPARE(column(&model, "name"), u"X,Mine"_s);
        QCOMPARE(column(rig.actor()->effects(), "name"), u"A,B"_s);

        QTest::ignoreMessage(QtWarningMsg, QRegularExpression(u"uiOverride.*tag"_s));
        model.setUiOverride(entries("[{}]"));
        QCOMPARE(watch.take(), u"insert 0-1"_s);

        model.setUiOverride(QVariantList());
        QCOMPARE(model.count(), 0);
        model.setUiOverride({});
        QCOMPARE(column(&model, "name"), u"A,B"_s);
    }

    void anOverrideTicksOnlyWhileItsOwnClockRuns()
    {
        Rig rig("{'effects':[{'tags':['X'],'duration':10}]} {'source':'second'}");
        QVERIFY(!rig.hudModel.isTicking());
        EffectEntryModel model;
        model.setActor(rig.actor());
        model.setUiOverride(entries("[{'tag':'X'}]"));
        QVERIFY(rig.hudModel.isTicking());
        rig.stream.push("{'type':'ping'}");
        QVERIFY(rig.hudModel.isTicking());
        rig.stream.push("{'source':'game','rate':0}");
        QVERIFY(!rig.hudModel.isTicking());
        rig.stream.push("{'rate':1}");
        QVERIFY(rig.hudModel.isTicking());
        rig.stream.push("{'effects':[]}");
        QVERIFY(!rig.hudModel.isTicking());
    }
};

const bool isEffectEntryModelTestKnown = TestCase::add<EffectEntryModelTest>();

#include "effectentrymodeltest.moc"

#include "cell.h"
#include "dashboard.h"
#include "support/testcase.h"

/// What a tester does with a failing run.
class TesterTest : public TestCase
{
    Q_OBJECT

    /// At a hundred times real speed. From t = 20, Sigrid is bitten each second.
    static QByteArray run(int bite)
    {
        QByteArray lines = "{'at':0,'t':0,'actor':'i','name':'Ilse','attributes':{'Thirst':0}}\n"
                           "{'at':0,'actor':'s','name':'Sigrid','attributes':{'Health':50,'"
                           "MaxHealth':50,'Thirst':0}}\n"
                           "{'at':0,'type':'match','phase':'live','clock':100}\n";
        int health = 50;
        for (int t = 1; t <= 700; ++t) {
            const QString at = u"{'at':%1,"_s.arg(t / 100.0);
            QString tick = at + u"'t':%1,'actor':'i','attributes':{'Thirst':%1}}\n"_s.arg(t);
            if (t % 100 == 0)
                tick += at + u"'actor':'s','attributes':{'Thirst':%1}}\n"_s.arg(t / 100);
            if (t >= 20 && health > 0) {
                health = std::max(0, health - bite);
                tick +=
                    at
                    + u"'type':'event','kind':'damage','actor':'s','by':'Spider','ability':'Bite','amount':%1}\n"_s
                          .arg(bite)
                    + at
                    + u"'actor':'s','dead':%1,'attributes':{'Health':%2}}\n"_s
                          .arg(health == 0 ? u"true" : u"false")
                          .arg(health);
            }
            lines += tick.toUtf8();
        }
        return lines;
    }

    static bool inspect(Dashboard &dashboard, const QString &path)
    {
        dashboard.session().recordings()->open(path);
        PlaybackControls &controls = dashboard.controls();
        if (!QTest::qWaitFor([&] { return !controls.isLive() && !controls.isIndexing(); }))
            return false;
        controls.playback().pause();
        return dashboard.click(u"inspectorTab"_s);
    }

    static QString focusOf(Dashboard &dashboard)
    {
        return dashboard.inspector().hudModel()->view().focus.value_or(hud::ActorKey()).actor;
    }

private Q_SLOTS:
    void aLongFileOpensOnItsContentsAndADeathOnItsRecap()
    {
        Dashboard dashboard;
        QVERIFY(inspect(dashboard, dashboard.write(u"a.jsonl"_s, run(5))));
        QCOMPARE(dashboard.controls().end(), 700);
        QVERIFY(dashboard.click(u"entry Sigrid died"_s));
        QCOMPARE(dashboard.controls().position(), 29);
        QTRY_VERIFY(dashboard.findText(u"50 damage in the last 10 s"_s));
        dashboard.press(Qt::Key_J);
        QCOMPARE(dashboard.controls().position(), 0);
    }

    void aFindingAndADeathShowTheirCharacter()
    {
        Dashboard dashboard;
        QVERIFY(dashboard.open(
            "{'at':0,'actor':'ann','name':'Ann'}\n"
            "{'at':0,'actor':'bo','attributes':{'Mana':5,'MaxMana':9}}\n"
            "{'at':1,'actor':'bo','attributes':{'Mana':-4}}\n"
            "{'at':2,'type':'event','kind':'damage','actor':'ann','by':'bo','amount':5}\n"
            "{'at':2,'type':'event','kind':'kill','actor':'ann','by':'bo'}\n"
            "{'at':2,'actor':'ann','dead':true}\n{'at':3}"));
        const hud::View &view = dashboard.session().monitor()->view();
        dashboard.press(Qt::Key_F8);
        QTRY_COMPARE(view.focus->actor, u"bo"_s);
        dashboard.press(Qt::Key_K);
        QTRY_COMPARE(view.focus->actor, u"ann"_s);
        QVERIFY(view.actor(*view.focus)->dead);
        QTRY_VERIFY(dashboard.findText(u"Killed by bo"_s));
    }

    void aSearchCanBeCancelled()
    {
        QByteArray messages;
        for (int i = 0; i < 3000; ++i)
            messages += "{'at':" + QByteArray::number(i)
                        + ",'attributes':{'N':" + QByteArray::number(i) + "}}\n";
        Dashboard dashboard;
        QVERIFY(dashboard.open(messages));
        FindModel &find = *dashboard.inspector().find();
        find.setProperty("expression", u"N % 2 == 0"_s);
        find.start();
        QVERIFY(find.property("busy").toBool());
        find.cancel();
        QVERIFY(!find.property("busy").toBool());
        QVERIFY(!find.statusText().contains(u"so far"));
        find.start();
        QTRY_COMPARE(find.statusText(), u"Hits: %1"_s.arg(QLocale().toString(1500)));
    }

    void aTimeIsTypedOnAnyClockAndThePlaceIsKept()
    {
        Dashboard dashboard;
        QVERIFY(inspect(dashboard, dashboard.write(u"a.jsonl"_s, run(5))));
        QVERIFY(dashboard.click(u"goToTime"_s)
                && dashboard.choose(u"clockChoice"_s, u"The match's clock"_s));
        QVERIFY(dashboard.enter(u"wantedTime"_s, "99:00"));
        QTRY_VERIFY(dashboard.findText(u"That clock never shows this time here."_s));
        QVERIFY(dashboard.enter(u"wantedTime"_s, "5:00"));
        QCOMPARE(dashboard.controls().position(), 200);
        const double row = dashboard.controls().row();
        dashboard.controls().setClock(hud::TimeScale::Arrival);
        QTRY_COMPARE(dashboard.controls().position(), 2);
        QCOMPARE(dashboard.controls().row(), row);
    }

    void aClickOnAPlotShowsThatChangeWithItsEvents()
    {
        Dashboard dashboard;
        QVERIFY(inspect(dashboard, dashboard.write(u"a.jsonl"_s, run(5))));
        dashboard.inspector().hudModel()->follow(u"game"_s, u"s"_s);
        QTRY_COMPARE(cell(*dashboard.inspector().tracks(), u"damage"_s, "shape"), u"events"_s);
        QVERIFY(dashboard.click(u"track Health"_s, 0.8));
        LogModel &log = *dashboard.inspector().log();
        QTRY_VERIFY(log.currentJson().contains(u"\"Health\":0"));
        QCOMPARE(log.property("currentEvents"), u"Sigrid: damage 5 by Spider (Bite)"_s);
        QVERIFY(dashboard.enter(u"logFilter"_s, "Sigrid Thirst"));
        QTRY_COMPARE(log.total(), 8);
        QCOMPARE(log.value(0, "subject"), u"Sigrid"_s);
    }

    void hitsAreSteppedThroughAndKeptAsACheck()
    {
        Dashboard dashboard;
        QVERIFY(inspect(dashboard, dashboard.write(u"a.jsonl"_s, run(5))));
        FindModel &find = *dashboard.inspector().find();
        QVERIFY(dashboard.click(u"tab Find"_s)
                && dashboard.enter(u"findExpression"_s, "Helth < 20"));
        QTRY_VERIFY(find.problem().contains(u"did you mean \"Health\""));
        QVERIFY(dashboard.enter(u"findExpression"_s, "Health < 20 or Thirst == 300"));
        QTRY_COMPARE(find.statusText(), u"Hits: 2"_s);
        QCOMPARE(dashboard.controls().hits().size(), 2);
        dashboard.controls().seek(0);
        dashboard.press(Qt::Key_F3);
        QCOMPARE(std::pair(dashboard.controls().position(), focusOf(dashboard)),
                 std::pair(26.0, u"s"_s));
        dashboard.press(Qt::Key_F3);
        QCOMPARE(std::pair(dashboard.controls().position(), focusOf(dashboard)),
                 std::pair(300.0, u"i"_s));
        QVERIFY(dashboard.click(u"keepAsCheck"_s));
        QTRY_COMPARE(dashboard.inspector().findings()->errorCount(), 2);
    }

    void oneKeyGoesToTheFirstDifference()
    {
        Dashboard dashboard;
        QVERIFY(inspect(dashboard, dashboard.write(u"a.jsonl"_s, run(5))));
        RunComparison &comparison = *dashboard.inspector().comparison();
        QVERIFY(dashboard.click(u"tab Compare"_s));
        comparison.open(QUrl::fromLocalFile(dashboard.write(u"b.jsonl"_s, run(7))));
        QTRY_VERIFY(dashboard.find(u"difference Sigrid: Health"_s)
                    && dashboard.find(u"otherHud"_s));
        dashboard.press(Qt::Key_F7);
        QCOMPARE(dashboard.controls().position(), 20);
        QTRY_VERIFY(dashboard.findText(u"45 / 50"_s) && dashboard.findText(u"43 / 50"_s));
        QVERIFY(dashboard.findText(u"B 43"_s));
        QVERIFY(dashboard.settle());
        QCOMPARE_GT(dashboard.find(u"closeOtherRun"_s)->x(), dashboard.find(u"lineUp"_s)->x());
        QVERIFY(dashboard.click(u"closeOtherRun"_s));
        QTRY_VERIFY(!dashboard.find(u"otherHud"_s));
    }

    void plotsAreFoundJoinedAndRemembered()
    {
        Dashboard dashboard;
        const QString path = dashboard.write(
            u"a.jsonl"_s, "{'at':0,'attributes':{'Health':8,'MaxHealth':8,'Thirst':1}}"
                          "{'at':6,'attributes':{'Health':4}}{'at':8}");
        QVERIFY(inspect(dashboard, path));
        QVERIFY(dashboard.enter(u"plotSearch"_s, "thir") && dashboard.click(u"join Health"_s));
        dashboard.restart();
        QVERIFY(inspect(dashboard, path));
        QTRY_VERIFY(dashboard.find(u"split Thirst"_s));
        QCOMPARE(dashboard.inspector().tracks()->count(), 1);
        QTRY_VERIFY(dashboard.findText(u"min 4 · mean 7 · max 8"_s));
        dashboard.controls().setRange(5, 7);
        QTRY_VERIFY(dashboard.findText(u"min 4 · mean 6 · max 8"_s));
    }

    void notesTravelWithACutThatOpensAtItsPlace()
    {
        Dashboard dashboard;
        const QString path = dashboard.write(u"a.jsonl"_s, run(5));
        QVERIFY(inspect(dashboard, path));
        QVERIFY(dashboard.click(u"entry Sigrid died"_s)
                && dashboard.enter(u"newNote"_s, "too soon"));
        QCOMPARE(QFileInfo(path).size(), run(5).size());
        dashboard.restart();
        QVERIFY(inspect(dashboard, path + ".notes.json"_L1)
                && dashboard.click(u"entry too soon"_s));
        QCOMPARE(dashboard.session().recordings()->openName(), u"a.jsonl"_s);
        QCOMPARE(dashboard.controls().position(), 29);

        dashboard.inspector().hudModel()->follow(u"game"_s, u"s"_s);
        dashboard.controls().setRange(10, 90);
        QVERIFY(dashboard.click(u"writeReport"_s));
        QVERIFY(dashboard.enter(u"savePath"_s, dashboard.path(u"r.html"_s).toUtf8()));
        QTRY_VERIFY(dashboard.noticeOn(u"save"_s).startsWith(u"Saved"));
        QCOMPARE_GT(QFileInfo(dashboard.path(u"r.html"_s)).size(), 10000);
        dashboard.session().recordings()->saveRange(dashboard.path(u"cut.hud.jsonl"_s), false,
                                                    false);
        QVERIFY(dashboard.click(u"save 0"_s));
        QTRY_COMPARE(dashboard.session().recordings()->openName(), u"cut.hud.jsonl"_s);
        QTRY_COMPARE(dashboard.controls().scale().textAt(dashboard.controls().playback().now()),
                     u"29.000 s"_s);
        QCOMPARE(focusOf(dashboard), u"s"_s);
        QCOMPARE(dashboard.controls().landmarks().marks.value(0).text, u"too soon"_s);
    }

    void aFileThatHasGrownIsTakenInAtTheSamePlace()
    {
        Dashboard dashboard;
        QFile file(dashboard.write(u"a.jsonl"_s, "{'at':0,'name':'A'}\n{'at':9,'name':'B'}\n"));
        QVERIFY(inspect(dashboard, file.fileName()));
        dashboard.controls().seek(4);
        QVERIFY(file.open(QIODevice::Append) && file.write(R"({"at":30,"name":"C"})") > 0
                && file.flush());
        QVERIFY(dashboard.click(u"grown 0"_s));
        QTRY_COMPARE(dashboard.controls().end(), 30);
        QCOMPARE(dashboard.controls().position(), 4);
        QTRY_COMPARE(dashboard.inspector().log()->total(), 3);
    }
};

const bool isTesterTestKnown = TestCase::add<TesterTest>();

#include "testertest.moc"

#include "dashboard.h"
#include "hud/userfiles.h"
#include "pagesocket.h"
#include "support/testcase.h"

#include <QSemaphore>

namespace {

/// The file that the notice on a topic says was saved.
QString savedPath(Dashboard &dashboard, const QString &topic)
{
    return QDir::fromNativeSeparators(dashboard.noticeOn(topic).section(u"Saved "_s, 1));
}

/// The last state of a file, and its marks.
std::pair<hud::State, int> readBack(const QString &path)
{
    hud::Reader reader(hud::openInput(path).journal);
    int marks = 0;
    while (const std::optional<hud::Row> row = reader.step())
        marks += row->entry.mark() ? 1 : 0;
    return {reader.state(), marks};
}

} // namespace

class RecordingsTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void theArrowKeysChooseARecentFile()
    {
        Dashboard dashboard;
        for (const QString &name : {u"older.jsonl"_s, u"newer.jsonl"_s}) {
            dashboard.session().recordings()->open(dashboard.write(name, "{'name':'Aria'}"));
            QTRY_COMPARE(dashboard.session().recordings()->openName(), name);
        }
        dashboard.press(Qt::Key_O, Qt::ControlModifier);
        QTRY_VERIFY(dashboard.find(u"recent newer.jsonl"_s));
        QTRY_VERIFY(dashboard.find(u"recent newer.jsonl"_s)->hasActiveFocus());
        dashboard.press(Qt::Key_Down);
        dashboard.press(Qt::Key_Return);
        QTRY_COMPARE(dashboard.session().recordings()->openName(), u"older.jsonl"_s);
    }
    void buttonRecordsFromTheCurrentStateAndTheRecentListOpensIt()
    {
        Dashboard dashboard;
        dashboard.push("{'name':'Before'}");
        QVERIFY(dashboard.click(u"record"_s));
        QVERIFY(dashboard.session().recordings()->isRecording());
        dashboard.push("{'group':'During'}");
        QVERIFY(dashboard.click(u"record"_s));
        dashboard.push("{'name':'After'}");

        QTRY_VERIFY(!savedPath(dashboard, u"recording"_s).isEmpty());
        const QString path = savedPath(dashboard, u"recording"_s);
        const hud::Actor actor = readBack(path).first.sources.at(0).actors.at(0);
        QCOMPARE(actor.name, u"Before"_s);
        QCOMPARE(actor.group, u"During"_s);

        QVERIFY(dashboard.click(u"open"_s));
        QVERIFY(dashboard.click("recent "_L1 + QFileInfo(path).fileName()));
        QTRY_VERIFY(dashboard.findText(u"replay"_s));
        QVERIFY(dashboard.findText(u"Before"_s));
        QVERIFY(dashboard.click(u"goLive"_s));
        QTRY_VERIFY(dashboard.findText(u"After"_s));
    }

    void theMenusAtTheStartOfAFileCanBeSkipped()
    {
        Dashboard dashboard;
        QVERIFY(dashboard.open("{'at':0,'type':'hello'}\n{'at':300.25,'name':'Lina'}\n"
                               "{'at':400,'type':'reset'}\n{'at':500,'type':'ping'}"));
        QVERIFY(dashboard.click(u"skipToCharacter"_s));
        QCOMPARE(dashboard.controls().position(), 300.25);
        QTRY_VERIFY(dashboard.findText(u"Lina"_s));

        dashboard.controls().seek(450);
        QTRY_VERIFY(dashboard.find(u"emptyScreen"_s));
        QVERIFY(!dashboard.find(u"skipToCharacter"_s));
    }

    void theSheetSaysWhichRangeItSaves()
    {
        Dashboard dashboard;
        QVERIFY(dashboard.open("{'at':0,'name':'A'}\n{'at':90,'name':'B'}"));
        dashboard.controls().setRange(5, 62.5);
        dashboard.press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(dashboard.findText(u"The marked range, 00:05.000 – 01:02.500, is saved, "
                                       "starting with the state at its beginning."_s));
    }

    void theLastMinutesAreSavedWithTheirMarksAndNeverOverAFile()
    {
        Dashboard dashboard;
        dashboard.push("{'name':'Aria'}");
        dashboard.press(Qt::Key_M);
        const QString path = dashboard.path(u"last.hud.jsonl"_s);
        for (const QString &outcome : {u"Saved"_s, u"exists already"_s}) {
            dashboard.press(Qt::Key_S, Qt::ControlModifier);
            QTRY_VERIFY(dashboard.find(u"savePath"_s));
            dashboard.find(u"savePath"_s)->setProperty("text", path);
            QVERIFY(dashboard.click(u"confirmSave"_s));
            QTRY_VERIFY(dashboard.noticeOn(u"save"_s).contains(outcome));
            QTRY_VERIFY(!dashboard.find(u"savePath"_s));
            QTest::qWait(50);

            const auto [state, marks] = readBack(path);
            QCOMPARE(state.sources.at(0).actors.at(0).name, u"Aria"_s);
            QCOMPARE(marks, 1);
            dashboard.push("{'name':'Later'}");
        }
    }

    void aTypedNameIsSavedWhereTheUserWouldLookForIt()
    {
        Dashboard dashboard;
        dashboard.push("{'name':'Aria'}");
        for (const auto &[typed, folder] :
             {std::pair(u"bug.jsonl"_s, Recordings::folder().toLocalFile()),
              std::pair(u"~/bug.jsonl"_s, hud::homePath())}) {
            const QString wanted = folder + "/bug.jsonl"_L1;
            dashboard.session().recordings()->saveLast(typed, 1, false, false);
            QTRY_COMPARE(savedPath(dashboard, u"save"_s), wanted);
            QVERIFY(QFile::exists(wanted));
        }
    }

    void aSaveIsWholeThoughIndexingIsUnfinishedAndTheProgramQuits()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"whole.hud.jsonl"_s);
        QByteArray messages;
        for (int i = 0; i < 30000; ++i)
            messages +=
                "{'t':" + QByteArray::number(i) + ",'name':'" + QByteArray::number(i) + "'}\n";
        {
            Dashboard dashboard;
            Recordings &recordings = *dashboard.session().recordings();
            recordings.show(hud::openInput(dashboard.write(u"long.jsonl"_s, messages)));
            recordings.saveRange(path, false, false);
        }
        QCOMPARE(readBack(path).first.sources.at(0).actors.at(0).name, u"29999"_s);
    }

    void aDroppedFilePlaysAndNamesItsDamagedLine()
    {
        Dashboard dashboard;
        dashboard.drop(
            dashboard.write(u"torn.jsonl"_s, "{'name':'One'}\n{'na\n{'at':0.2,'name':'Two'}\n"));
        QTRY_VERIFY(dashboard.findText(u"Two"_s));
        QTRY_VERIFY(dashboard.noticeOn(u"open"_s).startsWith("torn.jsonl:2: "_L1));
        QCOMPARE(dashboard.window().title(), u"torn.jsonl – Hudscope"_s);
    }

    void aFileOfAnotherKindIsRefusedAndTheHudGoesOn()
    {
        Dashboard dashboard;
        dashboard.push("{'name':'Aria'}");
        dashboard.drop(dashboard.write(u"picture.png"_s, "\x89PNG\r\n"));
        QTRY_VERIFY(dashboard.noticeOn(u"open"_s).contains("a PNG image"_L1));
        QTRY_VERIFY(dashboard.findText(u"Aria"_s));
        QVERIFY(dashboard.controls().isLive());
    }

    void theDialogOpensWhileThereAreNoRecentFiles()
    {
        Dashboard dashboard;
        dashboard.press(Qt::Key_O, Qt::ControlModifier);
        QTRY_VERIFY(dashboard.findText(u"Cancel"_s));
        dashboard.press(Qt::Key_Escape);
        QTRY_VERIFY(!dashboard.findText(u"Cancel"_s));
    }

    void theWindowAndThePagesGoOnWhileTheDiskIsStalled()
    {
        Dashboard dashboard;
        QSemaphore disk;
        QSemaphoreReleaser atLast(disk);
        dashboard.session().live().call(
            [&](Intake &intake) { intake.history()->disk().post([&] { disk.acquire(); }); });
        dashboard.push("{'name':'Stalled'}");
        const QString path = dashboard.path(u"saved.hud.jsonl"_s);
        dashboard.session().recordings()->saveLast(path, 5, false, false);

        dashboard.push("{'name':'Still shown'}");
        QTRY_VERIFY(dashboard.findText(u"Still shown"_s));
        const PageSocket page(dashboard.session().address());
        QTRY_COMPARE(page.shownName(), u"Still shown"_s);
        QVERIFY(!QFileInfo::exists(path));

        atLast.cancel()->release();
        QTRY_VERIFY(QFileInfo::exists(path));
        QCOMPARE(readBack(path).first.sources.at(0).actors.at(0).name, u"Stalled"_s);
    }

    void aFailedRecordingIsShown()
    {
        Dashboard dashboard;
        QVERIFY(dashboard.click(u"record"_s));
        QTRY_VERIFY(dashboard.noticeOn(u"recording"_s).startsWith(u"Recording to"));
        dashboard.session().live().call(
            [](Intake &intake) { Q_EMIT intake.recordingFailed(u"No space left"_s); });
        QTRY_VERIFY(dashboard.findText(u"No space left"_s));
        QVERIFY(!dashboard.session().recordings()->isRecording());
    }
};

const bool isRecordingsTestKnown = TestCase::add<RecordingsTest>();

#include "recordingstest.moc"

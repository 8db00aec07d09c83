#include "recording/recorder.h"
#include "journals.h"
#include "net/livestate.h"
#include "support/fulldisk.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace {

struct Rig
{
    void record()
    {
        recorder.emplace(path, liveState.state(), now);
        recorder->confirm();
        QObject::connect(&liveState, &hud::LiveState::committed, &*recorder,
                         &hud::Recorder::append);
    }

    void push(const QByteArray &text) { liveState.push(sender, json(text)); }

    QTemporaryDir folder;
    QString path = folder.filePath(u"a.hud.jsonl"_s);
    hud::Moment now = 100s;
    hud::LiveState liveState{[this] { return now; }};
    hud::Sender sender;
    std::optional<hud::Recorder> recorder;
};

} // namespace

class RecorderTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void writesLinesWithoutBeingClosed()
    {
        Rig rig;
        rig.record();
        QVERIFY(contentsOf(rig.path).startsWith(json("{'type':'recording','format':1,")));
        rig.now += 1500ms;
        rig.push("{'dead':true}");
        QTRY_VERIFY(
            contentsOf(rig.path).endsWith(json("\n{'at':1.5,'source':'game','dead':true}\n")));
    }

    void neverOverwrites()
    {
        Rig rig;
        rig.record();
        rig.push("{'dead':true}");
        rig.recorder.reset();
        const QByteArray first = contentsOf(rig.path);
        QVERIFY_THROWS_EXCEPTION(hud::FileError, rig.record());
        QCOMPARE(contentsOf(rig.path), first);
    }

    void saysWhenItCannotBegin()
    {
        Rig rig;
        rig.path = rig.folder.filePath(u"missing/a.hud.jsonl"_s);
        QVERIFY_THROWS_EXCEPTION(hud::FileError, rig.record());
    }

    void keepsRefusalsShortAndWithTheirReason()
    {
        Rig rig;
        rig.record();
        rig.push(filled("{'dead':3,'padding':[?0]}", {QByteArray("0,").repeated(50000)}));
        rig.recorder.reset();
        const QByteArray bytes = contentsOf(rig.path);
        QVERIFY(bytes.size() < 2000);
        const hud::Entry entry = rowsOf(journalOfBytes(bytes)).last().entry;
        QVERIFY(entry.refusal());
        QCOMPARE(entry.refusal()->why.text(), u"dead: expected true or false, got 3"_s);
    }

    void keepsNoToken()
    {
        Rig rig;
        rig.liveState.keepSecret("ours-secret");
        rig.record();
        rig.push("{'token':'their-secret','auth':{'token':'their-secret'},'name':'ours-secret'}");
        rig.push("{'token':'their-secret','dead':3}");
        rig.push("ours-secret");
        rig.recorder.reset();
        QCOMPARE(rowsOf(journalOfBytes(contentsOf(rig.path))).size(), 4);
        QVERIFY(!contentsOf(rig.path).contains("secret"));
    }

    void aMessageAtTheLimitStillReplays()
    {
        Rig rig;
        rig.record();
        rig.push(QByteArray("{'dead':true").leftJustified(hud::limits::MessageBytes - 1) + '}');
        rig.recorder.reset();
        const hud::State state = stateAt(journalOfBytes(contentsOf(rig.path)));
        QCOMPARE(state.sources.size(), 1);
        QVERIFY(state.sources.first().actors.first().dead);
    }

    void aFullDiskStopsItOnceAndTheFileOpens()
    {
#ifdef Q_OS_UNIX
        Rig rig;
        rig.record();
        const QSignalSpy failed(&*rig.recorder, &hud::Recorder::failed);
        {
            const FullDisk full(10000);
            for (int i = 0; i < 5000; ++i)
                rig.push(filled("{'attributes':{'n':?}}", {digits(i)}));
            QVERIFY_THROWS_EXCEPTION(hud::FileError, rig.recorder->confirm());
        }
        QTRY_COMPARE(failed.size(), 1);
        QVERIFY(failed.first().first().toString().contains(rig.path));
        QCOMPARE(contentsOf(rig.path).size(), 10000);
        QCOMPARE(stateAt(journalOfBytes(contentsOf(rig.path))).sources.size(), 1);
#else
        QSKIP("It takes a limit on file sizes.");
#endif
    }
};

const bool isRecorderTestKnown = TestCase::add<RecorderTest>();

#include "recordertest.moc"

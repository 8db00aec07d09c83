#include "recording/recorder.h"
#include "journals.h"
#include "net/hub.h"

#include <QScopeGuard>
#include <QSignalSpy>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace {

struct Studio
{
    void record()
    {
        recorder.emplace(path, hub.state(), now);
        QObject::connect(&hub, &hud::Hub::committed, &*recorder, &hud::Recorder::append);
    }

    void push(const QByteArray &text) { hub.push(sender, json(text)); }

    QTemporaryDir folder;
    QString path = folder.filePath(u"a.hud.jsonl"_s);
    hud::Moment now = 100s;
    hud::Hub hub{[this] { return now; }};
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
        Studio studio;
        studio.record();
        QVERIFY(contentsOf(studio.path).startsWith(json("{'type':'recording','format':1,")));
        studio.now += 1500ms;
        studio.push("{'dead':true}");
        QTRY_VERIFY(
            contentsOf(studio.path).endsWith(json("\n{'at':1.5,'source':'game','dead':true}\n")));
    }

    void neverOverwrites()
    {
        Studio studio;
        studio.record();
        studio.push("{'dead':true}");
        studio.recorder.reset();
        const QByteArray first = contentsOf(studio.path);
        QVERIFY_THROWS_EXCEPTION(hud::FileError, studio.record());
        QCOMPARE(contentsOf(studio.path), first);
    }

    void saysWhenItCannotBegin()
    {
        Studio studio;
        studio.path = studio.folder.filePath(u"missing/a.hud.jsonl"_s);
        QVERIFY_THROWS_EXCEPTION(hud::FileError, studio.record());
    }

    void keepsRefusalsShortAndWithTheirReason()
    {
        Studio studio;
        studio.record();
        studio.push(filled("{'dead':3,'padding':[?0]}", {QByteArray("0,").repeated(50000)}));
        studio.recorder.reset();
        const QByteArray bytes = contentsOf(studio.path);
        QVERIFY(bytes.size() < 2000);
        const hud::Entry entry = rowsOf(journalOfBytes(bytes)).last().entry;
        QVERIFY(entry.refusal());
        QCOMPARE(entry.refusal()->why.text(), u"dead: expected true or false, got 3"_s);
    }

    void keepsNoToken()
    {
        Studio studio;
        studio.hub.keepSecret("ours-secret");
        studio.record();
        studio.push(
            "{'token':'their-secret','auth':{'token':'their-secret'},'name':'ours-secret'}");
        studio.push("{'token':'their-secret','dead':3}");
        studio.push("ours-secret");
        studio.recorder.reset();
        QCOMPARE(rowsOf(journalOfBytes(contentsOf(studio.path))).size(), 4);
        QVERIFY(!contentsOf(studio.path).contains("secret"));
    }

    void aMessageAtTheLimitStillReplays()
    {
        Studio studio;
        studio.record();
        studio.push(QByteArray("{'dead':true").leftJustified(hud::limits::MessageBytes - 1) + '}');
        studio.recorder.reset();
        const hud::State state = stateAt(journalOfBytes(contentsOf(studio.path)));
        QCOMPARE(state.sources.size(), 1);
        QVERIFY(state.sources.first().actors.first().dead);
    }

    void aFullDiskStopsItOnceAndTheFileOpens()
    {
#ifdef Q_OS_UNIX
        Studio studio;
        studio.record();
        const QSignalSpy failed(&*studio.recorder, &hud::Recorder::failed);
        {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            const auto restore = qScopeGuard([&] {
                setrlimit(RLIMIT_FSIZE, &usual);
                std::signal(SIGXFSZ, handler);
            });
            const rlimit small{10000, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &small);
            for (int i = 0; i < 5000; ++i)
                studio.push(filled("{'attributes':{'n':?}}", {digits(i)}));
        }
        studio.recorder.reset();
        QCOMPARE(failed.size(), 1);
        QVERIFY(failed.first().first().toString().contains(studio.path));
        QCOMPARE(contentsOf(studio.path).size(), 10000);
        QCOMPARE(stateAt(journalOfBytes(contentsOf(studio.path))).sources.size(), 1);
#else
        QSKIP("It takes a limit on file sizes.");
#endif
    }
};

const bool isRecorderTestKnown = TestCase::add<RecorderTest>();

#include "recordertest.moc"

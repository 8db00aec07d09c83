#include "dashboard.h"

#include "support/fulldisk.h"
#include "support/testcase.h"

/// What the user has stored stays whole, and they are told what was not saved.
class FullDiskTest : public TestCase
{
    Q_OBJECT

    static QByteArray bytesOf(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static bool tellsTheCause(Dashboard &dashboard, const QString &subject)
    {
        const Notices &notices = *dashboard.session().notices();
        for (int row = 0; row < notices.count(); ++row) {
            const QString text = notices.value(row, "message").toString();
            if (text.contains(u"File too large") && text.contains(subject))
                return true;
        }
        return false;
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (IsWindows)
            QSKIP("only a POSIX system can cap the size of files");
    }

    void notes()
    {
        Dashboard dashboard;
        QVERIFY(dashboard.open("{'at':0,'name':'Ann'}\n{'at':9}"));
        Contents &contents = *dashboard.inspector().contents();
        QVERIFY(contents.addNote(u"first"_s));
        const QString path =
            QDir(dashboard.path({})).entryInfoList({u"*.notes.json"_s}).first().filePath();
        const QByteArray before = bytesOf(path);
        const FullDisk full;
        QVERIFY(!contents.addNote(u"second"_s));
        QVERIFY(tellsTheCause(dashboard, u"notes.json"_s));
        QCOMPARE(bytesOf(path), before);
    }

    void aSummary()
    {
        Dashboard dashboard;
        dashboard.push("{'t':0,'name':'Ann'}{'type':'match','phase':'live'}");
        const FullDisk full;
        dashboard.push("{'t':60,'type':'match','phase':'over'}");
        QTRY_VERIFY(tellsTheCause(dashboard, u"match-"_s));
        QVERIFY(dashboard.session().summaries()->property("fresh").isValid());
    }

    void webhooks()
    {
        Dashboard dashboard;
        Webhooks &webhooks = *dashboard.session().webhooks();
        webhooks.add(u"lamp"_s);
        const QByteArray before = bytesOf(Dashboard::configPath(u"webhooks.json"_s));
        QVERIFY(before.contains("lamp"));
        const FullDisk full;
        webhooks.add(u"siren"_s);
        QVERIFY(tellsTheCause(dashboard, u"webhooks.json"_s));
        QCOMPARE(webhooks.names(), QStringList{u"lamp"_s});
        QCOMPARE(bytesOf(Dashboard::configPath(u"webhooks.json"_s)), before);
    }

    void aFeedAndTheListOfFeeds()
    {
        Dashboard dashboard;
        FeedBuilder &builder = *dashboard.session().setup()->builder();
        builder.look(dashboard.write(u"state.json"_s, "{'hp':3}"));
        QTRY_VERIFY(builder.hasData());
        builder.setRole(builder.values()->rowAt(0).key, hud::Pick::Number);
        const QString feed = Dashboard::configPath(u"feeds/keep.lua"_s);
        {
            const FullDisk full;
            QCOMPARE(builder.save(u"Keep"_s), QString());
            QVERIFY(builder.refusal().contains(u"File too large"));
            QVERIFY(!QFile::exists(feed));
        }
        QCOMPARE(builder.save(u"Keep"_s), u"keep"_s);

        const auto stored = [&] {
            return bytesOf(feed) + bytesOf(Dashboard::configPath(u"feeds.json"_s));
        };
        const QByteArray before = stored();
        dashboard.session().setup()->choose(u"keep"_s);
        builder.edit(u"keep"_s);
        const FullDisk full;
        QCOMPARE(builder.save(u"Another name"_s), QString());
        QVERIFY(builder.refusal().contains(u"File too large"));
        FeedSetup &setup = *dashboard.session().setup()->feed();
        setup.turnOff();
        QVERIFY(setup.isOn() && setup.problem().contains(u"File too large"));
        QCOMPARE(stored(), before);
    }

    void aLogThatIsBeingTranslated()
    {
        QByteArray log;
        for (int line = 0; line < 20000; ++line) {
            log += "5/6/2025 00:00:01.000-4  SPELL_AURA_APPLIED,Player-1-0A,'Ann',0x511,0x0,"
                   "Player-1-0A,'Ann',0x511,0x0,"
                   + QByteArray::number(line % 9) + ",'Aura',0x2,BUFF\n";
            log += "5/6/2025 00:00:01.000-4  SWING_MISSED,Player-1-0A,'Ann',0x511,0x0,"
                   "Player-1-0A,'Ann',0x511,0x0,MISS,nil\n";
        }
        Dashboard dashboard;
        const hud::InputFile input = hud::openInput(dashboard.write(u"log.txt"_s, log));
        const FullDisk full;
        dashboard.session().recordings()->show(input);
        QTRY_VERIFY(tellsTheCause(dashboard, u"Indexing stopped"_s));
        QVERIFY(hud::failureOf([&] { input.requireWhole(); }).contains(u"File too large"));
    }
};

const bool isFullDiskTestKnown = TestCase::add<FullDiskTest>();

#include "fulldisktest.moc"

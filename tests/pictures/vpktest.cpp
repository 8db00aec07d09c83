#include "archives.h"
#include "support/testcase.h"

#include "hud/userfiles.h"
#include "pictures/vpk.h"

using namespace archives;
using namespace hud::pictures;

class VpkTest : public TestCase
{
    Q_OBJECT

    static QByteArray bytesOf(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private Q_SLOTS:
    void readsTheWantedFoldersInEachForm_data()
    {
        QTest::addColumn<int>("version");
        QTest::addColumn<bool>("isSplit");
        QTest::addColumn<int>("preload");
        QTest::newRow("split") << 2 << true << 0;
        QTest::newRow("single") << 2 << false << 0;
        QTest::newRow("version 1") << 1 << false << 0;
        QTest::newRow("partly preloaded") << 2 << true << 3;
        QTest::newRow("long preloads") << 2 << false << 65535;
    }

    void readsTheWantedFoldersInEachForm()
    {
        QFETCH(int, version);
        QFETCH(bool, isSplit);
        QFETCH(int, preload);
        const Files wanted{{u"a/b/one.txt"_s, "first"},
                           {u"a/b/two.bin"_s, QByteArray(70'000, 'x') + "end"},
                           {u"a/b/two.dat"_s, QByteArray(70'000, 'y')},
                           {u"a/b/zero.txt"_s, ""},
                           {u"bare"_s, "no folder"}};
        Files all{{u"a/one.txt"_s, "above"}, {u"a/b/c/one.txt"_s, "below"}};
        all.insert(wanted);
        const User user;
        const QString path = user.path(u"my_pak_dir.vpk"_s);
        writeVpk(path, all, {version, isSplit, preload});

        Files read;
        const QHash<QString, VpkEntry> entries = listVpk(path, {u"a/b"_s, QString()});
        for (const auto &[name, entry] : entries.asKeyValueRange())
            read.insert(name, readVpk(path, entry));
        QCOMPARE(read, wanted);
    }

    void saysWhatIsWrongWithAFile()
    {
        const User user;
        const QString path = user.path(u"pak_dir.vpk"_s);
        const QString part = user.path(u"pak_003.vpk"_s);
        writeVpk(path, {{u"a/one.txt"_s, "first"}});
        VpkEntry entry = listVpk(path, {u"a"_s}).value(u"a/one.txt"_s);
        const auto failure = [&] { return hud::failureOf([&] { readVpk(path, entry); }); };
        hud::storeFile(part, "worst");
        QCOMPARE(failure(), u"its checksum is wrong"_s);
        hud::storeFile(part, "fir");
        QCOMPARE(failure(), u"pak_003.vpk is cut short"_s);
        QFile::remove(part);
        QCOMPARE(failure(), u"pak_003.vpk is missing"_s);
        entry.length = 0xFFFFFFFF;
        QCOMPARE(failure(), u"it is over the limit of 32 MiB"_s);
    }

    void saysWhatIsWrongWithTheList()
    {
        const User user;
        const QString path = user.path(u"pak_dir.vpk"_s);
        writeVpk(path, {{u"a/one.txt"_s, "first"}});
        const QByteArray whole = bytesOf(path);
        const auto failureWith = [&](const QByteArray &bytes) {
            hud::storeFile(path, bytes);
            return hud::failureOf([&] { listVpk(path, {u"a"_s}); });
        };
        QCOMPARE(failureWith("not an archive at all"), u"it is no VPK archive"_s);
        QCOMPARE(failureWith(QByteArray(whole).replace(4, 4, u32(3))),
                 u"its version 3 is unknown"_s);
        QCOMPARE(failureWith(QByteArray(whole).replace(u16(0xFFFF), "??")),
                 u"its list of files is damaged at byte 56"_s);
        for (qsizetype length = 0; length < whole.size(); ++length)
            QCOMPARE(failureWith(whole.first(length)), u"it is cut short"_s);
    }
};

const bool isVpkTestKnown = TestCase::add<VpkTest>();

#include "vpktest.moc"

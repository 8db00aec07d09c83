#include "home.h"

#include "games/havensource.h"
#include "support/scriptedstream.h"
#include "support/testcase.h"

#include <QSqlDatabase>
#include <QSqlQuery>

namespace {

/// The game's side of a store.
class StoreWriter
{
public:
    explicit StoreWriter(const QString &path)
        : m_path(path)
    {
        QDir().mkpath(QFileInfo(path).path());
        QSqlDatabase::addDatabase(u"QSQLITE"_s, path).setDatabaseName(path);
        run("PRAGMA journal_mode = WAL");
        run("CREATE TABLE IF NOT EXISTS clients (client PRIMARY KEY, serial, written, characters)");
    }
    ~StoreWriter() { QSqlDatabase::removeDatabase(m_path); }
    Q_DISABLE_COPY_MOVE(StoreWriter)

    void run(const QByteArray &statement) const
    {
        QVERIFY(QSqlQuery(QSqlDatabase::database(m_path)).exec(QString::fromUtf8(statement)));
    }

    void put(const QByteArray &characters, qint64 ageSeconds = 0, const QByteArray &client = "a")
    {
        run("REPLACE INTO clients VALUES ('" + client + "', " + QByteArray::number(++m_serial)
            + ", " + QByteArray::number(QDateTime::currentSecsSinceEpoch() - ageSeconds) + ", '"
            + json(characters) + "')");
    }

private:
    QString m_path;
    int m_serial = 0;
};

/// A source whose polls are the test's to make.
struct StoreFollower
{
    explicit StoreFollower(const QString &path)
    {
        QObject::connect(&source, &hud::HavenSource::heard, &source,
                         [this](const QByteArray &text) {
                             heard.append(text);
                             stream.push(text);
                         });
        QObject::connect(&source, &hud::HavenSource::problemChanged, &source,
                         [this](const QString &text) { problems.append(text); });
        source.start(path);
    }

    /// Returns the names on show.
    QString poll(int times = 1)
    {
        while (times-- > 0)
            source.poll();
        QStringList names;
        for (const hud::Actor &actor : stream.state().sources.value(0).actors)
            names.append(actor.id);
        return names.join(u',');
    }

    hud::HavenSource source;
    ScriptedStream stream;
    QByteArrayList heard;
    QStringList problems;
};

} // namespace

class HavenSourceTest : public TestCase
{
    Q_OBJECT

    const QString m_store =
        (IsWindows ? u"häst #1"_s : u"häst #1?"_s) + "/100%25/hudscope.sqlite"_L1;

private Q_SLOTS:
    void aStoreMayBeMissingClosedAndReplaced()
    {
        const Home home;
        StoreFollower follower(home.path(m_store));
        QCOMPARE(follower.poll(200), QString());
        QVERIFY(home.contents().isEmpty());

        std::optional<StoreWriter> game(home.path(m_store));
        game->put("[{'name':'Asa'}]");
        QCOMPARE(follower.poll(), u"Asa"_s);

        game->put("[{'name':'Bo'}]");
        game.reset();
        QCOMPARE(follower.poll(), u"Bo"_s);
        // Nothing kept the game from folding its log away, and no reader has made another.
        QVERIFY(!QFile::exists(home.path(m_store + "-wal"_L1)));
        QVERIFY(!QFile::exists(home.path(m_store + "-shm"_L1)));

        QVERIFY(QFile::remove(home.path(m_store)));
        QCOMPARE(follower.poll(200), u"Bo"_s);
        game.emplace(home.path(m_store)).put("[{'name':'Cai'},{'name':'Cai'}]");
        QCOMPARE(follower.poll(), u"Cai,Cai 2"_s);
        QCOMPARE(follower.problems.size(), 2);
        QVERIFY(follower.problems.first().endsWith("yet, so Hudscope waits for it."_L1));
        QCOMPARE(follower.problems.last(), QString());
    }

    void whatAnEarlierGameLeftIsNotShownAsLive()
    {
        const Home home;
        StoreWriter game(home.path(m_store));
        game.put("[{'name':'Asa'}]", 3600);
        StoreFollower follower(home.path(m_store));
        QCOMPARE(follower.poll(200), QString());
        game.put("[{'name':'Asa'}]", 3600); // A write is live, whatever its clock says.
        QCOMPARE(follower.poll(), u"Asa"_s);
    }

    void eachClientShowsUntilItFallsSilent()
    {
        const Home home;
        StoreWriter game(home.path(m_store));
        StoreFollower follower(home.path(m_store));
        game.put("[{'name':'Old'}]", 3600, "gone");
        game.put("[{'name':'Asa','current':true}]", 0, "z");
        QCOMPARE(follower.poll(), u"Asa"_s);
        game.put("[{'name':'Bo','current':true}]", 0, "b");
        QCOMPARE(follower.poll(), u"Asa,Bo"_s);
        game.put("[{'name':'Asa','current':true}]", -2, "z");
        QCOMPARE(follower.poll(), u"Asa,Bo"_s);
        QCOMPARE(follower.stream.state().sources.first().focus, u"Asa"_s);
        game.put("[{'name':'Bo','current':true}]", -10, "b");
        QCOMPARE(follower.poll(), u"Bo"_s);
    }

    void aReloadedClientIsNotItsOwnNamesake()
    {
        const Home home;
        StoreWriter game(home.path(m_store));
        StoreFollower follower(home.path(m_store));
        for (const char *client : {"first", "second"}) {
            game.put("[{'name':'Asa'}]", 0, client);
            QCOMPARE(follower.poll(), u"Asa"_s);
        }
        game.put("[{'name':'Asa'}]", 0, "first"); // Still running, so in another world.
        QCOMPARE(follower.poll(), u"Asa,Asa 2"_s);
    }

    void aDamagedRowDoesNotCostTheOthers()
    {
        const Home home;
        StoreWriter game(home.path(m_store));
        game.put("[{", 0, "damaged");
        game.put("[{'name':'Asa'}]");
        QCOMPARE(StoreFollower(home.path(m_store)).poll(), u"Asa"_s);
    }

    void onlyWritesAreHeardAndOnlyChangesAreSaid()
    {
        const Home home;
        StoreWriter game(home.path(m_store));
        StoreFollower follower(home.path(m_store));
        for (const char *fep : {"3", "3", "4"}) {
            game.put(QByteArray("[{'name':'Asa','meters':[{'id':1}],'food':{'fep':") + fep + "}}]");
            follower.poll(100);
        }
        QCOMPARE(follower.heard.size(), 3);
        QCOMPARE(follower.heard.at(1), json("[{'source':'haven','type':'ping'}]"));
        QVERIFY(follower.heard.at(2).contains("Fep") && !follower.heard.at(2).contains("meters"));
    }

    void aLockIsWaitedOutAndNamedOnlyIfItLasts()
    {
        const Home home;
        StoreWriter game(home.path(m_store));
        game.run("PRAGMA locking_mode = EXCLUSIVE");
        game.put("[{'name':'Asa'}]");
        StoreFollower follower(home.path(m_store));
        follower.poll(hud::HavenSource::PatientPolls - 1);
        QCOMPARE(follower.problems, QStringList());
        QCOMPARE(follower.poll(100), QString());
        QCOMPARE(follower.problems.size(), 1);
        QVERIFY(
            follower.problems.first().endsWith(".sqlite cannot be read: database is locked"_L1));

        game.run("PRAGMA locking_mode = NORMAL");
        game.put("[{'name':'Asa'}]");
        QCOMPARE(follower.poll(), u"Asa"_s);
        QCOMPARE(follower.problems.last(), QString());
    }

    void aWrongFileIsNamedWithTheCause()
    {
        const Home home;
        home.make(u"text"_s, QByteArray(2000, 'x'));
        home.make(u"folder/"_s);
        StoreWriter(home.path(u"other"_s)).run("ALTER TABLE clients RENAME TO prices");
        StoreWriter(home.path(u"damaged"_s)).put("[{");
        const auto before = home.contents();
        for (const auto &[name, cause] :
             {std::pair("text"_L1, "file is not a database"_L1),
              std::pair("folder"_L1, "it is not a file"_L1),
              std::pair("other"_L1, "Hudscope's addon has not"_L1),
              std::pair("damaged"_L1, "its row is not valid JSON"_L1)}) {
            StoreFollower follower(home.path(name));
            follower.poll(100);
            QCOMPARE(follower.problems.size(), 1);
            QVERIFY2(follower.problems.first().contains(name + " cannot be read: "_L1 + cause),
                     qPrintable(follower.problems.first()));
        }
        QCOMPARE(home.contents(), before);
    }

    void thePointerIsFollowedAsItChanges()
    {
        const Home home;
        StoreFollower follower({});
        for (const QByteArray name : {"Asa", "Bo"}) {
            const QString file = QString::fromUtf8(name);
            StoreWriter(home.path(file)).put("[{'name':'" + name + "'}]");
            home.make(u".config/hudscope/haven-store"_s, "\xEF\xBB\xBF~/" + name + "\r\n");
            QTRY_COMPARE(follower.poll(0), file);
        }
    }
};

const bool isHavenSourceTestKnown = TestCase::add<HavenSourceTest>();

#include "havensourcetest.moc"

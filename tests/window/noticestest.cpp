#include "dashboard.h"
#include "hud/userfiles.h"
#include "support/fulldisk.h"
#include "support/testcase.h"

#include <QDir>
#include <QJsonArray>
#include <QSignalSpy>
#include <QStandardPaths>

/// What the window says when something is lost or wrong, and what its buttons bring back.
class NoticesTest : public TestCase
{
    Q_OBJECT

    static const hud::Source *sourceOf(Dashboard &dashboard)
    {
        return hud::findById(dashboard.session().monitor()->state().sources, u"game"_s);
    }

    static QString leaveHistory(const QString &name)
    {
        QString folder = hud::dataPath("history-"_L1 + name);
        for (const char *part : {"1", "2"}) {
            hud::storeFile(folder + u"/00000%1.hud.jsonl"_s.arg(QLatin1StringView(part)),
                           QByteArray(R"({"type":"recording","format":1,"at":0})"
                                      "\n"
                                      R"({"actor":")")
                               + part + "\"}\n");
        }
        return folder;
    }

private Q_SLOTS:
    void aRemovedProfileKeepsHidingAndComesBack_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("isByGame");
        QTest::newRow("chosen") << u"Casting"_s << false;
        QTest::newRow("by game") << u"Casting"_s << true;
        QTest::newRow("the default") << u"Default"_s << false;
    }

    void aRemovedProfileKeepsHidingAndComesBack()
    {
        QFETCH(QString, name);
        QFETCH(bool, isByGame);
        Dashboard dashboard;
        Session &session = dashboard.session();
        if (name != hud::DefaultProfileName)
            session.manager()->create(name);
        QVERIFY(session.editor()->set(u"overlay/playerNames"_s, u"hide"_s));
        QVERIFY(session.editor()->set(u"overlay/delay"_s, 30));
        QVERIFY(session.editor()->set(u"theme"_s, u"light"_s));
        if (isByGame) {
            QVERIFY(session.editor()->set(u"sources"_s, QJsonArray{u"game"_s}));
            session.profiles()->choose(hud::DefaultProfileName);
        }
        dashboard.push("{'name':'Ann'}");
        QTRY_VERIFY(sourceOf(dashboard) && session.profiles()->active() == name);
        const hud::Library before = session.profiles()->library();

        // Every library that is ever handed on must hide, not only the last.
        int leaks = 0;
        const auto watch = connect(session.profiles(), &Profiles::changed, this, [&] {
            const hud::Library &library = session.profiles()->library();
            const hud::OverlayOptions onAir = library.profile(library.nameFor(u"game"_s)).overlay;
            leaks += onAir.names != hud::PlayerNames::Hide || onAir.delay != 30s ? 1 : 0;
        });
        session.manager()->remove();
        QCOMPARE(dashboard.profile().theme, u"dark"_s);
        QVERIFY(dashboard.noticeOn("removed "_L1 + name).contains(u"keeps its hidden names"));
        QCOMPARE(Profiles(*session.preferences()).activeProfile().overlay.delay, 30s);

        QVERIFY(dashboard.click(u"removed %1 0"_s.arg(name)));
        disconnect(watch);
        QCOMPARE(leaks, 0);
        QVERIFY(session.profiles()->library().profiles == before.profiles);
        QCOMPARE(session.profiles()->active(), name);
    }

    void aForgottenGameComesBackWithWhatItSentMeanwhile()
    {
        Dashboard dashboard;
        hud::Sender game;
        const auto onLiveState = [&](const std::function<void(hud::LiveState &)> &job) {
            dashboard.session().live().call([&](Intake &intake) { job(intake.liveState()); });
        };
        onLiveState([&](hud::LiveState &liveState) {
            game = liveState.openConnection();
            liveState.push(
                game,
                R"({"type":"hello","effectUi":[{"tag":"A"}]}{"name":"Ann","attributes":{"MaxHealth":9}})");
        });
        QVERIFY(dashboard.click(u"forget game"_s));
        QTRY_VERIFY(!sourceOf(dashboard));
        dashboard.push("{'attributes':{'Health':3}}");

        QVERIFY(dashboard.click(u"forgotten 0"_s));
        QTRY_VERIFY(sourceOf(dashboard) && !sourceOf(dashboard)->effectUi.entries().isEmpty());
        QCOMPARE(sourceOf(dashboard)->actors.first().name, u"Ann"_s);
        QCOMPARE(sourceOf(dashboard)->actors.first().attributes.list().size(), 2);
        onLiveState([&](hud::LiveState &liveState) { liveState.closeConnection(game); });
        QTRY_VERIFY(sourceOf(dashboard)->disconnectedAt);
    }

    void aCrashedRunsHistoryStaysUntilTheUserDecides()
    {
        Dashboard dashboard;
        const QString saved = leaveHistory(u"AAAAAA"_s);
        const QString deleted = leaveHistory(u"BBBBBB"_s);
        dashboard.restart();
        QVERIFY(dashboard.click(saved + " 0"_L1));
        QTRY_VERIFY(sourceOf(dashboard) && sourceOf(dashboard)->actors.size() == 2);
        dashboard.session().notices()->dismiss(saved);

        dashboard.restart();
        QVERIFY(dashboard.click(deleted + " 2"_L1));
        QVERIFY(!QFileInfo::exists(deleted));
        QVERIFY(dashboard.click(saved + " 1"_L1));
        QTRY_VERIFY(!QFileInfo::exists(saved));
        QVERIFY(dashboard.noticeOn(saved).isEmpty());
        QVERIFY(dashboard.click(u"save 0"_s));
        QTRY_VERIFY(sourceOf(dashboard) && sourceOf(dashboard)->actors.size() == 2);
    }

    void aFileThatChangesIsReadAgain()
    {
        const auto lines = [](const QByteArray &value) {
            return "{'at':0}\n{'at':5,'attributes':{'N':" + value + "}}\n";
        };
        Dashboard dashboard;
        QVERIFY(dashboard.open(lines("1111")));
        const auto journal = dashboard.controls().timeline()->journal();
        dashboard.write(u"test.hud.jsonl"_s, lines("1111") + "{'at':6}");
        QVERIFY2(!journal->hasChanged(), "growing is no change");

        for (const QByteArray value : {"22", "3333333333333"}) {
            QSignalSpy opened(dashboard.session().recordings(), &Recordings::openChanged);
            dashboard.write(u"test.hud.jsonl"_s, lines(value));
            dashboard.controls().seek(5);
            QTRY_VERIFY(opened.size() == 2 && !dashboard.controls().isIndexing());
            QVERIFY(dashboard.noticeOn(u"changed"_s).contains(u"test.hud.jsonl"));
            dashboard.controls().seek(5);
            QCOMPARE(sourceOf(dashboard)->actors.first().attributes.list().first().value,
                     value.toDouble());
        }
    }

    void theMonitorShowsWarningsAndRefusals()
    {
        Dashboard dashboard;
        dashboard.push("{'hp':80}");
        QTRY_VERIFY(dashboard.noticeOn(u"warning"_s).contains(u"\"attributes\""));
        dashboard.push("{'name':'Ann'}{'meters':[{'value':'full'}]}");
        QTRY_VERIFY(dashboard.findText(u"messages refused"_s));
        QVERIFY(!dashboard.findText(u"live"_s));
        QVERIFY(dashboard.noticeOn(u"refusal"_s).contains(u"meters[0].value"));
        dashboard.push("{'name':'Bo'}");
        QTRY_VERIFY_WITH_TIMEOUT(dashboard.findText(u"live"_s), 60000);
    }

    void settingsAndProfilesSurviveAFullDisk()
    {
#ifdef Q_OS_UNIX
        Dashboard dashboard;
        Session &session = dashboard.session();
        session.preferences()->setHistoryMinutes(7);
        QVERIFY(session.editor()->set(u"theme"_s, u"light"_s));
        QTRY_VERIFY(QFileInfo::exists(Dashboard::configPath(u"settings.ini"_s)));
        {
            const FullDisk full;
            session.preferences()->setPinnedSource(u"x"_s.repeated(500));
            QVERIFY(session.editor()->set(u"theme"_s, u"high-contrast"_s));
            QTRY_VERIFY(dashboard.noticeOn(u"settings"_s).contains(u"not saved"));
            QVERIFY(dashboard.noticeOn(u"save profile"_s).contains(u"File too large"));
        }
        Preferences stored;
        QCOMPARE(stored.historyMinutes(), 7);
        QCOMPARE(Profiles(stored).activeProfile().theme, u"light"_s);
#else
        QSKIP("only a POSIX system can cap the size of files");
#endif
    }

    void theWindowsLocalFileHoldsItsParametersAndFollowsTheToken()
    {
        Dashboard dashboard;
        Sharing &sharing = *dashboard.session().sharing();
        QVERIFY(!Sharing::parameterProblem(u"widget=pet"_s).isEmpty());
        QVERIFY(Sharing::parameterProblem(u"widgets=pet&profile=A B"_s).isEmpty());
        QFile file(sharing.saveLoader(u"widgets=pet"_s));
        QVERIFY(file.fileName() != sharing.saveLoader({}));
        sharing.revokeOverlayToken();
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray token = storedTokens().saved(hud::Access::Overlay);
        QVERIFY(file.readAll().contains("/overlay?token=" + token + "&widgets=pet"));
        QVERIFY(sharing.overlayLink({}).endsWith(QLatin1StringView(token)));
        QVERIFY(!sharing.overlayAddress({}).contains(u"token"));
    }
};

const bool isNoticesTestKnown = TestCase::add<NoticesTest>();

#include "noticestest.moc"

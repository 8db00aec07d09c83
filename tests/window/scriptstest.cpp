#include "dashboard.h"
#include "hud/userfiles.h"
#include "output/airchoice.h"
#include "support/testcase.h"

#include <QDir>
#include <QJsonArray>
#include <QSignalSpy>

/// Scripts in the window: the settings page, alerts, an open file and the console.
class ScriptsTest : public TestCase
{
    Q_OBJECT

    static bool save(const QString &name, const QByteArray &code)
    {
        return hud::failureOf([&] { hud::replaceFile(Scripts::folder() + u'/' + name, code); })
            .isEmpty();
    }

    static void enable(Dashboard &dashboard, const QString &name)
    {
        QVERIFY(dashboard.session().editor()->set(u"scripts"_s, QJsonArray{name}));
    }

    static QString lastLine(Dashboard &dashboard)
    {
        const QAbstractItemModel &lines = *dashboard.inspector().commands();
        return lines.index(lines.rowCount() - 1, 0).data(lines.roleNames().key("line")).toString();
    }

    static constexpr int Patience = 60000;

private Q_SLOTS:
    void cleanup()
    {
        QDir(Scripts::folder()).removeRecursively();
        QDir(QDir::cleanPath(Scripts::folder() + "/../profiles"_L1)).removeRecursively();
    }

    void anExampleIsAddedTickedAndAlerts()
    {
        Dashboard dashboard;
        dashboard.press(Qt::Key_Comma, Qt::ControlModifier);
        QVERIFY(dashboard.click(u"section scripts"_s));
        QVERIFY(dashboard.click(u"addScriptExamples"_s));
        QVERIFY(dashboard.click(u"script low-health.lua"_s));
        QCOMPARE(dashboard.session().profiles()->activeProfile().scripts,
                 QStringList{u"low-health.lua"_s});
        dashboard.press(Qt::Key_Escape);

        const QSignalSpy fired(dashboard.session().monitor(), &HudModel::alerted);
        dashboard.push("{'name':'Aria','meters':[{'res':'hp','value':0.28}]}");
        QTRY_VERIFY_WITH_TIMEOUT(dashboard.findText(u"Aria is at 28% health"_s), Patience);
        QCOMPARE(fired.size(), 1);
        QTRY_COMPARE_WITH_TIMEOUT(lastLine(dashboard), u"Aria is at 28% health"_s, Patience);
        QTRY_VERIFY_WITH_TIMEOUT(!dashboard.findText(u"Aria is at 28% health"_s), Patience);
    }

    void currentFollowsTheCharacterThatTheUserPicks()
    {
        Dashboard dashboard;
        QVERIFY(save(u"a.lua"_s, "hud.event():on('SessionSelected', print)"));
        enable(dashboard, u"a.lua"_s);
        dashboard.push("{'type':'roster','actors':['aria','bram']}");
        QTRY_VERIFY_WITH_TIMEOUT(dashboard.session().monitor()->focused(), Patience);
        QTRY_COMPARE_WITH_TIMEOUT(lastLine(dashboard), u"Session(aria)"_s, Patience);
        dashboard.session().monitor()->follow(u"game"_s, u"bram"_s);
        QTRY_COMPARE_WITH_TIMEOUT(lastLine(dashboard), u"Session(bram)"_s, Patience);
    }

    void savingAScriptReviewsTheOpenFileAgainWithoutMoving()
    {
        Dashboard dashboard;
        const QByteArray rule =
            "hud.event():on('AttributeChanged', function(a) hud.expect(a:value() < LIMIT) end)";
        QVERIFY(save(u"a.lua"_s, "LIMIT = 3 " + rule));
        enable(dashboard, u"a.lua"_s);
        QVERIFY(dashboard.open("{'at':0,'attributes':{'A':1}}\n{'at':5,'attributes':{'A':2}}\n"
                               "{'at':9,'attributes':{'A':3}}"));
        const auto findings = [&] { return dashboard.controls().landmarks().findings.size(); };
        QTRY_COMPARE_WITH_TIMEOUT(findings(), 1, Patience);
        dashboard.controls().seek(6);
        QVERIFY(save(u"a.lua"_s, "LIMIT = 2 " + rule));
        QTRY_COMPARE_WITH_TIMEOUT(findings(), 2, Patience);
        QCOMPARE(dashboard.controls().position(), 6);
    }

    void whatTheConsoleDerivesStaysOffTheAir()
    {
        Dashboard dashboard;
        dashboard.push("{'name':'Aria'}");
        dashboard.session().setPage(Session::ShowsInspector);
        QTRY_VERIFY_WITH_TIMEOUT(dashboard.inspector().hudModel()->focused(), Patience);
        dashboard.inspector().commands()->run(u"lua hud.derive(hud.session():current(), 'B', 7)"_s);
        const auto layers = [&](bool showsConsole) {
            return hud::stateOnAir(dashboard.session().live().state(), u"game"_s, showsConsole)
                .sources.value(0)
                .actors.value(0)
                .scripted.size();
        };
        QTRY_COMPARE_WITH_TIMEOUT(layers(true), 1, Patience);
        QCOMPARE(layers(false), 0);
    }

    void theConsoleEvaluatesAtTheCursor()
    {
        Dashboard dashboard;
        QVERIFY(dashboard.open("{'at':0,'attributes':{'A':1}}\n{'at':5,'attributes':{'A':2}}"));
        dashboard.session().setPage(Session::ShowsInspector);
        const auto answers = [&](const char *line, const QString &answer) {
            dashboard.inspector().commands()->run(QString::fromUtf8(line));
            return QTest::qWaitFor([&] { return lastLine(dashboard) == answer; }, Patience);
        };
        QVERIFY(answers("lua s = hud.session():current() return s", u"Session(player)"_s));
        QVERIFY(answers("= s:attribute():get(\"a\"):value()", u"1"_s));
        dashboard.controls().seek(5);
        QVERIFY(answers("=s:attribute():get('a'):value() .. '@' .. hud.now()", u"2@5"_s));
        QVERIFY(answers("lua hud.derive(s, 'B', 7) print('done')", u"done"_s));
        QCOMPARE(
            dashboard.inspector().hudModel()->view().sources[0].actors[0].attributes.list().size(),
            2);
        QVERIFY(answers("lua while true do end", u"stopped: it ran too long without returning"_s));
        QVERIFY(answers("= s", u"nil"_s));
    }
};

const bool isScriptsTestKnown = TestCase::add<ScriptsTest>();

#include "scriptstest.moc"

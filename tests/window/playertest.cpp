#include "dashboard.h"
#include "pagesocket.h"
#include "support/scriptedstream.h"
#include "support/testcase.h"

#include <QTcpServer>
#include <QTcpSocket>

/// What a player does with the second screen and its alerts.
class PlayerTest : public TestCase
{
    Q_OBJECT

    static bool open(Dashboard &dashboard, const QString &section)
    {
        return dashboard.click(u"settings"_s) && dashboard.click("section "_L1 + section);
    }

    static bool close(Dashboard &dashboard)
    {
        return dashboard.click(u"closeSheet"_s)
               && QTest::qWaitFor([&] { return !dashboard.find(u"closeSheet"_s); });
    }

    static void playMatch(Dashboard &dashboard, const QByteArray &name)
    {
        dashboard.push(
            "{'type':'reset'}{'t':0,'name':'" + name
            + "','team':'a','attributes':{'Health':9,'MaxHealth':9}}"
              "{'type':'match','phase':'live','clock':0,'teams':[{'id':'a'}]}"
              "{'t':65,'type':'event','kind':'damage','by':'Orc','ability':'Cleave','amount':9}"
              "{'dead':true}{'t':90,'dead':false}{'type':'match','phase':'over','winner':'a'}");
    }

private Q_SLOTS:
    void timersAreAddedInAFormAndStartedByAClickOrAKey()
    {
        Dashboard dashboard;
        dashboard.push("{'rate':0,'name':'Ann'}{'type':'match','clock':100}");
        QVERIFY(open(dashboard, u"timers"_s));
        QVERIFY(dashboard.enter(u"newName"_s, "Stack"));
        QVERIFY(dashboard.choose(u"setting by"_s, u"By the game's clock"_s));
        QVERIFY(dashboard.enter(u"setting at"_s, ":53"));
        QVERIFY(dashboard.enter(u"setting every"_s, "1:00"));
        QVERIFY(dashboard.enter(u"newName"_s, "Glyph"));
        QVERIFY(dashboard.enter(u"setting seconds"_s, "300"));
        QVERIFY(close(dashboard));
        QTRY_VERIFY(dashboard.findText(u"0:13"_s));
        QVERIFY(dashboard.profile().timers.last().chimes);

        QVERIFY(dashboard.click(u"tap Start Glyph"_s));
        QTRY_VERIFY(dashboard.findText(u"5:00"_s));
        dashboard.press(Qt::Key_1);
        QTRY_VERIFY(!dashboard.findText(u"5:00"_s));
        dashboard.press(Qt::Key_2);
        QVERIFY(dashboard.noticeOn(u"timer"_s).startsWith(u"No timer is on the key 2"));
    }

    void aValueIsPinnedOrHiddenWithAClick()
    {
        Dashboard dashboard;
        dashboard.push("{'attributes':{'Angle':1,'Speed':7}}");
        QVERIFY(dashboard.click(u"tap Speed"_s) && dashboard.click(u"pinValue"_s));
        QTRY_VERIFY(dashboard.find(u"tap Speed"_s)->x() < dashboard.find(u"tap Angle"_s)->x());
        QTRY_VERIFY(!dashboard.find(u"pinValue"_s));
        QVERIFY(dashboard.click(u"tap Angle"_s) && dashboard.click(u"hideValue"_s));
        QTRY_VERIFY(!dashboard.findText(u"Angle"_s));
        dashboard.session().notices()->act(u"hidden value"_s, 0);
        QTRY_VERIFY(dashboard.findText(u"Angle"_s));
    }

    void summariesAreListedReopenedAndDeleted()
    {
        Dashboard dashboard;
        playMatch(dashboard, "Ann");
        playMatch(dashboard, "Bo");
        QVERIFY(dashboard.click(u"tap Close the summary"_s));
        QTRY_VERIFY(!dashboard.findText(u"Victory"_s));
        dashboard.restart();

        Summaries &summaries = *dashboard.session().summaries();
        dashboard.press(Qt::Key_H, Qt::ControlModifier);
        QVERIFY(dashboard.click(u"summary Victory · Ann"_s));
        QTRY_VERIFY(dashboard.findText(u"Ann"_s));
        QVERIFY(dashboard.click(u"tap Deaths 1:05"_s));
        QTRY_VERIFY(dashboard.findText(u"Cleave"_s));

        QVERIFY(dashboard.click(u"deleteSummary"_s));
        QTRY_COMPARE(summaries.count(), 1);
        QTRY_VERIFY(dashboard.findText(u"Bo"_s));
        QVERIFY(dashboard.click(u"removed summaries 0"_s));
        QTRY_COMPARE(summaries.count(), 2);

        QVERIFY(dashboard.click(u"keepSummaries"_s));
        playMatch(dashboard, "Cy");
        QTRY_VERIFY(dashboard.findText(u"Cy"_s));
        QVERIFY(dashboard.click(u"deleteSummary"_s));
        QTRY_COMPARE(summaries.count(), 1);
        QVERIFY(!summaries.value(0, "title").toString().contains(u"Cy"));
    }

    void theSummaryOutlastsTheReturnToTheMenu()
    {
        Dashboard dashboard;
        playMatch(dashboard, "Ann");
        dashboard.push("{'type':'roster','actors':[]}");
        QTRY_VERIFY(dashboard.find(u"closeFreshSummary"_s) && dashboard.findText(u"Victory"_s));
        const PageSocket phone(dashboard.session().address(), u"monitor"_s);
        QTRY_VERIFY(QJsonDocument(phone.panels()).toJson().contains("Victory"));
        QVERIFY(dashboard.click(u"closeFreshSummary"_s));
        QTRY_VERIFY(!dashboard.findText(u"Victory"_s));
        QTRY_VERIFY(!QJsonDocument(phone.panels()).toJson().contains("Victory"));
    }

    void aReadyMadeAlertTakesOneClick()
    {
        Dashboard dashboard;
        dashboard.push("{'source':'luanti','attributes':{'Breath':1,'MaxBreath':10}}");
        QTRY_VERIFY(dashboard.session().monitor()->focused());
        QVERIFY(open(dashboard, u"alerts"_s));
        QVERIFY(dashboard.click(u"offer Anyone dies"_s));
        dashboard.push("{'source':'luanti','dead':true}");
        QTRY_VERIFY(dashboard.findText(u"player: Died"_s));
        QVERIFY(dashboard.click(u"offer Anyone dies"_s));
        QVERIFY(!dashboard.profile().alerts.last().isEnabled);
    }

    void anAlertWithConditionsAndAWebhookIsBuiltAndTried()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        QByteArray received;
        connect(&server, &QTcpServer::newConnection, this, [&] {
            QTcpSocket *socket = server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [&received, socket] {
                received += socket->readAll();
                if (received.endsWith('}'))
                    socket->write("HTTP/1.1 204 No Content\r\n\r\n");
            });
        });
        Dashboard dashboard;
        dashboard.push("{'name':'Ann'}");
        QVERIFY(open(dashboard, u"webhooks"_s));
        QVERIFY(dashboard.enter(u"newName"_s, "Clip"));
        QTRY_VERIFY(dashboard.find(u"address Clip"_s)->hasActiveFocus());
        QVERIFY(dashboard.enter(u"address Clip"_s, "ftp://secret"));
        QVERIFY(dashboard.noticeOn(u"webhooks"_s).contains(u"expected http://"));
        QVERIFY(dashboard.enter(u"address Clip"_s,
                                "http://127.0.0.1:" + QByteArray::number(server.serverPort())
                                    + "/secret"));

        QVERIFY(dashboard.click(u"section alerts"_s) && dashboard.click(u"addAlert"_s));
        QVERIFY(dashboard.choose(u"setting when"_s, u"A phase begins"_s));
        QVERIFY(dashboard.choose(u"setting when"_s, u"A character dies"_s));
        QVERIFY(dashboard.click(u"addCondition"_s) && dashboard.click(u"addCondition"_s));
        QVERIFY(dashboard.choose(u"joiner 1"_s, u"Or"_s));
        QVERIFY(dashboard.choose(u"setting webhook"_s, u"Clip"_s));
        const hud::AlertRule rule = dashboard.profile().alerts.last();
        QCOMPARE(rule.when, hud::AlertRule::Dies);
        QVERIFY(rule.conditions.size() == 2 && rule.conditions.last().isAlternative);

        QVERIFY(dashboard.click(u"tryAlert"_s));
        QTRY_COMPARE(dashboard.noticeOn(u"answered"_s),
                     u"The webhook Clip answered with status 204."_s);
        QVERIFY(received.startsWith("POST /secret ") && received.contains("A character dies"));
        QCOMPARE(dashboard.session().monitor()->frame().alerts.size(), 1);
    }
};

const bool isPlayerTestKnown = TestCase::add<PlayerTest>();

#include "playertest.moc"

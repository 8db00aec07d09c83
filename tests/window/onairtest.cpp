#include "app/windowplace.h"
#include "dashboard.h"
#include "pagesocket.h"
#include "support/testcase.h"

#include <QClipboard>
#include <QSignalSpy>

class OnAirTest : public TestCase
{
    Q_OBJECT

    /// Returns once the page has all that came before.
    static bool catchUp(Dashboard &dashboard, const PageSocket &page)
    {
        const QString accent =
            page.look()[u"colors"][u"accent"] == u"#010203ff"_s ? u"#040506ff"_s : u"#010203ff"_s;
        dashboard.session().editor()->set(u"colors/accent"_s, accent);
        const bool hasLook =
            QTest::qWaitFor([&] { return page.look()[u"colors"][u"accent"] == accent; });
        QTest::qWait(100);
        return hasLook;
    }

private Q_SLOTS:
    void aClickInTheMonitorGoesOnAirOnlyWhenSent()
    {
        Dashboard dashboard;
        dashboard.push("{'actor':'a','name':'Aria'}{'actor':'b','name':'Bram'}");
        const PageSocket page(dashboard.session().address());
        QTRY_COMPARE(page.shownName(), u"Aria"_s);
        QVERIFY(dashboard.click(u"follow Bram"_s));
        QVERIFY(catchUp(dashboard, page));
        QCOMPARE(page.shownName(), u"Aria"_s);

        QVERIFY(dashboard.click(u"layoutTab"_s));
        QVERIFY(dashboard.click(u"sendToOverlay"_s));
        QTRY_COMPARE(page.shownName(), u"Bram"_s);
        QVERIFY(dashboard.click(u"followLiveGame"_s));
        QTRY_COMPARE(page.shownName(), u"Aria"_s);
    }

    void aReplayGoesOnAirOnlyWhenSentAndTheNextFileDoesNot()
    {
        Dashboard dashboard;
        dashboard.push("{'name':'Live'}");
        const PageSocket page(dashboard.session().address());
        QVERIFY(dashboard.open("{'name':'Taped'}"));
        QTRY_VERIFY(dashboard.findText(u"Taped"_s));
        QVERIFY(catchUp(dashboard, page));
        QCOMPARE(page.shownName(), u"Live"_s);

        dashboard.press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE(page.shownName(), u"Taped"_s);
        dashboard.session().recordings()->show(
            hud::openInput(dashboard.write(u"next.jsonl"_s, "{'name':'Private'}")));
        QTRY_VERIFY(dashboard.findText(u"Private"_s));
        QVERIFY(catchUp(dashboard, page));
        QCOMPARE(page.shownName(), u"Live"_s);
    }

    void theDemoGoesOnAirOnlyWhenSent()
    {
        Dashboard dashboard;
        const PageSocket page(dashboard.session().address());
        QVERIFY(dashboard.click(u"playDemo"_s));
        QTRY_VERIFY(dashboard.findText(u"Aria"_s));
        QVERIFY(catchUp(dashboard, page));
        QVERIFY(page.panels().isEmpty());
        dashboard.press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE(page.shownName(), u"Aria"_s);

        QVERIFY(dashboard.click(u"forget demo"_s));
        dashboard.push("{'name':'Real'}");
        QTRY_COMPARE(page.shownName(), u"Real"_s);
    }

    void aCheatGoesOnAirOnlyWhenAllowed()
    {
        Dashboard dashboard;
        dashboard.push("{'name':'Aria'}");
        const PageSocket page(dashboard.session().address());
        dashboard.session().live().call([](Intake &intake) {
            intake.liveState().act(hud::LocalEffect{
                {u"game"_s, u"player"_s}, hud::ExampleTagPrefix + "Burning"_L1, {}, -1});
        });
        QVERIFY(catchUp(dashboard, page));
        QVERIFY(page.widget(u"effects"_s).isNull());
        QVERIFY(dashboard.click(u"layoutTab"_s));
        QVERIFY(dashboard.click(u"showConsole"_s));
        QTRY_VERIFY(page.widget(u"effects"_s).isObject());
    }

    void aPinnedGameIsStillPinnedAfterARestart()
    {
        Dashboard dashboard;
        dashboard.push("{'source':'second','name':'Two'}");
        QTRY_VERIFY(dashboard.findText(u"Two"_s));
        dashboard.press(Qt::Key_Return, Qt::ControlModifier);
        dashboard.restart();
        dashboard.push("{'source':'first','name':'One'}{'source':'second','name':'Two'}");
        const PageSocket page(dashboard.session().address());
        QTRY_COMPARE(page.shownName(), u"Two"_s);
    }

    void aPinOutlastsTheDemoAndAReplayOnAir()
    {
        Dashboard dashboard;
        OverlayOutput *overlayOutput = dashboard.session().overlayOutput();
        overlayOutput->pin(u"second"_s);
        QVERIFY(dashboard.click(u"playDemo"_s));
        QTRY_VERIFY(overlayOutput->canSend());
        overlayOutput->sendMonitor();
        QTRY_COMPARE(overlayOutput->source(), u"demo"_s);
        dashboard.session().actions()->forget(u"demo"_s);
        QTRY_COMPARE(overlayOutput->source(), u"second"_s);

        QVERIFY(dashboard.open("{'source':'tape','name':'Taped'}"));
        QTRY_VERIFY(dashboard.findText(u"Taped"_s));
        overlayOutput->sendMonitor();
        QTRY_COMPARE(overlayOutput->source(), u"tape"_s);
        dashboard.session().recordings()->close();
        QTRY_COMPARE(overlayOutput->source(), u"second"_s);
    }

    void hiddenNamesStayHiddenThroughANewAnImportedAndAnUnreadableProfile()
    {
        Dashboard dashboard;
        dashboard.session().editor()->set(u"overlay/playerNames"_s, u"replace"_s);
        dashboard.push("{'name':'Secret'}");
        const PageSocket page(dashboard.session().address());
        QTRY_COMPARE(page.shownName(), u"Player 1"_s);

        dashboard.session().manager()->create(u"New"_s);
        dashboard.session().manager()->importFile(QUrl::fromLocalFile(
            dashboard.write(u"Shared.json"_s, "{'format':1,'sources':['game']}")));
        QCOMPARE(dashboard.session().profiles()->names(),
                 (QStringList{u"Default"_s, u"New"_s, u"Shared"_s}));
        QVERIFY(catchUp(dashboard, page));
        QCOMPARE(page.shownName(), u"Player 1"_s);

        QVERIFY(QFile::copy(dashboard.write(u"Cut.json"_s, "{'form"),
                            Dashboard::configPath(u"profiles/Cut.json"_s)));
        QTRY_COMPARE(dashboard.session().profiles()->names().size(), 4);
        dashboard.session().profiles()->choose(u"Cut"_s);
        QTRY_COMPARE(page.shownName(), u""_s);
    }

    void theWindowKeepsToItsFrameCapAndRests()
    {
        Dashboard dashboard(Dashboard::Animated);
        dashboard.session().editor()->set(u"overlay/frameCap"_s, 10);
        QVERIFY(dashboard.click(u"layoutTab"_s));
        QVERIFY(dashboard.choose(u"overlayMode"_s, u"For capture"_s));
        const OverlayControl *overlay = dashboard.session().overlay();
        QTRY_VERIFY(overlay->window() && overlay->window()->isExposed());
        QVERIFY(dashboard.click(u"monitorTab"_s));

        QSignalSpy frames(overlay->window(), &QQuickWindow::frameSwapped);
        QElapsedTimer elapsed;
        elapsed.start();
        for (int i = 0; i < 100; ++i, QTest::qWait(15))
            dashboard.push("{'meters':[{'res':'mp','value':" + QByteArray::number(i % 7 / 7.0)
                           + "}]}");
        QCOMPARE_LE(frames.size(), 2 + elapsed.elapsed() / 100);
        QCOMPARE_GE(frames.size(), 2);
        QTRY_VERIFY_WITH_TIMEOUT(!frames.wait(500), 10000);
    }

    void thePhoneSheetOpensThePortAndShowsNoToken()
    {
        Dashboard dashboard;
        Sharing *sharing = dashboard.session().sharing();
        const PageSocket page(dashboard.session().address());
        QTRY_VERIFY(page.hasScene());
        QVERIFY(!sharing->isOpen());
        QVERIFY(dashboard.click(u"phone"_s));
        QTRY_VERIFY(sharing->isOpen());
        dashboard.push("{'name':'Still here'}");
        QTRY_COMPARE(page.shownName(), u"Still here"_s);

        const QString watchToken = QString::fromLatin1(storedTokens().token(hud::Access::Watch));
        QVERIFY(sharing->phoneLink().endsWith("/monitor?token="_L1 + watchToken));
        for (const QQuickItem *item : dashboard.visibleItems()) {
            const QString text =
                item->inherits("QQuickText") ? item->property("text").toString() : u""_s;
            QVERIFY(!text.contains(watchToken) && !text.contains(sharing->pushToken()));
        }
        sharing->revokeWatchToken();
        QVERIFY(!sharing->phoneLink().contains(watchToken));
        QVERIFY(dashboard.click(u"openToNetwork"_s));
        QTRY_VERIFY(!sharing->isOpen());
        QVERIFY(!dashboard.session().preferences()->isOpenToNetwork());
    }

    void theLocalFileFollowsARevokedToken()
    {
        Dashboard dashboard;
        QVERIFY(dashboard.click(u"layoutTab"_s));
        QVERIFY(dashboard.click(u"saveLoader"_s));
        dashboard.session().sharing()->revokeOverlayToken();
        QFile file(QGuiApplication::clipboard()->text());
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.readAll().contains(storedTokens().token(hud::Access::Overlay)));
    }

    void aWindowComesBackWithinItsScreen()
    {
        const QRect screen(1920, 30, 1280, 690);
        QCOMPARE(WindowPlace::fitted({10, 20, 800, 600}, screen), QRect(1930, 50, 800, 600));
        QCOMPARE(WindowPlace::fitted({3000, -50, 800, 600}, screen), QRect(2400, 30, 800, 600));
        QCOMPARE(WindowPlace::fitted({100, 100, 3840, 2160}, screen), screen);
    }
};

const bool isOnAirTestKnown = TestCase::add<OnAirTest>();

#include "onairtest.moc"

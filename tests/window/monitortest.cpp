#include "dashboard.h"
#include "items/fittedtext.h"
#include "support/testcase.h"

#include <QClipboard>
#include <QElapsedTimer>
#include <QSignalSpy>
#include <QTcpServer>

namespace {

QByteArray party(int size)
{
    QByteArray messages = "{'type':'hello','effectUi':[{'tag':'Fed','icon':'food'}]}";
    for (int i = 0; i < size; ++i) {
        messages += "{'actor':'a" + QByteArray::number(i) + "','name':'Name "
                    + QByteArray::number(i)
                    + "','attributes':{'Health':50,'MaxHealth':80},'effects':[{'tags':['Fed']}]}";
    }
    return messages;
}

QList<QQuickItem *> childrenCalled(const QQuickItem &parent, const QString &name)
{
    QList<QQuickItem *> items = parent.childItems();
    items.removeIf([&](const QQuickItem *item) { return item->objectName() != name; });
    return items;
}

QString focusName(Dashboard &dashboard)
{
    const QQuickItem *panel = dashboard.find(u"widget focus"_s);
    const QQuickItem *name = panel ? childrenCalled(*panel, u"name"_s).value(0) : nullptr;
    return name ? name->property("text").toString() : QString();
}

} // namespace

class MonitorTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void theEffectOrSlotUnderTheMouseIsNamed()
    {
        Dashboard dashboard;
        dashboard.push(
            "{'type':'hello','effectUi':[{'tag':'A','name':'Wet','description':'Drips'}]}"
            "{'effects':[{'tags':['A']}],'slots':[{'id':'q','name':'Long frost nova'}]}");
        const auto tipOver = [&](const QString &name) {
            const QQuickItem *item = dashboard.find(name);
            QTest::mouseMove(&dashboard.window(),
                             item->mapToScene(item->boundingRect().center()).toPoint());
            return dashboard.find(u"tip"_s)->property("text").toString();
        };
        QTRY_VERIFY(dashboard.find(u"emblem"_s) && dashboard.find(u"slot"_s));
        QTRY_COMPARE(tipOver(u"emblem"_s), u"Wet\nDrips"_s);
        QTRY_COMPARE(tipOver(u"slot"_s), u"Long frost nova"_s);
    }

    void emptyScreenLeadsToTheDemoAndForgettingLeadsBack()
    {
        Dashboard dashboard(Dashboard::Animated);
        QVERIFY(dashboard.findText(dashboard.session().pushCommand()));
        QVERIFY(dashboard.click(u"playDemo"_s));
        QTRY_COMPARE(focusName(dashboard), u"Aria"_s);
        QVERIFY(!dashboard.find(u"emptyScreen"_s));
        QVERIFY(dashboard.findText(u"live"_s));

        QVERIFY(dashboard.click(u"forget demo"_s));
        QTRY_VERIFY(dashboard.find(u"emptyScreen"_s));
        QVERIFY(dashboard.settle());
        QCOMPARE(dashboard.session().monitor()->sources()->count(), 0);
    }

    void aMinimisedMonitorIsUnloadedAndComesBackCurrent()
    {
        Dashboard dashboard;
        dashboard.push(party(2));
        QTRY_COMPARE(focusName(dashboard), u"Name 0"_s);
        dashboard.window().showMinimized();
        QTRY_VERIFY(!dashboard.find(u"widget focus"_s));
        dashboard.push("{'actor':'a0','name':'Renamed'}");
        dashboard.window().showNormal();
        QTRY_COMPARE(focusName(dashboard), u"Renamed"_s);
    }

    void effectsWithoutRoomGetNoItems()
    {
        QByteArrayList entries;
        QByteArrayList effects;
        for (int i = 0; i < 1024; ++i) {
            entries << "{'tag':'E" + QByteArray::number(i) + "'}";
            effects << "{'tags':['E" + QByteArray::number(i) + "']}";
        }
        Dashboard dashboard;
        dashboard.push("{'type':'hello','effectUi':[" + entries.join(',') + "]}{'effects':["
                       + effects.join(',') + "]}");
        QTRY_VERIFY(dashboard.find(u"emblem"_s));
        QVERIFY(dashboard.settle());
        const qsizetype icons =
            childrenCalled(*dashboard.find(u"widget focus"_s), u"emblem"_s).size();
        QVERIFY2(icons > 10 && icons < 200, QByteArray::number(icons));
        QVERIFY(dashboard.findText(u"+%1"_s.arg(1024 - icons)));
    }

    void aMeterOfManySegmentsDrawsThemAll()
    {
        const auto meter = [](int segments, const QByteArray &last) {
            return "{'meters':[{'res':'hp','segments':["
                   + QByteArray("{'value':1},").repeated(segments - 1) + "{'value':1,'color':'"
                   + last + "'}]}]}";
        };
        Dashboard dashboard;
        const auto shows = [&](QRgb color) {
            const QImage image = dashboard.window().grabWindow();
            for (int y = 0; y < image.height(); ++y) {
                if (image.pixel(image.width() / 2, y) == color)
                    return true;
            }
            return false;
        };
        dashboard.push(meter(64, "#123456"));
        QTRY_VERIFY(shows(0xff123456));
        dashboard.push(meter(2, "#654321"));
        QTRY_VERIFY(shows(0xff654321));
    }

    void clickAndKeysFollowAnother()
    {
        Dashboard dashboard;
        dashboard.push(party(4));
        QVERIFY(dashboard.click(u"follow Name 2"_s));
        QTRY_COMPARE(focusName(dashboard), u"Name 2"_s);
        dashboard.press(Qt::Key_N);
        QTRY_COMPARE(focusName(dashboard), u"Name 3"_s);
        QVERIFY(dashboard.click(u"unpin"_s));
        QTRY_COMPARE(focusName(dashboard), u"Name 0"_s);
    }

    void everySegmentsEndIsInSight()
    {
        Dashboard dashboard;
        dashboard.push("{'meters':[{'res':'hp','segments':[{'value':0.55,'color':'#123456'},{'"
                       "value':0.85,'color':'#654321'}]}]}");
        QTRY_VERIFY(dashboard.find(u"gauge"_s));
        QVERIFY(dashboard.settle());
        const QQuickItem *gauge = dashboard.find(u"gauge"_s);
        const QImage image = dashboard.window().grabWindow();
        const auto colorAt = [&](double share) {
            return image.pixel(
                gauge->mapToScene({share * gauge->width(), gauge->height() / 2}).toPoint());
        };
        QCOMPARE(colorAt(0.53), 0xff123456);
        QCOMPARE(colorAt(0.57), 0xff654321);
    }

    void fullScreenComesAndGoes()
    {
        Dashboard dashboard;
        dashboard.push(party(1));
        QVERIFY(dashboard.click(u"fullScreen"_s));
        QTRY_COMPARE(dashboard.window().visibility(), QWindow::FullScreen);
        dashboard.press(Qt::Key_Escape);
        QTRY_COMPARE(dashboard.window().visibility(), QWindow::Windowed);
    }

    void everyoneFitsTheWindow_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("actors");
        for (const QSize size :
             {QSize(480, 320), QSize(1280, 720), QSize(1080, 1920), QSize(3840, 2160)}) {
            for (const int actors : {2, 10, 40})
                QTest::addRow("%dx%d, %d", size.width(), size.height(), actors) << size << actors;
        }
    }

    void everyoneFitsTheWindow()
    {
        QFETCH(QSize, size);
        QFETCH(int, actors);
        Dashboard dashboard(Dashboard::Still, size);
        dashboard.push(party(actors));
        QTRY_VERIFY(dashboard.findText(u"Name %1"_s.arg(actors - 1)));
        dashboard.window().grabWindow();
        for (int i = 0; i < actors; ++i) {
            const auto *name = qobject_cast<FittedText *>(dashboard.findText(u"Name %1"_s.arg(i)));
            QVERIFY(name);
            QVERIFY(QRectF({}, size).contains(name->mapRectToScene(name->boundingRect())));
            QCOMPARE(name->shownText(), u"Name %1"_s.arg(i));
        }
    }

    void unchangedStateDrawsNoFrames()
    {
        Dashboard dashboard(Dashboard::Animated);
        const QByteArray state =
            party(5) + "{'actor':'a0','meters':[{'res':'hp','value':0.5}],'pet':{'percent':0.5}}";
        dashboard.push(state);
        QTRY_COMPARE(focusName(dashboard), u"Name 0"_s);
        QVERIFY(dashboard.settle());

        QSignalSpy frames(&dashboard.window(), &QQuickWindow::frameSwapped);
        for (int i = 0; i < 30; ++i) {
            dashboard.push(state);
            QTest::qWait(30);
        }
        QCOMPARE(frames.size(), 0);
        dashboard.push("{'actor':'a3','attributes':{'Health':10}}");
        QVERIFY(frames.wait());
    }

    void oneCountdownDrawsAtMostFiveFramesASecond()
    {
        Dashboard dashboard;
        const QByteArray state = "{'effects':[{'tags':['Burn'],'duration':20}]}";
        dashboard.push("{'type':'hello','effectUi':[{'tag':'Burn'}]}" + state);
        QTRY_VERIFY(dashboard.findText(u"19 s"_s));

        // The game keeps talking, which must not speed the countdown up.
        QSignalSpy frames(&dashboard.window(), &QQuickWindow::frameSwapped);
        QElapsedTimer elapsed;
        for (elapsed.start(); elapsed.elapsed() < 3000; QTest::qWait(20))
            dashboard.push(state);
        QCOMPARE_LE(frames.size(), 5 * elapsed.elapsed() / 1000);
        QCOMPARE_GE(frames.size(), 2);
    }

    void markupStaysText()
    {
        QTcpServer trap;
        QVERIFY(trap.listen(QHostAddress::LocalHost));
        const QByteArray markup =
            "<img src=http://127.0.0.1:" + QByteArray::number(trap.serverPort()) + "/x><b>x";
        Dashboard dashboard;
        dashboard.push(
            QByteArray(
                "{'type':'hello','name':'@','effectUi':[{'tag':'T','name':'@','description':'@','"
                "icon':'@'}],"
                "'bars':[{'attribute':'A','max':9,'name':'@'},{'attribute':'@'}]}"
                "{'name':'@','group':'@','attributes':{'A':1,'@':2},'effects':[{'tags':['T']}],"
                "'meters':[{'res':'@','value':1}],'pet':{'name':'@','symbol':'@','skin':'@'}}"
                "{'actor':'@'}{'type':'mark','text':'@'}{'t':'@'}")
                .replace('@', markup));
        QTRY_COMPARE(focusName(dashboard), QString::fromLatin1(markup));

        for (const bool inspecting : {false, true}) {
            dashboard.session().setPage(inspecting ? Session::ShowsInspector
                                                   : Session::ShowsMonitor);
            if (inspecting)
                QTRY_COMPARE(dashboard.inspector().log()->total(), 5);
            QTest::qWait(300);
            int seen = 0;
            for (const QQuickItem *item : dashboard.visibleItems()) {
                if (!item->property("text").toString().contains("<img"_L1))
                    continue;
                // The widgets' own text has no other format.
                if (item->inherits("QQuickText"))
                    QCOMPARE(item->property("textFormat").toInt(), int(Qt::PlainText));
                seen += item->inherits("QQuickText") || item->inherits("FittedText") ? 1 : 0;
            }
            QCOMPARE_GE(seen, 7);
        }
        QVERIFY(!trap.hasPendingConnections());
    }

    void staleDataSaysSo()
    {
        Dashboard dashboard;
        dashboard.push("{'type':'hello','heartbeat':0.1}" + party(2));
        QTRY_VERIFY(dashboard.findText(u"Stale, 1 s ago"_s));
        QVERIFY(!dashboard.findText(u"live"_s));
        dashboard.push("{'type':'hello','heartbeat':100}");
        QTRY_VERIFY(dashboard.findText(u"live"_s));
    }

    void petFlashesAndResets_data()
    {
        QTest::addColumn<bool>("animated");
        QTest::newRow("animated") << true;
        QTest::newRow("still") << false;
    }

    void petFlashesAndResets()
    {
        QFETCH(bool, animated);
        Dashboard dashboard(animated ? Dashboard::Animated : Dashboard::Still);
        dashboard.push("{'pet':{'name':'Moss','percent':0.9,'maxHealth':200}}");
        QTRY_VERIFY(dashboard.findText(u"180 / 200"_s));
        QVERIFY(!dashboard.find(u"petFlash"_s));

        const PetHealthBar *pet = dashboard.session().monitor()->focused()->pet();
        QColor flash;
        connect(pet, &PetHealthBar::pulsed, pet, [&] {
            if (const QQuickItem *item = dashboard.find(u"petFlash"_s))
                flash = item->property("color").value<QColor>();
        });
        dashboard.push("{'pet':{'percent':0.5}}");
        QTRY_VERIFY(flash.isValid());
        QVERIFY(flash.red() > flash.green());
        QTRY_COMPARE(pet->pulse(), 0);
        QVERIFY(!dashboard.find(u"petFlash"_s));
    }

    void actorsComeAndGoWithoutWarnings()
    {
        Dashboard dashboard(Dashboard::Animated);
        for (const int size : {12, 1, 40, 3}) {
            dashboard.push("{'type':'reset'}" + party(size)
                           + "{'actor':'a0','meters':[{'value':1}],'pet':{'percent':1}}");
            QTRY_COMPARE(dashboard.session().monitor()->view().sources.value(0).actors.size(),
                         size);
            qmlEngine(&dashboard.window())->collectGarbage();
            QTest::qWait(50);
        }
    }

    void everyDialogOpensAndCloses_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("text");
        QTest::newRow("settings") << u"settings"_s << u"Minutes of history"_s;
        QTest::newRow("save") << u"save"_s << u"Minutes to save"_s;
        QTest::newRow("connect") << u"connectGame"_s << u"Your own game"_s;
    }

    void everyDialogOpensAndCloses()
    {
        QFETCH(QString, button);
        QFETCH(QString, text);
        Dashboard dashboard;
        QVERIFY(dashboard.click(button));
        QTRY_VERIFY(dashboard.findText(text));
        dashboard.press(Qt::Key_Escape);
        QTRY_VERIFY(!dashboard.findText(text));
        dashboard.press(Qt::Key_F1);
        QTRY_VERIFY(dashboard.findText(u"Skip idle gaps"_s));
    }
};

const bool isMonitorTestKnown = TestCase::add<MonitorTest>();

#include "monitortest.moc"

#include "dashboard.h"
#include "pagesocket.h"
#include "support/testcase.h"
#include "widgets/scene.h"

namespace {

QList<hud::Widget> widgetsOf(Dashboard &dashboard, hud::Screen screen = hud::Screen::Overlay)
{
    return dashboard.profile().layout(screen).widgets;
}

hud::Widget widgetOf(Dashboard &dashboard, const QString &id,
                     hud::Screen screen = hud::Screen::Overlay)
{
    const QList<hud::Widget> widgets = widgetsOf(dashboard, screen);
    return widgets.value(hud::indexOfId(widgets, id));
}

void clickWithCtrl(Dashboard &dashboard, const QString &name)
{
    const QQuickItem *item = dashboard.find(name);
    QTest::mouseClick(&dashboard.window(), Qt::LeftButton, Qt::ControlModifier,
                      item->mapToScene(item->boundingRect().center()).toPoint());
}

QRect boxOf(Dashboard &dashboard, const QString &id)
{
    dashboard.window().grabWindow();
    const QQuickItem *item = dashboard.find("frame "_L1 + id);
    return item ? item->mapRectToScene(item->boundingRect()).toRect() : QRect();
}

bool openEditorOnAGame(Dashboard &dashboard)
{
    dashboard.push("{'name':'Aria','meters':[{'res':'hp','value':0.8}],'attributes':{'Rage':3}}"
                   "{'actor':'b','name':'Bram','meters':[{'res':'hp','value':0.4}]}");
    return dashboard.click(u"layoutTab"_s)
           && QTest::qWaitFor([&] { return dashboard.findText(u"80 %"_s); });
}

} // namespace

class LayoutTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void editsReachAnOpenPageAndOutlastARestart()
    {
        Dashboard dashboard;
        QVERIFY(openEditorOnAGame(dashboard));
        const PageSocket page(dashboard.session().address());
        const auto leftOnPage = [&] { return page.widget(u"meters"_s)[u"box"][0].toInt(); };
        QTRY_COMPARE(leftOnPage(), 480);
        const QRect before = boxOf(dashboard, u"meters"_s);

        const QPoint way(250, -220);
        QVERIFY(dashboard.drag(u"frame meters"_s, way));
        QTRY_VERIFY(
            (boxOf(dashboard, u"meters"_s).topLeft() - before.topLeft() - way).manhattanLength()
            <= 12);
        QCOMPARE(widgetOf(dashboard, u"meters"_s).anchor, QPointF(1, 0.5));
        QTRY_COMPARE(leftOnPage(), 1280 - 320 - widgetOf(dashboard, u"meters"_s).offset.x());
        const QRect dragged = boxOf(dashboard, u"meters"_s);

        dashboard.press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(boxOf(dashboard, u"meters"_s), before);
        QTRY_COMPARE(leftOnPage(), 480);
        QVERIFY(!dashboard.session().editor()->canUndo()); // The whole drag was one step.
        QVERIFY(dashboard.click(u"redo"_s));
        QTRY_COMPARE(boxOf(dashboard, u"meters"_s), dragged);

        QVERIFY(dashboard.choose(u"setting style"_s, u"Ring"_s));
        QTRY_COMPARE(page.widget(u"meters"_s)[u"gauges"][0][u"form"].toInt(), hud::GaugePart::Ring);
        QTRY_VERIFY(boxOf(dashboard, u"meters"_s).height() > 2 * before.height());
        const QRect restyled = boxOf(dashboard, u"meters"_s);

        dashboard.push("{'effects':[{'tags':['Status.Wet']}]}");
        QVERIFY(dashboard.click(u"settings"_s));
        QVERIFY(dashboard.click(u"section effects"_s));
        QVERIFY(dashboard.enter(u"newName"_s, "Status.Wet"));
        QVERIFY(dashboard.enter(u"setting name"_s, "Soaked"));
        QTRY_COMPARE(page.widget(u"effects"_s)[u"emblems"][0][u"name"].toString(), u"Soaked"_s);

        QVERIFY(dashboard.click(u"section alerts"_s));
        QVERIFY(dashboard.click(u"addAlert"_s));
        QVERIFY(dashboard.enter(u"setting threshold"_s, "90"));
        QVERIFY(page.widget(u"alerts"_s).isNull());
        QVERIFY(dashboard.click(u"setting onAir"_s));
        QTRY_VERIFY(page.widget(u"alerts"_s).isObject());
        const hud::Profile left = dashboard.profile();

        dashboard.restart();
        QVERIFY(dashboard.profile() == left);
        QCOMPARE(left.alerts.last().threshold, 90);
        QCOMPARE(left.effectUi.entries().last().name, u"Soaked"_s);
        QVERIFY(openEditorOnAGame(dashboard));
        QTRY_COMPARE(boxOf(dashboard, u"meters"_s), restyled);
        QTRY_VERIFY(dashboard.findText(u"Health is low"_s));
    }

    void aWidgetHasAnAddressOfItsOwn()
    {
        Dashboard dashboard;
        QVERIFY(openEditorOnAGame(dashboard));
        QVERIFY(dashboard.click(u"frame meters"_s));
        QVERIFY(dashboard.click(u"duplicateWidget"_s));
        QTRY_VERIFY(dashboard.findText(dashboard.session().sharing()->overlayAddress({})
                                       + "?widgets=id:meters-2"_L1));
        QCOMPARE(Sharing::widgetParameters(u"#1"_s), u"widgets=id:%231"_s);
    }

    void aDragThatIsCutShortIsSavedAndEditingGoesOn()
    {
        Dashboard dashboard;
        QVERIFY(openEditorOnAGame(dashboard));
        const QPoint from = boxOf(dashboard, u"meters"_s).center();
        QTest::mousePress(&dashboard.window(), Qt::LeftButton, {}, from);
        QTest::mouseMove(&dashboard.window(), from - QPoint(0, 200));
        QTRY_VERIFY(widgetsOf(dashboard) != hud::Layout::standard(hud::Screen::Overlay).widgets);
        dashboard.press(Qt::Key_1, Qt::ControlModifier);
        QTRY_VERIFY(dashboard.session().editor()->canUndo());
        QTest::mouseRelease(&dashboard.window(), Qt::LeftButton, {}, from);
        dashboard.session().editor()->set(u"overlay/delay"_s, 2);
        const hud::Profile left = dashboard.profile();
        dashboard.restart();
        QVERIFY(dashboard.profile() == left);
    }

    void whatIsBeingTypedGoesToItsOwnWidget_data()
    {
        QTest::addColumn<QString>("next");
        QTest::newRow("on the canvas") << u"frame pet"_s;
        QTest::newRow("in the form") << u"pick pet"_s;
    }

    void whatIsBeingTypedGoesToItsOwnWidget()
    {
        QFETCH(QString, next);
        Dashboard dashboard;
        QVERIFY(openEditorOnAGame(dashboard));
        QVERIFY(dashboard.click(u"frame meters"_s));
        QVERIFY(dashboard.click(u"setting actor"_s));
        dashboard.type("Bram");
        QVERIFY(dashboard.click(next));
        QCOMPARE(widgetOf(dashboard, u"meters"_s).text("actor"_L1), u"Bram"_s);
        QCOMPARE(widgetOf(dashboard, u"pet"_s).text("actor"_L1), u""_s);
    }

    void aClickOnlySelects()
    {
        Dashboard dashboard;
        QVERIFY(openEditorOnAGame(dashboard));
        QVERIFY(dashboard.click(u"frame bars"_s));
        QTRY_VERIFY(dashboard.find(u"scaleHandle"_s));
        QVERIFY(!dashboard.session().editor()->canUndo());
    }

    void aDragSnapsUnlessShiftIsHeld()
    {
        Dashboard dashboard;
        QVERIFY(openEditorOnAGame(dashboard));
        QVERIFY(dashboard.drag(u"frame meters"_s, {3, -100}));
        QCOMPARE(widgetOf(dashboard, u"meters"_s).offset.x(), 0);
        QTRY_VERIFY(dashboard.settle());
        QVERIFY(dashboard.drag(u"frame meters"_s, {3, -20}, Qt::ShiftModifier));
        QCOMPARE(widgetOf(dashboard, u"meters"_s).offset.x(), 4);
    }

    void handlesScaleAndWidenFromTheTopLeft()
    {
        Dashboard dashboard;
        QVERIFY(openEditorOnAGame(dashboard));
        QVERIFY(dashboard.drag(u"frame meters"_s, {0, -200}));
        QVERIFY(dashboard.settle());
        const QRect before = boxOf(dashboard, u"meters"_s);
        QVERIFY(dashboard.drag(u"scaleHandle"_s, QPoint(before.width(), before.height()) / 2));
        QCOMPARE(widgetOf(dashboard, u"meters"_s).scale, 1.5);
        QVERIFY(dashboard.settle());
        QVERIFY(dashboard.drag(u"widenHandle"_s, {-100, 0}));
        QVERIFY(dashboard.settle());
        const QRect after = boxOf(dashboard, u"meters"_s);
        QCOMPARE_LE((after.topLeft() - before.topLeft()).manhattanLength(), 3);
        QCOMPARE_LE(std::abs(after.width() - (before.width() * 3 / 2 - 100)), 3);
    }

    void widgetsAreAddedBoundRemovedAndReset()
    {
        Dashboard dashboard;
        QVERIFY(openEditorOnAGame(dashboard));
        QVERIFY(dashboard.choose(u"addWidget"_s, u"Name"_s));
        QVERIFY(dashboard.choose(u"suggest actor"_s, u"Bram"_s));
        QCOMPARE(widgetOf(dashboard, u"name-2"_s).text("actor"_L1), u"Bram"_s);
        const PageSocket page(dashboard.session().address());
        QTRY_COMPARE(page.shownName(u"name-2"_s), u"Bram"_s);
        QCOMPARE(page.shownName(), u"Aria"_s);

        QVERIFY(dashboard.click(u"frame party"_s));
        dashboard.press(Qt::Key_Delete);
        QTRY_VERIFY(!dashboard.find(u"widget party"_s));
        QVERIFY(dashboard.click(u"resetLayout"_s));
        QVERIFY(widgetsOf(dashboard) == hud::Layout::standard(hud::Screen::Overlay).widgets);
        QVERIFY(dashboard.click(u"undo"_s));
        QTRY_VERIFY(dashboard.find(u"widget name-2"_s));
    }

    void keysReachMoveAndScaleAWidget()
    {
        Dashboard dashboard;
        QVERIFY(openEditorOnAGame(dashboard));
        for (int tab = 0; tab < 40 && !dashboard.find(u"frame party"_s)->hasActiveFocus(); ++tab)
            dashboard.press(Qt::Key_Tab);
        dashboard.press(Qt::Key_Left);
        dashboard.press(Qt::Key_Down, Qt::ShiftModifier);
        dashboard.press(Qt::Key_Plus);
        QCOMPARE(widgetOf(dashboard, u"party"_s).offset, QPointF(40, 33));
        QCOMPARE(widgetOf(dashboard, u"party"_s).scale, 1.05);
    }

    void withNoGameTheDemoStandsInAndStaysOffAir()
    {
        Dashboard dashboard;
        const PageSocket page(dashboard.session().address());
        QVERIFY(dashboard.click(u"layoutTab"_s));
        QTRY_VERIFY(dashboard.findText(u"Aria"_s));
        QVERIFY(dashboard.findText(u"Demo, not on air"_s));
        QTRY_VERIFY(page.hasScene());
        QVERIFY(page.panels().isEmpty());
        QCOMPARE(dashboard.session().monitor()->sources()->count(), 0);

        dashboard.push("{'name':'Real'}");
        QTRY_VERIFY(dashboard.findText(u"Real"_s));
        QVERIFY(!dashboard.findText(u"Aria"_s));
        QVERIFY(dashboard.settle());
    }

    void anOpenRecordingStandsInBeforeTheDemoAndStaysOffAir()
    {
        Dashboard dashboard;
        const PageSocket page(dashboard.session().address());
        QVERIFY(dashboard.click(u"layoutTab"_s));
        QVERIFY(dashboard.open("{'name':'Taped'}"));
        QTRY_VERIFY(dashboard.findText(u"Taped"_s));
        QVERIFY(dashboard.findText(u"Replay, not on air"_s));
        QTRY_VERIFY(page.hasScene());
        QVERIFY(page.panels().isEmpty());
        dashboard.session().recordings()->close();
        QTRY_VERIFY(dashboard.findText(u"Aria"_s));
    }

    void everyStyleOfEveryWidgetDraws_data()
    {
        QTest::addColumn<QString>("style");
        for (const QString &style : {u"bar"_s, u"ring"_s, u"number"_s})
            QTest::newRow(qPrintable(style)) << style;
    }

    void everyStyleOfEveryWidgetDraws()
    {
        QFETCH(QString, style);
        Dashboard dashboard(Dashboard::Animated);
        for (int i = 0; i < hud::Layout::standard(hud::Screen::Overlay).widgets.size(); ++i)
            QVERIFY(dashboard.session().editor()->set(u"widgets/%1/style"_s.arg(i), style));
        QVERIFY(dashboard.click(u"layoutTab"_s));
        for (const QString &text :
             {u"Aria"_s, u"Bram"_s, u"Moss"_s, u"Stamina"_s, u"Mana"_s, u"29 min"_s})
            QTRY_VERIFY2(dashboard.findText(text), qPrintable(text));
    }

    void severalAreSelectedAlignedAndDraggedAsOneStepEach()
    {
        Dashboard dashboard;
        QVERIFY(openEditorOnAGame(dashboard));
        QVERIFY(dashboard.click(u"frame name"_s));
        clickWithCtrl(dashboard, u"frame party"_s);
        QVERIFY(dashboard.choose(u"alignWidgets"_s, u"Left edges"_s));
        QTRY_COMPARE(boxOf(dashboard, u"party"_s).left(), boxOf(dashboard, u"name"_s).left());

        const QRect name = boxOf(dashboard, u"name"_s);
        QVERIFY(dashboard.drag(u"frame party"_s, {200, 0}));
        QTRY_VERIFY(boxOf(dashboard, u"name"_s).left() > name.left() + 180);
        QCOMPARE_LE(
            std::abs(boxOf(dashboard, u"party"_s).left() - boxOf(dashboard, u"name"_s).left()), 1);
        for (int step = 0; step < 2; ++step)
            dashboard.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(widgetsOf(dashboard) == hud::Layout::standard(hud::Screen::Overlay).widgets);
    }

    void alignedWidgetsAreAnchoredByTheAlignedEdge()
    {
        Dashboard dashboard;
        QVERIFY(openEditorOnAGame(dashboard));
        QVERIFY(dashboard.click(u"frame name"_s));
        clickWithCtrl(dashboard, u"frame party"_s);
        QVERIFY(dashboard.choose(u"alignWidgets"_s, u"Tops"_s));
        QTRY_COMPARE(boxOf(dashboard, u"party"_s).top(), boxOf(dashboard, u"name"_s).top());
        const QList<hud::Widget> widgets = widgetsOf(dashboard);
        for (const QString &id : {u"name"_s, u"party"_s})
            QCOMPARE(hud::findById(widgets, id)->anchor.y(), 0);
    }

    void theListOrdersItsSelectionByKey()
    {
        Dashboard dashboard;
        QVERIFY(openEditorOnAGame(dashboard));
        const QString first = widgetsOf(dashboard).first().id;
        QVERIFY(dashboard.click("frame "_L1 + first));
        QVERIFY(dashboard.click("pick "_L1 + first));
        dashboard.press(Qt::Key_PageDown);
        QCOMPARE(widgetsOf(dashboard).at(1).id, first);
    }

    void theEditorChangesLanguageWhileItIsOpen()
    {
        Dashboard dashboard;
        QVERIFY(openEditorOnAGame(dashboard));
        QVERIFY(dashboard.click(u"frame effects"_s));
        QVERIFY(dashboard.click(u"settings"_s));
        QVERIFY(dashboard.choose(u"language"_s, u"Deutsch"_s));
        QTRY_COMPARE(dashboard.find(u"pick effects"_s)->property("text").toString(), u"Effekte"_s);
        QVERIFY(dashboard.find(u"addWidget"_s)
                    ->property("labels")
                    .toStringList()
                    .contains(u"Effekte"_s));
    }

    void aBandSelectsWhatItTouches()
    {
        Dashboard dashboard;
        QVERIFY(openEditorOnAGame(dashboard));
        QVERIFY(dashboard.drag(u"canvas"_s, {-440, 250}));
        dashboard.press(Qt::Key_Delete);
        QStringList left;
        for (const hud::Widget &widget : widgetsOf(dashboard))
            left.append(widget.id);
        QCOMPARE(left.join(u' '), u"effects party alerts"_s);
    }

    void widgetsGoIntoAColumnThatRepeatsAndChangePlacesThere()
    {
        Dashboard dashboard;
        QVERIFY(openEditorOnAGame(dashboard));
        QVERIFY(dashboard.click(u"frame name"_s));
        clickWithCtrl(dashboard, u"frame meters"_s);
        QVERIFY(dashboard.choose(u"gatherWidgets"_s, u"Column"_s));
        QCOMPARE(widgetOf(dashboard, u"name"_s).parent, u"column"_s);
        QVERIFY(dashboard.click(u"setting repeat"_s));
        const PageSocket page(dashboard.session().address());
        QTRY_COMPARE(page.shownName(), u"Bram"_s);

        const auto isNameAbove = [&] {
            return boxOf(dashboard, u"name"_s).top() < boxOf(dashboard, u"meters"_s).top();
        };
        QVERIFY(dashboard.settle());
        const bool wasAbove = isNameAbove();
        QVERIFY(dashboard.click(u"frame name"_s));
        dashboard.press(wasAbove ? Qt::Key_Down : Qt::Key_Up);
        QTRY_COMPARE(isNameAbove(), !wasAbove);

        QVERIFY(dashboard.choose(u"setting parent"_s, u"The screen"_s));
        QTRY_COMPARE(page.shownName(), u"Aria"_s);
    }

    void aWidgetIsCopiedToTheMonitor()
    {
        Dashboard dashboard;
        QVERIFY(openEditorOnAGame(dashboard));
        QVERIFY(dashboard.click(u"frame meters"_s));
        dashboard.press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(dashboard.click(u"tab Monitor"_s));
        dashboard.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(widgetOf(dashboard, u"meters"_s, hud::Screen::Monitor).kind, u"meters"_s);
        QVERIFY(widgetsOf(dashboard) == hud::Layout::standard(hud::Screen::Overlay).widgets);
        QVERIFY(dashboard.click(u"monitorTab"_s));
        QTRY_VERIFY(dashboard.find(u"widget meters"_s));
        QVERIFY(dashboard.find(u"widget focus"_s));
        QVERIFY(!dashboard.find(u"frame meters"_s));
    }

    void aPaneThatIsDraggedLeavesTheOtherTheWholeMonitor()
    {
        Dashboard dashboard;
        QVERIFY(openEditorOnAGame(dashboard));
        QVERIFY(dashboard.click(u"tab Monitor"_s));
        QVERIFY(dashboard.drag(u"frame focus"_s, {0, 40}));
        const hud::Widget focus = widgetOf(dashboard, u"focus"_s, hud::Screen::Monitor);
        QVERIFY(focus.parent.isEmpty() && focus.grow == 0 && focus.height > 500);
    }

    void thePhoneIsPreviewedBothWaysUpInItsOwnTheme()
    {
        Dashboard dashboard;
        QVERIFY(openEditorOnAGame(dashboard));
        QVERIFY(dashboard.click(u"tab Phone"_s));
        const auto canvas = [&] { return dashboard.find(u"canvas"_s)->size().toSize(); };
        QTRY_VERIFY(std::abs(canvas().width() - 390) <= 1
                    && std::abs(canvas().height() - 750) <= 1);
        QVERIFY(dashboard.click(u"turnPhone"_s));
        QTRY_COMPARE(canvas(), QSize(750, 390));

        QVERIFY(dashboard.click(u"tab Look"_s));
        QVERIFY(dashboard.choose(u"setting theme"_s, u"Light"_s));
        QTRY_VERIFY(dashboard.findText(u"Aria"_s)->property("color").value<QColor>().lightness()
                    < 80);
        QCOMPARE(dashboard.profile().theme, u"dark"_s);
    }
};

const bool isLayoutTestKnown = TestCase::add<LayoutTest>();

#include "layouttest.moc"

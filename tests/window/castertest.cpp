#include "dashboard.h"
#include "pagesocket.h"
#include "profiles/presets.h"
#include "support/testcase.h"

class CasterTest : public TestCase
{
    Q_OBJECT

    static constexpr auto Match =
        "{'type':'match','source':'dota2','phase':'live','clock':60,'clockRate':0,"
        " 'teams':[{'id':'radiant','name':'Radiant','score':1},{'id':'dire','name':'Dire','score':"
        "0}]}"
        "{'actor':'a','name':'Lina','player':'Ann','team':'radiant','attributes':{'NetWorth':900}}"
        "{'actor':'b','name':'Tusk','player':'Bob','team':'dire','attributes':{'NetWorth':700}}";

    /// Those of one list of the score bar's parts.
    static QString onBar(const PageSocket &page, const char *list, const char *field,
                         const QString &role = {})
    {
        QStringList values;
        for (const QJsonValue part : page.widget(u"score"_s)[QLatin1StringView(list)].toArray()) {
            if (role.isEmpty() || part[u"role"] == role)
                values << part[QLatin1StringView(field)].toString();
        }
        return values.join(u'|');
    }

    static QString namesOn(const PageSocket &page)
    {
        return onBar(page, "texts", "text", u"team"_s);
    }

    /// Answers the file dialog that is open.
    static bool pickFile(Dashboard &dashboard, const QString &path)
    {
        QQuickItem *picker = nullptr;
        const std::function<void(QQuickItem *)> search = [&](QQuickItem *item) {
            if (item->property("nameFilters").isValid() && item->property("shown").toBool())
                picker = item;
            for (QQuickItem *child : item->childItems())
                search(child);
        };
        search(dashboard.window().contentItem());
        if (!picker || !dashboard.settle())
            return false;
        QMetaObject::invokeMethod(picker, "picked", Q_ARG(QUrl, QUrl::fromLocalFile(path)));
        dashboard.press(Qt::Key_Escape);
        return QTest::qWaitFor([&] { return !picker->property("shown").toBool(); });
    }

    static QString logo(const Dashboard &dashboard, const QString &name)
    {
        QImage image(32, 32, QImage::Format_RGB32);
        image.fill(Qt::red);
        image.save(dashboard.path(name + ".png"_L1));
        return dashboard.path(name + ".png"_L1);
    }

private Q_SLOTS:
    void aFirstStartBecomesABrandedBroadcastInNineActions()
    {
        Dashboard dashboard;
        dashboard.push(Match);
        const PageSocket page(dashboard.session().address());
        QTRY_COMPARE(namesOn(page), u"Radiant|Dire");

        QVERIFY(dashboard.click(u"layoutTab"_s));
        QVERIFY(dashboard.click(u"matchSetup"_s));
        QTRY_VERIFY(dashboard.find(u"teamName 0"_s)
                    && dashboard.find(u"teamName 0"_s)->hasActiveFocus());
        dashboard.type("Bears");
        QVERIFY(dashboard.click(u"teamName 1"_s));
        dashboard.type("Owls");
        QVERIFY(dashboard.click(u"teamLogo 0"_s));
        QVERIFY(pickFile(dashboard, logo(dashboard, u"bear"_s)));
        QVERIFY(dashboard.click(u"teamLogo 1"_s));
        QVERIFY(pickFile(dashboard, logo(dashboard, u"owl"_s)));

        QTRY_COMPARE(namesOn(page), u"Bears|Owls");
        QTRY_COMPARE(onBar(page, "icons", "name"), u"bear|owl");
        QVERIFY(!hud::isEdited(dashboard.profile()));
    }

    void teamsSwapFollowTheirPlayersAndAreSaved()
    {
        Dashboard dashboard;
        QVERIFY(dashboard.click(u"layoutTab"_s) && dashboard.click(u"matchSetup"_s));
        QVERIFY(dashboard.enter(u"teamName 0"_s, "Bears") && dashboard.click(u"saveTeam 0"_s));
        const PageSocket page(dashboard.session().address());
        dashboard.push(Match);
        QTRY_COMPARE(namesOn(page), u"Bears|Dire");
        QTRY_COMPARE(dashboard.profile().setup.teams[0].players, QStringList{u"Ann"_s});

        dashboard.push(
            "{'source':'dota2','actor':'a','team':'dire'}{'actor':'b','team':'radiant'}");
        QTRY_COMPARE(namesOn(page), u"Radiant|Bears");
        QTRY_COMPARE(dashboard.find(u"teamName 1"_s)->property("text").toString(), u"Bears");
        QVERIFY(dashboard.click(u"swapSides"_s));
        QTRY_COMPARE(namesOn(page), u"Bears|Dire");

        QVERIFY(dashboard.enter(u"playerName Ann"_s, "Ace"));
        QTRY_VERIFY(dashboard.findText(u"Ace"_s));
        QVERIFY(dashboard.click(u"newMatch"_s));
        QTRY_COMPARE(namesOn(page), u"Radiant|Dire");
        QVERIFY(dashboard.choose(u"loadTeam 1"_s, u"Bears"_s));
        QTRY_COMPARE(namesOn(page), u"Radiant|Bears");
    }

    void aSeriesTakesNoWinOnceItIsDecided_data()
    {
        QTest::addColumn<int>("bestOf");
        QTest::addColumn<int>("left");
        QTest::addColumn<int>("right");
        QTest::addColumn<bool>("canWin");
        QTest::newRow("no series") << 0 << 5 << 0 << true;
        QTest::newRow("level") << 3 << 1 << 1 << true;
        QTest::newRow("won") << 3 << 2 << 0 << false;
        QTest::newRow("drawn") << 2 << 1 << 1 << false;
        QTest::newRow("one to go") << 2 << 1 << 0 << true;
    }

    void aSeriesTakesNoWinOnceItIsDecided()
    {
        QFETCH(int, bestOf);
        QFETCH(int, left);
        QFETCH(int, right);
        Dashboard dashboard;
        MatchEditor &match = *dashboard.session().matchEditor();
        QVERIFY(dashboard.session().editor()->set(u"match/bestOf"_s, bestOf));
        match.setTeam(0, u"wins"_s, left);
        match.setTeam(1, u"wins"_s, right);
        QTEST(match.teams()->value(1, "canWin").toBool(), "canWin");
    }

    void aGameThatWaitsForTheDelayStaysInTheEditor()
    {
        Dashboard dashboard;
        dashboard.push("{'name':'Ilse','meters':[{'value':1}]}");
        dashboard.press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(dashboard.enter(u"setting delay"_s, "300"));
        QTRY_VERIFY(dashboard.findText(u"Not on air until the delay has passed"_s));
        QTRY_VERIFY(dashboard.findText(u"Ilse"_s));
        const PageSocket page(dashboard.session().address());
        QTRY_VERIFY(page.hasScene());
        QVERIFY(page.panels().isEmpty());
    }

    void aDroppedProfileIsImported()
    {
        Dashboard dashboard;
        dashboard.session().actions()->openOrImport(
            QUrl::fromLocalFile(dashboard.write(u"Cup.json"_s, "{'type':'profile','format':3}")));
        QVERIFY(dashboard.noticeOn(u"profiles"_s).startsWith(u"Imported the profile Cup"));
        QVERIFY(dashboard.controls().isLive());
    }

    void anEditKeepsThePresetThatWasOnShow()
    {
        Dashboard dashboard;
        dashboard.push(Match);
        const PageSocket page(dashboard.session().address());
        QVERIFY(dashboard.click(u"layoutTab"_s));
        QTRY_VERIFY(dashboard.find(u"hudArea"_s));
        QVERIFY(dashboard.click(u"switch ranking"_s));
        QTRY_VERIFY(page.widget(u"ranking"_s).isObject());
        QVERIFY(!hud::isEdited(dashboard.profile()));

        QVERIFY(dashboard.drag(u"frame score"_s, {0, 100}));
        QVERIFY(hud::isEdited(dashboard.profile()));
        dashboard.push("{'source':'dota2','actor':'b','team':false,'name':'Gone'}");
        QTRY_VERIFY(!page.widget(u"right"_s).isObject());
        QCOMPARE(namesOn(page), u"Radiant|Dire");

        dashboard.press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(namesOn(page), u"");
        QVERIFY(page.widget(u"player"_s).isObject());
    }

    void theGalleryWorksWithNoGame()
    {
        Dashboard dashboard;
        QVERIFY(dashboard.click(u"layoutTab"_s) && dashboard.click(u"presets"_s));
        QTRY_VERIFY(dashboard.findText(u"Warlord"_s));
        QVERIFY(dashboard.click(u"preset dota2"_s));
        QTRY_VERIFY(!dashboard.find(u"preset dota2"_s) && dashboard.find(u"frame graph"_s));
        QTRY_VERIFY(dashboard.findText(u"Warlord"_s) && dashboard.find(u"hudArea"_s));
        dashboard.restart();
        QCOMPARE(dashboard.profile().overlay.preset, u"dota2");
        QVERIFY(!hud::isEdited(dashboard.profile()));
    }

    void aNewWidgetsFormHasRoomForEachRow_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char *kind : {"Text", "Team's cards", "Picture"})
            QTest::newRow(kind) << kind;
    }
    void aNewWidgetsFormHasRoomForEachRow()
    {
        QFETCH(QString, kind);
        Dashboard dashboard;
        dashboard.push(Match);
        QVERIFY(dashboard.click(u"layoutTab"_s) && dashboard.click(u"addWidget"_s));
        QTRY_VERIFY(dashboard.find(u"option Meters"_s));
        QVERIFY(dashboard.find(u"option Meters"_s)
                    ->parentItem()
                    ->parentItem()
                    ->property("interactive")
                    .toBool());
        dashboard.press(Qt::Key_Escape);
        QVERIFY(dashboard.choose(u"addWidget"_s, kind));
        QVERIFY(dashboard.choose(u"setting when"_s, u"After an event"_s));
        QVERIFY(dashboard.settle());
        QList<QRectF> rows;
        for (const QQuickItem *item : dashboard.visibleItems()) {
            const bool isHint = item->property("text").toString().startsWith("In braces"_L1);
            if (!isHint && !item->objectName().startsWith("setting "_L1))
                continue;
            const QRectF box = item->mapRectToScene(
                {0, 0, item->width(), std::max(item->height(), item->implicitHeight())});
            QVERIFY2(std::none_of(rows.cbegin(), rows.cend(),
                                  [&](const QRectF &it) { return it.intersects(box); }),
                     qPrintable(item->objectName()));
            rows.append(box);
        }
        QCOMPARE_GT(rows.size(), 15);
    }

    void aWidgetEntersAndLeavesWithAMotion()
    {
        Dashboard dashboard(Dashboard::Animated);
        dashboard.push(Match);
        QVERIFY(dashboard.click(u"layoutTab"_s) && dashboard.click(u"frame score"_s));
        QVERIFY(dashboard.choose(u"setting when"_s, u"In a phase"_s));
        QVERIFY(dashboard.settle());
        const QPointer<QQuickItem> bar = dashboard.find(u"widget score"_s);
        bool hasLeft = false;
        connect(bar, &QQuickItem::opacityChanged, this,
                [&] { hasLeft = bar->property("leaving").toBool(); });
        dashboard.push("{'type':'match','source':'dota2','phase':'over'}");
        QTRY_VERIFY(!bar);
        QVERIFY(hasLeft);
        dashboard.push("{'type':'match','source':'dota2','phase':'live'}");
        QTRY_VERIFY(dashboard.find(u"widget score"_s)
                    && dashboard.find(u"widget score"_s)->opacity() == 1);
        QVERIFY(dashboard.find(u"widget score"_s)->property("entering").toBool());
    }

    void aDroppedLookGoesOnAirOnlyWhenAsked()
    {
        Dashboard dashboard;
        dashboard.push(Match);
        const PageSocket page(dashboard.session().address());
        QVERIFY(dashboard.click(u"layoutTab"_s) && dashboard.click(u"tab Look"_s));
        QVERIFY(dashboard.choose(u"setting font"_s, u"Play"_s)
                && dashboard.enter(u"setting slant"_s, "12"));
        QTRY_COMPARE(page.widget(u"score"_s)[u"font"], u"Play"_s);
        QVERIFY(dashboard.click(u"exportLook"_s));
        const QString path = dashboard.noticeOn(u"profiles"_s).section(u' ', 1);
        QVERIFY(dashboard.click(u"resetLook"_s));
        QTRY_COMPARE(page.widget(u"score"_s)[u"font"], QString());

        dashboard.drop(path);
        QCOMPARE(dashboard.noticeOn(u"profiles"_s), u"Imported the theme Default.");
        QVERIFY(dashboard.profile().themeOn(hud::Screen::Overlay).look.isEmpty());
        dashboard.session().notices()->act(u"profiles"_s, 0);
        QTRY_COMPARE(page.widget(u"score"_s)[u"font"], u"Play"_s);
        QCOMPARE(dashboard.profile().themeOn(hud::Screen::Overlay).look[u"slant"], 12);
    }
};

const bool isCasterTestKnown = TestCase::add<CasterTest>();

#include "castertest.moc"

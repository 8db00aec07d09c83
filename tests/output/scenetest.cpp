#include "output/scenejson.h"
#include "props.h"

class SceneTest : public TestCase
{
    Q_OBJECT

    static void startFight(ScriptedStream &game)
    {
        game.push("{'type':'hello','heartbeat':10,"
                  " 'effectUi':[{'tag':'Fire','icon':'flame'},{'tag':'Ice'}]}"
                  "{'actor':'a','name':'Aria','group':'Red','pet':{'name':'Moss'},"
                  " 'meters':[{'name':'Air','value':1}],'bars':[{'attribute':'Mana'}],"
                  " 'attributes':{'Health':10,'MaxHealth':100,'Mana':5},"
                  " 'effects':[{'tags':['Fire'],'duration':20},{'tags':['Ice']}]}");
        game.push(props::health(50, "'actor':'b','name':'Bram','group':'Red'"));
        game.push(props::health(0, "'actor':'c','name':'Cato','group':'Blue','dead':true"));
        game.push("{'actor':'7656','dead':false}");
    }

    static hud::OverlayScene sceneOf(const ScriptedStream &game, const QByteArray &members,
                                     const QStringList &only = {})
    {
        hud::Profile profile = props::profile(members);
        profile.icons = {u"flame"_s};
        const hud::View view = game.view(profile);
        return overlayScene(view, profile,
                            hud::AlertWatcher().update(profile.alerts, game.state(), view), only);
    }

    static QString contentsOf(const hud::WidgetData &widgetData)
    {
        QStringList parts;
        for (const hud::Gauge &gauge : widgetData.gauges)
            parts.append(gauge.label);
        for (const hud::EffectCell &cell : widgetData.effects)
            parts.append(cell.name);
        if (widgetData.moreEffects > 0)
            parts.append(u"+%1"_s.arg(widgetData.moreEffects));
        return parts.join(u' ');
    }

    static QString contentsOf(const hud::PlacedWidget &placed)
    {
        QStringList parts{contentsOf(placed.widgetData)};
        if (placed.widget.kind == hud::WidgetKind::Name)
            parts << placed.widgetData.heading.name << placed.widgetData.heading.statusText;
        for (const hud::WidgetData &member : placed.members)
            parts << member.heading.name;
        if (placed.widgetData.moreMembers > 0)
            parts << u"+%1"_s.arg(placed.widgetData.moreMembers);
        return parts.join(u' ').simplified();
    }

    static QStringList shownIn(const hud::OverlayScene &scene)
    {
        hud::Assets assets;
        QStringList ids;
        const QJsonArray widgets = sceneMessage(scene, assets).value("widgets"_L1).toArray();
        for (const QJsonValue widget : widgets)
            ids.append(widget["id"_L1].toString());
        return ids;
    }

private Q_SLOTS:
    void widgets_data()
    {
        QTest::addColumn<QString>("widget");
        QTest::addColumn<QString>("contents");
        const auto row = [](const char *widget, const char *contents) {
            QTest::newRow(widget) << widget << contents;
        };
        row("'meters'", "Health Air");
        row("'meters','limit':1", "Health");
        row("'meters','actor':'bram'", "Health");
        row("'meters','actor':'nobody'", "");
        row("'bars'", "Mana");
        row("'pet'", "Moss");
        row("'pet','actor':'b'", "");
        row("'effects'", "Fire Ice");
        row("'effects','limit':1", "Fire +1");
        row("'name'", "Aria");
        row("'name','actor':'c'", "Cato Dead");
        row("'name','actor':7656", "");
        row("'party','limit':2", "Bram Cato +1");
        row("'party','limit':2,'actor':'b'", "Aria Cato +1");
        row("'party','group':'red'", "Aria Bram");
        row("'party','group':'red','limit':1", "Aria +1");
        row("'party','group':'Green'", "");
    }
    void widgets()
    {
        QFETCH(QString, widget);
        QFETCH(QString, contents);
        ScriptedStream game;
        startFight(game);
        const auto scene = sceneOf(game, "'widgets':[{'kind':" + widget.toUtf8() + "}]");
        QCOMPARE(scene.widgets.size(), 1);
        QCOMPARE(contentsOf(scene.widgets.first()), contents);
        QCOMPARE(scene.widgets.first().isEmpty, contents.isEmpty());
    }

    void aPageChoosesWidgetsByIdOrKind()
    {
        ScriptedStream game;
        QCOMPARE(shownIn(sceneOf(game, {})), QStringList());
        startFight(game);
        const QByteArray layout = "'widgets':[{'id':'x','kind':'name'},{'id':'y','kind':'name'},"
                                  "{'id':'z','kind':'pet'},{'kind':'pet','enabled':false}]";
        QCOMPARE(shownIn(sceneOf(game, layout)).join(u' '), u"x y z"_s);
        QCOMPARE(shownIn(sceneOf(game, layout, {u"y"_s, u"pet"_s})).join(u' '), u"y z"_s);
    }

    void alertsAreOnAirOnlyIfChosen()
    {
        ScriptedStream game;
        startFight(game);
        QVERIFY(sceneOf(game, {}).alerts.isEmpty());
        const QByteArray alerts = "'alerts':[{'when':'below','text':'Private'},"
                                  "{'when':'below','text':'Public','onAir':true}]";
        const hud::OverlayScene scene = sceneOf(game, alerts);
        QCOMPARE(scene.alerts.size(), 1);
        QCOMPARE(scene.alerts.first().text, u"Public"_s);
        QVERIFY(shownIn(scene).contains(u"alerts"_s));
        QVERIFY(sceneOf(game, alerts + ",'widgets':[]").alerts.isEmpty());
    }

    void frozenDataIsFadedOrHidden()
    {
        ScriptedStream game;
        startFight(game);
        const QByteArray hides = "'overlay':{'hideWhenStale':true}";
        QCOMPARE(shownIn(sceneOf(game, hides)).size(), 6);
        game.wait(30);
        QCOMPARE(shownIn(sceneOf(game, hides)), QStringList());

        const hud::OverlayScene scene = sceneOf(game, {});
        QCOMPARE(shownIn(scene).size(), 6);
        for (const hud::PlacedWidget &placed : scene.widgets)
            QVERIFY(placed.isEmpty || placed.widgetData.heading.isFaded());
        // With no age, a page stays idle.
        game.wait(5);
        QCOMPARE(sceneOf(game, {}), scene);
    }

    void aWidgetWhoseIdIsItsKindCanBeShownAlone()
    {
        ScriptedStream game;
        startFight(game);
        const QByteArray two =
            "'widgets':[{'kind':'party','id':'party'},{'kind':'party','id':'b'}]";
        QCOMPARE(shownIn(sceneOf(game, two, {u"party"_s})).size(), 2);
        QCOMPARE(shownIn(sceneOf(game, two, {u"id:party"_s})), QStringList{u"party"_s});
        QCOMPARE(shownIn(sceneOf(game, two, {u"id:b"_s})), QStringList{u"b"_s});
    }

    void alertsThatSayTheSameShareALine()
    {
        const ScriptedStream game;
        const QList<hud::Alert> alerts{
            {.key = u"a"_s, .serial = 1, .text = u"Run"_s, .sound = u"beep"_s},
            {.key = u"b"_s, .serial = 2, .text = u"Hide"_s},
            {.key = u"c"_s, .serial = 3, .text = u"Run"_s, .flashes = true, .isOnAir = true}};
        const QList<hud::Alert> lines = monitorScene(game.view(), {}, alerts, false).alerts;
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines.first(), (hud::Alert{u"a"_s, 3, u"Run"_s, true, u"beep"_s}));
        // Nothing of one that is not on air gets there.
        QCOMPARE(overlayScene(game.view(), {}, alerts).alerts, alerts.mid(2));
    }

    void aDeathFadesNoOtherMember()
    {
        ScriptedStream game;
        startFight(game);
        const hud::PlacedWidget party =
            sceneOf(game, "'widgets':[{'kind':'party','actor':'c'}]").widgets.first();
        QVERIFY(!party.widgetData.heading.isFaded());
        QVERIFY(!party.members.first().heading.isFaded());
    }

    void whatCannotBeSeenMakesNoNewScene()
    {
        ScriptedStream game;
        startFight(game);
        const hud::OverlayScene before = sceneOf(game, {});
        game.wait(0.05);
        QCOMPARE(sceneOf(game, {}), before);
        game.wait(0.1);
        QVERIFY(sceneOf(game, {}) != before);
    }

    void aScenesIconsComeWithIt()
    {
        ScriptedStream game;
        startFight(game);
        hud::Assets assets;
        sceneMessage(sceneOf(game, {}), assets);
        assets.icons.insert(u"../ui/close"_s);
        const QJsonObject icons = assetsMessage(assets).value("icons"_L1).toObject();
        QCOMPARE(icons.keys().join(u' '), u"flame heart paw"_s);
        QVERIFY(icons["flame"_L1]["url"_L1].toString().startsWith(u"data:image/svg+xml;base64,"));
    }

    void thePhoneShowsTheFocusInFullAndTheRestInBrief()
    {
        ScriptedStream game;
        startFight(game);
        const hud::MonitorScene all = monitorScene(game.view(), {}, {hud::Alert()}, false);
        QCOMPARE(contentsOf(all.focus.value_or(hud::WidgetData())),
                 u"Health Air Mana Moss Fire Ice"_s);
        QCOMPARE(all.others.size(), 3);
        QCOMPARE(all.others.first().valueText, u"50 / 100"_s);
        QCOMPARE(all.others.first().briefText, u"50 %"_s);
        QCOMPARE(all.alerts.size(), 1);
        QCOMPARE(all.sources.value(0).status, u"live"_s);

        const auto some = monitorScene(game.view(), {}, {hud::Alert()}, false, {u"pet"_s});
        QCOMPARE(contentsOf(some.focus.value_or(hud::WidgetData())), u"Moss"_s);
        QVERIFY(some.others.isEmpty() && some.alerts.isEmpty());
    }
};

const bool isSceneTestKnown = TestCase::add<SceneTest>();

#include "scenetest.moc"

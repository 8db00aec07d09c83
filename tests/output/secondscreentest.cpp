#include "output/output.h"
#include "output/scenejson.h"
#include "props.h"
#include "protocol/json.h"
#include "protocol/viewjson.h"
#include "widgets/summaryjson.h"

using hud::Screen;

class SecondScreenTest : public TestCase
{
    Q_OBJECT

    static hud::Scene monitor(const ScriptedStream &game, const QByteArray &members = {},
                              const hud::Browsing &browsing = {})
    {
        return props::scene(game, members, {.screen = Screen::Monitor, .browsing = browsing});
    }

    static QString next(const ScriptedStream &game, const QByteArray &members = {})
    {
        return props::texts(monitor(game, members), u"label time value"_s, u"next"_s);
    }

    /// The value of the tap with that label; null if there is none.
    static QString tapOf(const hud::Scene &scene, const QString &label)
    {
        for (const hud::Panel &panel : scene.panels) {
            for (const hud::TapPart &tap : panel.taps) {
                if (tap.label == label)
                    return tap.value;
            }
        }
        return {};
    }

    /// Ann wins a match of 100 s, in which she is hasted for 25 and dies at 40 and at 80.
    static void playMatch(ScriptedStream &game, bool ends = true)
    {
        game.push(
            "{'type':'hello','name':'Keep','effectUi':[{'tag':'Haste','kind':'buff'}]}"
            "{'name':'Ann','team':'a','attributes':{'Health':50,'MaxHealth':50,'Gold':0,'Kills':0}}"
            "{'type':'match','phase':'live','clock':0,'teams':[{'id':'a','score':3},{'id':'b','"
            "score':1}]}");
        for (int second = 5; second <= 100; second += 5) {
            game.wait(5);
            if (second % 40 == 0) {
                game.push("{'type':'event','kind':'damage','by':'Zed the "
                          "Outsider','ability':'Stab','amount':"
                          + digits(second)
                          + "}{'type':'event','kind':'death','by':'Zed the Outsider'}");
            }
            game.push(filled("{'attributes':{'Gold':?,'Kills':2},'dead':?,'effects':[?]}",
                             {digits(second * 10), second % 40 == 0 ? "true" : "false",
                              second >= 5 && second < 30 ? "{'tags':['Haste']}" : ""}));
        }
        if (ends)
            game.push("{'type':'match','phase':'over','winner':'a','clockRate':0}");
    }

    static hud::Summary summaryIn(const ScriptedStream &game)
    {
        const hud::SourceView source = game.view().sources.first();
        return hud::summaryOf(source, source.actors.first(), {}).value_or(hud::Summary());
    }

private Q_SLOTS:
    void timersComeInTheOrderInWhichTheyFallDue()
    {
        ScriptedStream game;
        game.push(
            "{'slots':[{'id':'Nova','ultimate':true,'remaining':40},{'id':'q','remaining':1}]}"
            "{'type':'match','clock':70,'timers':[{'id':'Boss','remaining':300},{'id':'Rune','"
            "remaining':9}]}");
        const QByteArray own =
            "'timers':[{'name':'Stack','by':'clock','at':53,'every':60},"
            "{'name':'Past','by':'clock','at':60},{'name':'Other','by':'tap','source':'x'}]";
        QCOMPARE(next(game, own), u"0:09|Rune|0:40|Nova|0:43|Stack|5:00|Boss"_s);
        game.wait(44);
        QCOMPARE(next(game, own), u"Nova|Ready|0:59|Stack|4:16|Boss"_s);
    }

    void aStartedTimerStopsInAPause()
    {
        const QByteArray own = "'timers':[{'id':'g','name':'Glyph','by':'tap','seconds':90}]";
        ScriptedStream game;
        game.push(props::health(50));
        QCOMPARE(tapOf(monitor(game, own), u"Start Glyph"_s), u"g"_s);
        QVERIFY(tapOf(props::scene(game, own, {.screen = Screen::Monitor, .isReplay = true}),
                      u"Start Glyph"_s)
                    .isNull());
        game.apply({.what = hud::LocalAction(hud::StartedTimer{u"game"_s, u"g"_s, 0.0})});
        game.wait(30);
        game.push("{'rate':0}");
        game.wait(500);
        QCOMPARE(next(game, own), u"1:00|Glyph"_s);
        game.push("{'rate':1}");
        game.wait(60);
        QCOMPARE(next(game, own), u"Glyph|Start"_s);
    }

    void aTimerChimesJustBeforeItIsDue()
    {
        const hud::Profile profile = props::profile(
            "'alerts':[],'timers':[{'id':'g','name':'Glyph','by':'tap','chime':true},"
            "{'id':'quiet','by':'tap'}]");
        ScriptedStream game;
        game.push(props::health(50));
        hud::AlertWatcher watcher;
        const auto firedAfter = [&](double seconds) {
            game.wait(seconds);
            game.push("{}");
            QStringList fired;
            for (const hud::Alert &alert :
                 watcher.update(profile.alertsInForce(), game.state(),
                                hud::buildView(game.state(), profile, game.now())))
                fired.append(alert.text + u' ' + alert.does.sound);
            return fired.join(u'|');
        };
        for (const QString &id : {u"g"_s, u"quiet"_s})
            game.apply({.what = hud::LocalAction(hud::StartedTimer{u"game"_s, id, 0.0})});
        QCOMPARE(firedAfter(56), QString());
        QCOMPARE(firedAfter(1.5), u"Glyph soon chime"_s);
        QCOMPARE(firedAfter(1), QString());
    }

    void noTimerIsOfferedAfterTheMatch()
    {
        const QByteArray own = "'timers':[{'name':'Glyph','by':'tap'}]";
        ScriptedStream game;
        playMatch(game, false);
        QCOMPARE(next(game, own), u"Glyph|Start"_s);
        game.push("{'type':'match','phase':'over'}");
        QCOMPARE(next(game, own), QString());
    }

    void aSpikeDoesNotFlattenItsGraph()
    {
        ScriptedStream game;
        for (int second = 0; second < 40; ++second) {
            game.push(
                filled("{'attributes':{'Gold':?}}", {digits(second == 5 ? 9000 : 300 + second)}));
            game.wait(1);
        }
        const hud::Scene scene =
            props::scene(game, "'widgets':[{'kind':'trends','id':'it','height':120}]");
        QCOMPARE(props::texts(scene, u"value caption"_s), u"339|peak 9,000"_s);
        const hud::PlatePart curve = scene.panels.last().plates.last();
        QVERIFY(curve.outline.at(curve.outline.size() - 2).y() < curve.box.height() / 2);
    }

    void buybackSaysWhatItLacks()
    {
        ScriptedStream game;
        game.push("{'source':'dota2','type':'hello','effectUi':[{'tag':'Dota.Buyback'}]}"
                  "{'attributes':{'Gold':700,'BuybackCost':1000}}");
        QCOMPARE(next(game), u"Buyback|300 short"_s);
        game.push("{'attributes':{'Gold':1200}}");
        QCOMPARE(next(game), u"Buyback|200 to spare"_s);
        game.push("{'effects':[{'tags':['Dota.Buyback'],'remaining':75}]}");
        QCOMPARE(next(game), u"1:15|Buyback"_s);
    }

    void aRecapOpensClosesAndReopens()
    {
        const auto verdict = [](const hud::Scene &scene) {
            return props::texts(scene, u"label"_s, u"recap"_s)
                .split(u'|')
                .filter(u" in the last "_s)
                .join(u'|');
        };
        ScriptedStream game;
        playMatch(game, false);
        QCOMPARE(verdict(monitor(game)), QString());
        const QString first = tapOf(monitor(game), u"Deaths 0:40"_s);
        QCOMPARE(verdict(monitor(game, {}, {first})), u"40 damage in the last 10 s"_s);
        const QString second = tapOf(monitor(game, {}, {first}), u"Next death"_s);
        QCOMPARE(verdict(monitor(game, {}, {second})), u"80 damage in the last 10 s"_s);

        // A new death overrules what was chosen. With no hits, it claims only the health.
        game.push("{'attributes':{'Health':0},'dead':true}");
        game.wait(100);
        QCOMPARE(verdict(monitor(game, {}, {first})), u"50 health lost in the last 10 s"_s);
        QCOMPARE(verdict(monitor(game, {}, {tapOf(monitor(game), u"Close the recap"_s)})),
                 QString());
    }

    void theRecapStaysWithTheUsersOwnCharacter()
    {
        ScriptedStream game;
        game.push(props::health(50, "'own':true") + "{'actor':'mate','name':'Mate'}");
        game.wait(1);
        game.push(props::health(0, "'dead':true") + "{'type':'roster','focus':'mate'}");
        QVERIFY(props::texts(monitor(game), u"label"_s, u"recap"_s).contains(u"50 health lost"));
    }

    void aSummaryHasItsCurvesDeathsAndUptimes()
    {
        ScriptedStream game;
        playMatch(game);
        const hud::Summary summary = summaryIn(game);
        QCOMPARE(summary.resultText() + u' ' + summary.scoreText(), u"Victory a 3 : 1 b · 1:40"_s);
        QCOMPARE(summary.totals, (QList<hud::Summary::Total>{{u"Kills"_s, 2}}));
        QCOMPARE(summary.curves.first().points.last(), (hud::CurvePoint{100, 1000}));
        QCOMPARE(summary.curves.last().label, u"Damage taken"_s);
        QCOMPARE(summary.curves.last().value, 120);
        QCOMPARE(summary.deaths.size(), 2);
        QCOMPARE(summary.uptimes.size(), 1);
        QCOMPARE(summary.uptimes.first().share, 0.25);

        // What comes after the end is no part of it.
        game.wait(10);
        game.push("{'attributes':{'Gold':1},'dead':true,'effects':[{'tags':['Haste']}]}");
        game.wait(10);
        game.push("{'effects':[]}");
        QVERIFY(summaryIn(game) == summary);

        hud::Summary stored = summary;
        stored.endedAt = QDateTime::fromSecsSinceEpoch(1'700'000'000);
        QVERIFY(hud::readSummary(hud::writeSummary(stored)) == stored);
    }

    void aSummaryInFormat1OpensWhole()
    {
        QFile file(QFINDTESTDATA("../e2e/fixtures/summary-1.json"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonObject stored = hud::jsonObject(file.readAll());
        const hud::Summary summary = hud::readSummary(stored);
        QCOMPARE(hud::writeSummary(summary), stored);
        const hud::Scene scene = props::scene(
            ScriptedStream(), {}, {.screen = Screen::Monitor, .storedSummary = &summary});
        QCOMPARE(props::texts(scene, u"result name"_s), u"Victory|Ilse"_s);
    }

    void theSummaryGoesWhenItIsClosedOrOld()
    {
        ScriptedStream game;
        playMatch(game);
        QCOMPARE(props::texts(monitor(game), u"result"_s), u"Victory"_s);
        const QString close = tapOf(monitor(game), u"Close the summary"_s);
        QCOMPARE(props::texts(monitor(game, {}, {{}, close}), u"result"_s), QString());
        game.wait(120);
        QCOMPARE(props::texts(monitor(game), u"result"_s), QString());
    }

    void hiddenNamesStayOutOfThem()
    {
        const QByteArray widgets =
            "'overlay':{'playerNames':'replace'},'widgets':[{'kind':'recap','seconds':600},"
            "{'kind':'summary'},{'kind':'trends'},{'kind':'next'}]";
        ScriptedStream game;
        playMatch(game);
        QVERIFY(props::texts(monitor(game), u"name"_s, u"summary"_s).contains(u"Ann"));
        const hud::Profile profile = hud::onAirProfile(props::profile(widgets));
        const hud::View view = game.view(profile);
        hud::Assets assets;
        const QByteArray sent =
            hud::compactJson(hud::sceneMessage(hud::buildScene({view, profile}, {}, {}), assets));
        QVERIFY(sent.contains("80 damage") && sent.contains("Victory") && sent.contains("Stab"));
        for (const QByteArray &text : {sent, hud::compactJson(hud::viewToJson(view))})
            QVERIFY2(!text.contains("Ann") && !text.contains("Zed"), text);
    }

    void everythingStaysOnTheScreen()
    {
        ScriptedStream game;
        playMatch(game, false);
        game.push(
            "{'type':'match','timers':["
            + QByteArray(
                "{'id':'A very long name for a timer','remaining':4000},{'id':'b','remaining':9}")
            + "]}"
              "{'type':'event','kind':'damage','by':'A very long name for an "
              "enemy','amount':12345678}{'dead':true}");
        for (const char *step : {"{}", "{'type':'match','phase':'over'}"}) {
            game.push(step);
            for (const Screen screen : {Screen::Monitor, Screen::Phone}) {
                for (const QSizeF size : {QSizeF(320, 200), QSizeF(480, 270), QSizeF(360, 590),
                                          QSizeF(800, 330), QSizeF(3840, 2160)}) {
                    for (const hud::Panel &panel : props::scene(game, {}, {screen, size}).panels) {
                        QVERIFY2(QRectF({}, size).contains(panel.box), qPrintable(panel.widgetId));
                        const QRectF own = QRectF({}, panel.box.size()).adjusted(-1, -1, 1, 1);
                        for (const hud::TextPart &text : panel.texts) {
                            QVERIFY2(text.box.isEmpty() || own.contains(text.box),
                                     qPrintable(u"%1 at %2"_s.arg(text.text).arg(size.width())));
                        }
                    }
                }
            }
        }
    }

    void anUnknownGameShowsAllThatItSends()
    {
        const auto shown = [](const ScriptedStream &game, const QByteArray &members = {}) {
            return props::texts(monitor(game, members), u"label value"_s, u"focus"_s);
        };
        ScriptedStream game;
        game.push("{'attributes':{'hp':3,'hp_max':4,'Fuel':5,'MaxFuel':8,'Speed':7,'MaxDepth':2,'"
                  "State':'idle'}}");
        QCOMPARE(shown(game), u"Health|3 / 4|Fuel|5 / 8|Max depth|2|Speed|7|State|idle"_s);
        QCOMPARE(shown(game, "'overrides':[{'what':'value','match':'State','pinned':true},{'what':'"
                             "value','match':'fuel','hidden':true}]"),
                 u"Health|3 / 4|State|idle|Max depth|2|Speed|7"_s);
        ScriptedStream known;
        known.push("{'attributes':{'Fuel':5},'bars':[{'attribute':'Fuel'}]}");
        QCOMPARE(shown(known, "'overrides':[{'what':'value','match':'Fuel','hidden':true}]"),
                 u"Fuel|5"_s);
        QCOMPARE(tapOf(monitor(game), u"Speed"_s), u"Speed"_s);
        QVERIFY(tapOf(props::scene(game, {}, {Screen::Phone}), u"Speed"_s).isNull());
        QVERIFY(!props::texts(props::scene(game, "'widgets':[{'kind':'character'}]"), u"label"_s)
                     .contains(u"Speed"));

        game.push("{'type':'hello','bars':[{'attribute':'Speed'}]}");
        QCOMPARE(shown(game), u"Health|3 / 4|Speed|7"_s);
    }

    void aWidgetThatAnAlertNamesShowsOnlyWithIt()
    {
        const hud::Profile profile =
            props::profile("'widgets':[{'id':'w','kind':'text','text':'Ouch'}],'alerts':[{'when':'"
                           "below','widget':'w'}]");
        ScriptedStream game;
        hud::AlertWatcher watcher;
        const auto shown = [&](double health, bool isEdited = false) {
            game.push(props::health(health));
            watcher.update(profile.alerts, game.state(), game.view());
            const hud::Scene scene = hud::buildScene({game.view(), profile, watcher.shown()}, {},
                                                     {.isEdited = isEdited});
            return !scene.panels.isEmpty();
        };
        QVERIFY(!shown(90));
        QVERIFY(shown(10));
        QVERIFY(!shown(90));
        QVERIFY(shown(90, true));
    }
};

const bool isSecondScreenTestKnown = TestCase::add<SecondScreenTest>();

#include "secondscreentest.moc"

#include "props.h"
#include "widgets/textfit.h"

class BroadcastTest : public TestCase
{
    Q_OBJECT

    static hud::Scene sceneOf(const ScriptedStream &game, const QByteArray &widget,
                              const QByteArray &more = {})
    {
        return props::scene(game, more + "'widgets':[{'id':'it','kind':" + widget + "}]");
    }

    static QString textsOf(const ScriptedStream &game, const QByteArray &widget,
                           const QByteArray &more = {})
    {
        return props::texts(sceneOf(game, widget, more),
                            u"name level value caption status label team score clock time more"_s);
    }

    static const hud::PlatePart *plateOf(const hud::Panel &panel, const QString &key)
    {
        const auto found = std::find_if(panel.plates.begin(), panel.plates.end(),
                                        [&](const auto &it) { return it.key == key; });
        return found == panel.plates.end() ? nullptr : &*found;
    }

private Q_SLOTS:
    void aLongTeamNameShrinksToFit()
    {
        const QString name = u"Northern Lights Academy"_s;
        ScriptedStream game;
        game.push("{'type':'match','teams':[{'id':'a','name':'" + name.toUtf8()
                  + "','score':1},{'id':'b'}]}");
        const QList<hud::TextPart> texts = sceneOf(game, "'scorebar'").panels.last().texts;
        const auto part = std::ranges::find(texts, name, &hud::TextPart::text);
        QVERIFY(part != texts.end());
        QVERIFY(hud::widthOf(name, part->style) <= part->box.width() + 1);
    }

    void aDeadPlayerKeepsTheTeamsColourInAScoreboard()
    {
        ScriptedStream game;
        game.push(props::twoTeams() + "{'actor':'p1','dead':true}");
        const hud::Scene scene = sceneOf(game, "'card','style':'tall','actor':'p1'");
        QVERIFY(plateOf(scene.panels.last(), u"team"_s));
    }

    void widgets_data()
    {
        QTest::addColumn<QByteArray>("widget");
        QTest::addColumn<QByteArray>("later");
        QTest::addColumn<QString>("texts");
        const auto row = [](const char *name, const QByteArray &widget, const QByteArray &later,
                            const char *texts) {
            QTest::newRow(name) << widget << later << QString::fromUtf8(texts);
        };
        const QByteArray dies =
            "{'actor':'p1','dead':true,'effects':[{'tags':['Game.Respawn'],'remaining':14}]}";
        row("a score bar", "'scorebar','lead':'NetWorth'", {},
            "8|Left|+2,000 Net worth|3|Right|10:00|Keep|1:30|Roshan");
        row("without a clock, a timer takes its place", "'scorebar','alive':true",
            dies + "{'type':'match','clock':false,'attributes':{'Round':4}}",
            "8|Left|1 alive|3|Right|2 alive|1:30|Round 4|Keep");
        row("a card", "'card'", {}, "11|Nick1|Lina|100|1 / 1|70|Wand");
        row("a card without its parts",
            "'card','level':false,'health':false,'items':false,'money':false,'kills':false", {},
            "Nick1|Lina");
        row("another value for the level",
            "'card','badge':'Kills','health':false,'items':false,'money':false,'kills':false", {},
            "1|Nick1|Lina");
        row("a dead player's", "'card','items':false", dies, "11|Nick1|Lina|Back in 14|1 / 1|70");
        row("without the countdown", "'card','items':false,'respawn':false", dies,
            "11|Nick1|Lina|Dead|1 / 1|70");
        row("eight digits are shortened", "'card','items':false,'kills':false",
            "{'actor':'p1','attributes':{'Health':11285787,'MaxHealth':18739020,'Gold':12345678}}",
            "11|Nick1|Lina|11.3M|12.3M");
        row("those past the limit are counted",
            "'team','side':'all','limit':1,'items':false,'kills':false,'money':false", {},
            "+3|11|Nick1|Lina|100");
        row("a lower third", "'lowerthird','values':'NetWorth, Nothing','health':false", {},
            "2,001|NET WORTH|1 / 1|K / D|11|Nick1|Lina · Left");
        row("a ranking", "'ranking','limit':3", {}, "NET WORTH|3,002|Axe|2,004|Sven|2,001|Lina");
        row("a ranking of what nobody has", "'ranking','attribute':'Souls'", {}, "");
        row("a feed", "'events'",
            "{'type':'event','kind':'kill','actor':'p3','by':'p1','ability':'Blade'}"
            "{'type':'event','kind':'damage','actor':'p3'}{'type':'event','kind':'objective','text'"
            ":'<b>Tower'}",
            "Lina|Tusk|Blade|<b>Tower");
        row("an id never stands for a name", "'events'",
            "{'type':'event','kind':'kill','actor':'p3','by':'76561190000000101'}", "Tusk");
        row("placeholders",
            "'text','width':900,'text':'{player} as {name} of {team.name}, {healthPercent}: "
            "{left.score}-{right.score} {right.NetWorth} {clock} {timer.roshan}'",
            {}, "Nick1 as Lina of Left, 25 %: 8-3 7,000 10:00 1:30");
        row("the latest kill", "'text','text':'{kill.by} > {death.actor}, {event.text}'",
            "{'type':'event','kind':'kill','actor':'p3','by':'p2'}{'type':'event','kind':'"
            "objective','text':'Tower'}",
            "Axe > Tusk, Tower");
        row("a value is not filled in again", "'text','text':'{name}'",
            "{'actor':'p1','name':'{clock}'}", "{clock}");
    }
    void widgets()
    {
        QFETCH(QByteArray, widget);
        QFETCH(QByteArray, later);
        QFETCH(QString, texts);
        ScriptedStream game;
        game.push(props::twoTeams() + later);
        QCOMPARE(textsOf(game, widget), texts);
    }

    void cardsKeepTheirPlacesAndTheObservedOneStandsOut()
    {
        ScriptedStream game;
        game.push(props::twoTeams());
        const hud::Scene before = sceneOf(game, "'team'");
        game.push("{'actor':'p1','dead':true,'slots':[]}{'type':'roster','focus':'p2'}");
        const hud::Scene after = sceneOf(game, "'team'");
        QCOMPARE(after.panels.size(), 3);
        for (const int i : {1, 2}) {
            QCOMPARE(after.panels.at(i).key, before.panels.at(i).key);
            QCOMPARE(after.panels.at(i).box, before.panels.at(i).box);
            QCOMPARE(bool(plateOf(before.panels.at(i), u"observed"_s)), i == 1);
            QCOMPARE(bool(plateOf(after.panels.at(i), u"observed"_s)), i == 2);
            QCOMPARE(bool(plateOf(after.panels.at(i), u"team"_s)), i == 2);
        }
    }

    void aTeamsColourIsLightenedOnlyWhereItsBarWouldVanish()
    {
        ScriptedStream game;
        game.push(props::twoTeams());
        const auto barOf = [&](const QByteArray &color) {
            const hud::Profile profile =
                props::library({{u"A"_s, "'widgets':[{'kind':'card'}],'match':{'left':{'color':'"
                                             + color + "'}}"}})
                    .profile(u"A"_s);
            return hud::buildScene({game.view(profile), profile}, {}, {})
                .panels.first()
                .gauges.first()
                .gauge.layers.first()
                .paint.text();
        };
        QCOMPARE(barOf("#4f9dff"), u"#4f9dffff");
        QCOMPARE(barOf("#000080"), u"#4d4da6ff");
    }

    void aMirroredCardIsTheSameFromTheRight()
    {
        ScriptedStream game;
        game.push(props::twoTeams());
        const hud::Panel plain = sceneOf(game, "'card'").panels.first();
        const hud::Panel mirrored = sceneOf(game, "'card','mirror':true").panels.first();
        QCOMPARE(mirrored.texts.size(), plain.texts.size());
        for (qsizetype i = 0; i < plain.texts.size(); ++i)
            QCOMPARE_LE(std::abs(plain.box.width() - mirrored.texts.at(i).box.right()
                                 - plain.texts.at(i).box.left()),
                        1);
        QVERIFY(mirrored.gauges.first().isMirrored && !plain.gauges.first().isMirrored);
    }

    void theGraphHasEachTeamsLeadOnItsOwnSide()
    {
        ScriptedStream game;
        game.push(props::twoTeams());
        for (const QByteArray right : {"15000", "15001"}) {
            game.wait(60);
            game.push("{'type':'match','teams':[{'id':'l','attributes':{'NetWorth':9000}},{'id':'r'"
                      ",'name':'Right','attributes':{'NetWorth':"
                      + right + "}}]}");
        }
        QCOMPARE(textsOf(game, "'graph'"), u"+6,001|Right|NET WORTH|Last 2:00");
        const hud::Panel panel = sceneOf(game, "'graph'").panels.first();
        const QList<QPointF> left = plateOf(panel, u"area 0"_s)->outline;
        const QList<QPointF> right = plateOf(panel, u"area 1"_s)->outline;
        const double above = left.first().y() - left.at(1).y();
        const double below = right.at(right.size() - 2).y() - right.last().y();
        QCOMPARE(qRound(10 * below / above), 30);
    }

    void conditions_data()
    {
        QTest::addColumn<QByteArray>("when");
        QTest::addColumn<QByteArray>("change");
        const auto row = [](const char *name, const QByteArray &when, const QByteArray &change) {
            QTest::newRow(name) << when << change;
        };
        row("a phase", "'is':'phase','match':'over'", "{'type':'match','phase':'over'}");
        row("a pause", "'is':'phase','match':'paused'", "{'rate':0,'actor':'p1'}");
        row("below", "'is':'below','match':'Health','threshold':100",
            "{'actor':'p1','attributes':{'Health':99}}");
        row("a value that comes", "'is':'below','match':'Air','threshold':5",
            "{'actor':'p1','attributes':{'Air':0}}");
        row("above", "'is':'above','match':'clock','threshold':600",
            "{'type':'match','clock':601}");
        row("a text", "'is':'equals','match':'Map','text':'cave'",
            "{'type':'match','attributes':{'Map':'Cave'}}");
        row("an effect's name", "'is':'effect','match':'haste'",
            "{'actor':'p1','effects':[{'tags':['Buff.Haste']}]}");
        row("a parent tag", "'is':'effect','match':'Buff'",
            "{'actor':'p1','effects':[{'tags':['Buff.Other']}]}");
        row("a death is a kill", "'is':'event','match':'kill'", "{'actor':'p3','dead':true}");
        row("a hit", "'is':'event','match':'damage'",
            "{'type':'event','kind':'damage','actor':'p1'}");
    }
    void conditions()
    {
        QFETCH(QByteArray, when);
        QFETCH(QByteArray, change);
        for (const QByteArray names : {"show", "hide"}) {
            ScriptedStream game;
            game.push(props::twoTeams());
            const auto shows = [&](const QByteArray &more) {
                hud::Profile profile = props::profile(
                    "'widgets':[{'id':'it','kind':'shape','when':{" + when + more + "}}]");
                profile.names = names == "hide" ? hud::PlayerNames::Hide : hud::PlayerNames::Show;
                const hud::Scene scene = hud::buildScene({game.view(profile), profile}, {}, {});
                return scene.panels.size() == 1 && scene.hidden.isEmpty();
            };
            QVERIFY(!shows({}) && shows(",'not':true"));
            game.push(change);
            QVERIFY(shows({}) && !shows(",'not':true"));
        }
    }

    void whatFollowsAnEventGoesInTimeWithNoFurtherMessage()
    {
        ScriptedStream game;
        game.push(props::twoTeams() + "{'type':'event','kind':'objective','text':'Tower'}");
        const hud::Profile profile =
            props::library({{u"A"_s, "'widgets':[{'kind':'shape','when':{'is':'event','seconds':3}}"
                                     ",{'kind':'events','seconds':5}]"}})
                .profile(u"A"_s);
        for (const auto &[panels, due] : {std::pair(3, 3), {2, 5}}) {
            const hud::View view = game.view(profile);
            QCOMPARE(hud::buildScene({view, profile}, {}, {}).panels.size(), panels);
            QCOMPARE(view.nextAgeing, hud::toMoment(due));
            game.wait(hud::toSeconds(*view.nextAgeing - view.at));
        }
        QVERIFY(hud::buildScene({game.view(profile), profile}, {}, {}).panels.isEmpty());
    }

    void inARepeatAnEventIsThatCharactersOwn()
    {
        ScriptedStream game;
        game.push(props::twoTeams() + "{'type':'event','kind':'kill','actor':'p3','by':'p2'}");
        QCOMPARE(props::texts(props::scene(game,
                                           "'widgets':[{'id':'all','kind':'column','repeat':true},"
                                           "{'kind':'card','parent':'all','when':{'is':'event'}}]"),
                              u"name"_s),
                 u"Nick2|Nick3");
    }

    void aFeedCallsATeamAsItIsSetUp()
    {
        ScriptedStream game;
        game.push(props::twoTeams()
                  + "{'type':'event','kind':'objective','text':'Right tower fell'}");
        QCOMPARE(textsOf(game, "'events'", "'match':{'right':{'name':'Owls'}},"),
                 u"Owls tower fell");
    }

    void aHiddenCharacterIsInNoFeed()
    {
        ScriptedStream game;
        game.push(props::twoTeams() + "{'type':'event','kind':'kill','actor':'p3','by':'Axe'}");
        QCOMPARE(textsOf(game, "'events'"), u"Axe|Tusk");
        QCOMPARE(textsOf(game, "'events'",
                         "'overrides':[{'what':'actor','match':'Axe','hidden':true}],"),
                 u"");
    }

    void aLookPassesFromTheScreenToEachWidgetWithin()
    {
        ScriptedStream game;
        const hud::Scene scene = props::scene(
            game,
            "'overlay':{'look':{'font':'Play','fill':'#112233','gradient':'#445566','slant':10}},"
            "'widgets':[{'id':'a','kind':'shape'},{'id':'row','kind':'row','plate':false,'look':{'"
            "border':2}},"
            "{'id':'b','kind':'shape','parent':'row','look':{'fill':'#ffffff','slant':0,'corner':0}"
            "}]");
        const hud::PlatePart a = scene.panels.at(0).plates.first();
        const hud::PlatePart b = scene.panels.at(1).plates.first();
        QCOMPARE(scene.panels.at(1).font, u"Play");
        QCOMPARE(a.gradient->text(), u"#445566ff");
        QCOMPARE(a.border, 0);
        QCOMPARE(b.paint.text(), u"#ffffffff");
        QVERIFY(!b.gradient);
        QCOMPARE(b.outline, (QList<QPointF>{{239, 47}, {1, 47}, {1, 1}, {239, 1}}));
    }
};

const bool isBroadcastTestKnown = TestCase::add<BroadcastTest>();

#include "broadcasttest.moc"

#include "output/output.h"
#include "props.h"
#include "protocol/json.h"
#include "protocol/viewjson.h"

/// What the view on air holds of a match, whether or not a widget draws it.
class PrivacyTest : public TestCase
{
    Q_OBJECT

    static hud::View onAir(const QByteArray &messages, const QByteArray &names = "replace")
    {
        ScriptedStream game;
        game.push("{'actor':'a','name':'Zedrick'}{'actor':'n','name':'Roshan','npc':true}"
                  + messages);
        return game.view(
            hud::onAirProfile(props::profile(filled("'overlay':{'playerNames':'?'},'overrides':[{'"
                                                    "what':'actor','match':'zedid','hidden':true}]",
                                                    {names}))));
    }

private Q_SLOTS:
    void aTextDoesNotNameSomeoneWhoHasLeft_data()
    {
        QTest::addColumn<QByteArray>("names");
        QTest::newRow("hide") << QByteArray("hide");
        QTest::newRow("replace") << QByteArray("replace");
    }
    void aTextDoesNotNameSomeoneWhoHasLeft()
    {
        QFETCH(QByteArray, names);
        ScriptedStream game;
        hud::ViewUpdater updater(
            hud::onAirProfile(props::profile("'overlay':{'playerNames':'" + names + "'}")));
        updater.setStream(&game);
        game.push("{'actor':'a','name':'Ann'}{'actor':'z','name':'Zedrick'}");
        updater.refresh();
        game.push("{'type':'roster','actors':['a']}"
                  "{'type':'match','attributes':{'Mvp':'Won by Zedrick'}}");
        updater.refresh();
        const hud::View view = updater.frame().view;
        QCOMPARE(view.sources.at(0).match->attributes.texts().at(0).value, u"Won by …"_s);
    }

    void noNameIsLeft_data()
    {
        QTest::addColumn<QByteArray>("messages");
        const auto row = [](const char *name, const QByteArray &messages) {
            QTest::newRow(name) << messages;
        };
        row("a team", "{'type':'match','teams':[{'id':'one','name':'Zedclan','icon':'zedlogo'}],"
                      "'timers':[{'id':'t','name':'Timeout of Zedclan'}]}");
        row("a winner that is no team", "{'type':'match','winner':'zedstranger'}");
        row("texts", "{'type':'match','attributes':{'Mvp':'Zedrick'},"
                     "'teams':[{'id':'one','attributes':{'Captain':'zedrick'}}]}"
                     "{'actor':'n','attributes':{'Target':'Hunting Zedrick'}}");
        row("the names of attributes and series",
            "{'type':'match','attributes':{'Zedrick':1},'teams':[{'id':'one','attributes':{'Kills':"
            "{'Zedrick':1}}}]}"
            "{'actor':'n','attributes':{'Mood':{'Zedrick':'angry'}}}");
        row("a group in a text", "{'actor':'a','group':'Zedclan','attributes':{'Clan':'Zedclan'}}");
        row("a name too short to search for",
            "{'actor':'b','name':'7zed','attributes':{'Last':'7zed'}}");
        row("a slot", "{'actor':'a','slots':[{'id':'q','name':'Axe of Zedrick'}]}");
        row("a photograph", "{'actor':'a','portrait':'faces:zedsam'}"
                            "{'actor':'b','name':'Axe','player':'Zedsam','portrait':'zedsam'}");
        row("a summon", "{'actor':'g','name':'Ghoul of Zedrick','npc':true}");
        row("an event", "{'type':'event','kind':'Zedrick','by':'Zedrick','ability':'Wrath of "
                        "Zedrick','text':'Zedrick won'}");
        row("someone whom only an event names",
            "{'type':'event','kind':'damage','actor':'n','by':'Zedstranger'}"
            "{'type':'event','kind':'objective','text':'Zedstranger won'}"
            "{'actor':'n','attributes':{'Target':'Zedstranger'}}");
        row("someone who has left", "{'actor':'b','name':'Zedleft'}{'type':'event','kind':'kill','"
                                    "by':'b','text':'Zedleft won'}"
                                    "{'type':'roster','actors':['a','n']}");
        row("someone whom the profile leaves out",
            "{'actor':'zedid'}{'type':'event','kind':'death','actor':'zedid'}");
    }

    void noNameIsLeft()
    {
        QFETCH(QByteArray, messages);
        const auto textWith = [&](const QByteArray &names) {
            return hud::compactJson(hud::viewToJson(onAir(messages, names))).toLower();
        };
        QVERIFY(textWith("show").count("zed") > 1); // Zedrick's own name is one.
        for (const QByteArray &text : {textWith("hide"), textWith("replace")})
            QVERIFY2(!text.contains("zed"), text);
    }

    void theDelayHoldsBackEventsAndSeries()
    {
        ScriptedStream game;
        hud::Outputs outputs(game, props::library({{u"Default"_s, "'overlay':{'delay':5}"}}));
        const auto pastAfter = [&](double seconds) {
            game.wait(seconds);
            const hud::RecentPast past =
                hud::Output(outputs, {}).frame().view.sources.value(0).past;
            return std::pair(past.events().size(), past.series.value(0).points.size());
        };
        const QByteArray goal =
            "{'type':'match','teams':[{'id':'a','score':?}]}{'type':'event','kind':'goal'}";
        game.push(props::health(1) + filled(goal, {"1"}));
        QCOMPARE(pastAfter(4), std::pair(0LL, 0LL));
        game.push(filled(goal, {"2"}));
        QCOMPARE(pastAfter(4), std::pair(1LL, 1LL));
        QCOMPARE(pastAfter(2), std::pair(2LL, 2LL));
    }

    void whatNamesNobodyStays()
    {
        const hud::SourceView source =
            onAir("{'actor':'a','portrait':'dota2:hero:axe','attributes':{'Target':'Roshan'}}"
                  "{'type':'match','winner':'dire','attributes':{'Map':'Dust II'},"
                  "'teams':[{'id':'dire','name':'Dire','score':3},{'id':'b','name':'Navi'}]}"
                  "{'type':'event','kind':'kill','actor':'n','by':'Zedrick','text':'Zedrick slew "
                  "Roshan'}")
                .sources.first();
        const hud::MatchView &match = *source.match;
        const hud::PastEvent event = source.past.events().first();
        const hud::ActorView &player = source.actors.at(0);
        QCOMPARE(
            QStringList({player.portrait, player.attributes.texts().first().value,
                         source.actors.at(1).name, match.winner,
                         match.attributes.texts().first().value, match.teams.at(0).name,
                         match.teams.at(1).name, event.actor, event.by, event.text})
                .join(u','),
            u"dota2:hero:axe,Roshan,Roshan,dire,Dust II,Dire,Team 2,n,a,Player 1 slew Roshan"_s);
        QCOMPARE(source.past.series.first().points.first().value, 3.0);
    }
};

const bool isPrivacyTestKnown = TestCase::add<PrivacyTest>();

#include "privacytest.moc"

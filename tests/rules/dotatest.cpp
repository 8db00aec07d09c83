#include "gsiscenario.h"

#include "games/dotanames.h"

using table::row;

/// A script's steps here are the sections of one post each, or a wait.
class DotaTest : public TestCase
{
    Q_OBJECT

    static QByteArray map(int time, const QByteArray &more = {})
    {
        return "'map':{" + more + "'matchid':'7','game_time':" + QByteArray::number(time) + "},";
    }
    static QByteArray hero(const QByteArray &more = {})
    {
        return "{" + more
               + "'name':'npc_dota_hero_lina','health':300,'max_health':600,'mana':50,'max_mana':"
                 "200}";
    }
    static QByteArray playing(const QByteArray &more = {}, int time = 100)
    {
        return map(time) + "'player':{'name':'Kim','team_name':'dire'},'hero':" + hero(more);
    }
    static QByteArray spectating(const QByteArray &more = {})
    {
        return map(100) + more
               + "'player':{'team2':{'player0':{'name':'Ann','player_slot':5}},'team3':{'player5':{"
                 "'name':'Bo','player_slot':0}}},'hero':{'team2':{'player0':"
               + hero()
               + "},'team3':{'player5':{'name':'npc_dota_hero_zuus','health':1,'max_health':4}}}";
    }
    static QByteArray casting(int time, const QByteArray &ability)
    {
        return playing({}, time) + ",'abilities':{'ability0':{'name':'lina_dragon_slave'," + ability
               + "}}";
    }
    static QJsonObject post(const QByteArray &sections)
    {
        return jsonObject("{'provider':{'appid':570}," + sections + '}');
    }
    static void checkPosts(bool onlyEffects = false)
    {
        QFETCH(QByteArray, script);
        QFETCH(QByteArray, expected);
        const GsiScenario game(570, script);
        QCOMPARE(
            departure(onlyEffects ? game.actor().value("effects"_L1) : game.source(), expected),
            QString());
    }

private Q_SLOTS:
    void layouts_data()
    {
        table::begin();
        row("playing", playing(),
            "{'name':'Dota "
            "2','time':100,'actors':[{'name':'Lina','player':'Kim','group':'Dire','dead':false,'"
            "health':0.5,'attributes':{'Health':300,'MaxHealth':600,'Mana':50,'MaxMana':200},'bars'"
            ":[{'fraction':0.5},{'fraction':0.25}],'effects':[],'pet':null}]}");
        row("spectating joins on the key", spectating(),
            "{'actors':[{'name':'Lina','player':'Ann','health':0.5},{'name':'Zeus','player':'Bo','"
            "health':0.25}]}");
        row("from spectating to playing", spectating() + '|' + playing(),
            "{'actors':[{'player':'Kim'}]}");
        row("and back", playing() + '|' + spectating(),
            "{'actors':[{'player':'Ann'},{'player':'Bo'}]}");
        row("menus", playing() + "|'player':{}", "{'actors':[]}");
        for (const char *form :
             {"", ",'hero':{}", ",'hero':{'id':-1}", ",'hero':{'id':0}",
              ",'hero':{'id':25,'name':''}", ",'hero':{'id':25,'name':'npc_dota_hero_lina'}"}) {
            row(QByteArray("no hero yet" + QByteArray(form)).constData(),
                playing("'stunned':true,") + '|' + map(100) + "'player':{'name':'Kim'}" + form,
                "{'actors':[{'player':'Kim','dead':false,'health':null,'bars':[],'effects':[]}]}");
        }
        row("alive is trusted over health", playing("'alive':false,"),
            "{'actors':[{'dead':true}]}");
        row("alive again", playing("'alive':false,") + '|' + playing("'alive':true,"),
            "{'actors':[{'dead':false}]}");
        row("hints are ignored",
            playing()
                + ",'previously':{'hero':{'health':1,'stunned':true},'player':true},'added':{'hero'"
                  ":true}",
            "{'actors':[{'health':0.5,'effects':[]}]}");
        const QByteArray courier =
            "'couriers':{'courier0':{'owner':5,'health':3,'max_health':6,'alive':";
        row("a courier goes to its owner", spectating(courier + "true}},"),
            "{'actors':[{'pet':null},{'pet':{'percent':0.5,'maxHealth':6}}]}");
        row("a dead courier", spectating(courier + "false,'respawn_time_remaining':40}},"),
            "{'actors':[{'pet':null},{'pet':{'percent':0},'effects':[{'remaining':40}]}]}");
        row("a missing section is gone",
            spectating(courier + "true}},'roshan':{'alive':true},") + '|'
                + spectating("'roshan':{},"),
            "{'actors':[{'pet':null},{'pet':null}]}");
        row("Roshan", map(100) + "'roshan':{'alive':true,'health':1500,'max_health':6000}",
            "{'actors':[{'name':'Roshan','dead':false,'health':0.25}]}");
        row("Roshan slain",
            map(100)
                + "'roshan':{'alive':false,'health':0,'max_health':6000,'phase_time_remaining':"
                  "480}",
            "{'actors':[{'dead':true,'effects':[{'remainingText':'8:00'}]}]}");
        row("the same second does not set the clock", playing() + "|+0.5|" + playing(),
            "{'time':100.5}");
        row("a pause", map(100, "'paused':true,") + "'player':{}|+3", "{'time':100,'rate':0}");
        row("its end", map(100, "'paused':true,") + "'player':{}|+3|" + playing() + "|+1",
            "{'time':101}");
        row("a second back does not set the clock", playing() + "|+0.5|" + playing({}, 99),
            "{'time':100.5}");
        row("a clock that is far ahead is set", playing() + "|+5|" + playing({}, 101),
            "{'time':101}");
        row("a custom game's teams",
            map(100)
                + "'player':{'team10':{'player2':{'name':'Cy'}},'team6':{'player1':{'name':'Bo'}},'"
                  "team2':{'player0':{'name':'Ann'}}},'hero':{'team6':{'player1':"
                + hero() + "},'team7':{'player0':" + hero() + "}}",
            "{'actors':[{'player':'Ann','group':'Radiant'},{'player':'Bo','group':'Team "
            "6','health':0.5},{'id':'team7.player0','group':'Team 7'},{'player':'Cy','group':'Team "
            "10'}]}");
        row("silence", playing() + "|+60", "{'stale':true}");
        row("equal posts are signs of life", playing() + "|+10|" + playing() + "|+10",
            "{'stale':false}");
    }
    void layouts() { checkPosts(); }

    void effects_data()
    {
        table::begin();
        for (const char *flag :
             {"stunned", "silenced", "disarmed", "hexed", "muted", "break", "has_debuff"})
            row(flag, playing('\'' + QByteArray(flag) + "':true,"),
                "[{'kind':'debuff','remaining':null}]");
        for (const char *flag : {"magicimmune", "smoked", "aghanims_scepter", "aghanims_shard"})
            row(flag, playing('\'' + QByteArray(flag) + "':true,"),
                "[{'kind':'buff','remaining':null}]");
        row("a flag goes off", playing("'stunned':true,") + '|' + playing("'stunned':false,"),
            "[]");
        const QByteArray buff = "'permanent_buffs':{'modifier_lina_fiery_soul':{'stack_count':";
        row("a permanent buff", playing(buff + "12}},"),
            "[{'name':'Fiery Soul','stacksText':'12','remaining':null}]");
        row("with 0 stacks", playing(buff + "0}},"),
            "[{'kind':'buff','stacks':0,'stacksText':''}]");
        row("respawn", playing("'alive':false,'respawn_seconds':30,") + "|+4",
            "[{'remaining':26}]");
        row("buyback", playing("'buyback_cooldown':300,"), "[{'remaining':300}]");

        const QByteArray cast = casting(100, "'cooldown':10") + "|+2|";
        row("ready", casting(100, "'cooldown':0"), "[]");
        row("a cooldown", cast + "+0",
            "[{'name':'Dragon Slave','remaining':8,'remainingFraction':0.8}]");
        row("of a known length", casting(100, "'cooldown':5,'max_cooldown':20"),
            "[{'remainingFraction':0.25}]");
        row("a second more", cast + casting(102, "'cooldown':9"), "[{'remainingText':'9 s'}]");
        row("a second less", cast + casting(102, "'cooldown':7"), "[{'remainingText':'7 s'}]");
        row("with the clock behind", cast + casting(101, "'cooldown':9"), "[{'remaining':9}]");
        const QByteArray fresh = casting(100, "'cooldown':10") + "|+0.3|";
        row("smooth as the clock turns over", fresh + casting(101, "'cooldown':10"),
            "[{'remaining':9.7}]");
        row("still as posted when the next post is due",
            fresh + casting(100, "'cooldown':10") + "|+0.6|" + casting(100, "'cooldown':10")
                + "|+0.5",
            "[{'remainingText':'10 s'}]");
        const auto both = [](int time, int first, int second) {
            return casting(time, "'cooldown':" + QByteArray::number(first)
                                     + "},'ability1':{'name':'b','cooldown':"
                                     + QByteArray::number(second));
        };
        row("rounding does not reorder", both(100, 9, 9) + "|+2|" + both(102, 8, 7),
            "[{'name':'Dragon Slave'},{'name':'B'}]");
        row("shortened", cast + casting(102, "'cooldown':3"),
            "[{'remaining':3,'remainingFraction':0.3}]");
        row("cast again", cast + casting(102, "'cooldown':10"),
            "[{'remaining':10,'remainingFraction':1}]");
        row("frozen in a pause",
            cast + casting(102, "'cooldown':8").replace("'matchid'", "'paused':true,'matchid'")
                + "|+5",
            "[{'remaining':8}]");
        row("a charge on its way",
            casting(100, "'cooldown':0,'charges':2,'max_charges':3,'charge_cooldown':6"),
            "[{'stacks':2,'remaining':6}]");
        row("cosmetic abilities",
            playing()
                + ",'abilities':{'ability0':{'name':'plus_high_five','cooldown':9},'ability1':{'"
                  "name':'seasonal_x','cooldown':9}}",
            "[]");
        row("abilities by number",
            playing()
                + ",'abilities':{'ability10':{'name':'a','cooldown':9},'ability2':{'name':'b','"
                  "cooldown':9}}",
            "[{'name':'B'},{'name':'A'}]");
        row("items",
            playing()
                + ",'items':{'slot0':{'name':'empty'},'slot1':{'name':'item_blink','cooldown':9},'"
                  "slot2':{'name':'item_blink','cooldown':9}}",
            "[{'name':'Blink Dagger','stacks':1,'remaining':9}]");
        row("declared again in a new match",
            playing("'stunned':true,") + '|' + playing("'stunned':true,", 5),
            "[{'name':'Stunned'}]");
    }
    void effects() { checkPosts(true); }

    void aNewMatchResets_data()
    {
        QTest::addColumn<QByteArray>("next");
        QTest::addColumn<bool>("resets");
        QTest::newRow("the same match") << playing({}, 101) << false;
        QTest::newRow("another id") << playing().replace("'7'", "'8'") << true;
        QTest::newRow("time steps back a second") << playing({}, 99) << false;
        QTest::newRow("time goes back") << playing({}, 98) << true;
    }
    void aNewMatchResets()
    {
        QFETCH(QByteArray, next);
        hud::GsiInput games;
        games.translate(post(playing()));
        QTEST(games.translate(post(next)).contains(json("'type':'reset'")), "resets");
    }

    void heroNames_data()
    {
        table::begin();
        row("renamed", "npc_dota_hero_nevermore", "Shadow Fiend");
        row("as it is", "npc_dota_hero_crystal_maiden", "Crystal Maiden");
        row("minor words", "npc_dota_hero_keeper_of_the_light", "Keeper of the Light");
        row("none", "", "");
    }
    void heroNames()
    {
        QFETCH(QByteArray, script);
        QTEST(hud::dota::heroName(QString::fromUtf8(script)).toUtf8(), "expected");
    }

    void tokenAndChatStayOut()
    {
        const QByteArray messages = hud::GsiInput().translate(
            post(playing() + ",'auth':{'token':'secret'},'events':[{'message':'secret'}]"));
        QVERIFY(messages.contains("Lina"));
        QVERIFY(!messages.contains("secret"));
    }

    void theGameIsToldByItsAppId()
    {
        QCOMPARE(hud::GsiInput::sourceOf(post(playing())), u"dota2"_s);
        QCOMPARE(hud::GsiInput::sourceOf(jsonObject("{'provider':{'name':'Dota 2','appid':1}}")),
                 QString());
    }
};

const bool isDotaTestKnown = TestCase::add<DotaTest>();

#include "dotatest.moc"

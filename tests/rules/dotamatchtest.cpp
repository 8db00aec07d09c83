#include "gsiscenario.h"

using table::row;

class DotaMatchTest : public TestCase
{
    Q_OBJECT

    static constexpr int AppId = 570;

    /// The clock on screen is 100 s behind the game's time.
    static QByteArray map(int clock, const QByteArray &more = {},
                          const QByteArray &state = "GAME_IN_PROGRESS")
    {
        return filled("'map':{?'matchid':'7','game_time':?,'clock_time':?,'game_state':'DOTA_"
                      "GAMERULES_STATE_?'}",
                      {more, digits(clock + 100), digits(clock), state});
    }
    static QByteArray playing(int clock, const QByteArray &player = {}, const QByteArray &hero = {})
    {
        return map(clock)
               + filled(",'player':{?'name':'Kim','team_name':'dire'},'hero':{?'name':'npc_dota_"
                        "hero_lina','max_health':600}",
                        {player, hero});
    }
    static QByteArray spectating(int clock, const QByteArray &ann = {}, const QByteArray &bo = {},
                                 const QByteArray &cy = {})
    {
        return map(clock)
               + filled(",'player':{'team2':{'player0':{?'name':'Ann'}},'team3':{'player5':{?'name'"
                        ":'Bo'},'player6':{?'name':'Cy'}}}",
                        {ann, bo, cy});
    }
    static QByteArray listing(const QByteArray &events) { return ",'events':[" + events + ']'; }
    static QByteArray roshanKilled(int clock)
    {
        return "{'event_type':'roshan_killed','killed_by_team':'dire','killer_player_id':5,"
               "'game_time':"
               + digits(clock + 100) + '}';
    }
    static QByteArray aegisTaken(int clock)
    {
        return "{'event_type':'aegis_picked_up','player_id':6,'game_time':" + digits(clock + 100)
               + '}';
    }
    static QByteArray carrying(const QByteArray &item)
    {
        return ",'items':{'slot0':{'name':'" + item + "'}}";
    }

private Q_SLOTS:
    void match_data()
    {
        table::begin();
        row("no match in the menus", playing(5) + "|'player':{}", "null");
        row("teams", map(5, "'radiant_score':3,'dire_score':0,"),
            "{'phase':'live','winner':null,'teams':[{'id':'radiant','name':'Radiant','score':3},{'"
            "id':'dire','name':'Dire','score':0}]}");
        row("no score is not 0", map(5), "{'teams':[{'score':null},{'score':null}]}");
        row("net worth, where all of a team have one",
            spectating(5, {}, "'net_worth':700,", "'net_worth':50,"),
            "{'teams':[{'attributes':{}},{'attributes':{'NetWorth':750}}]}");
        row("a player's is not the team's", playing(5, "'net_worth':700,"),
            "{'teams':[{'attributes':{}},{'attributes':{}}]}");
        row("a custom game",
            map(5, "'customgamename':'x',")
                + ",'player':{'team2':{'player0':{}},'team7':{'player1':{}}}",
            "{'teams':[{'id':'radiant'},{'id':'team7','name':'Team 7'}],'timers':[]}");
        row("the draft", map(-20, "'daytime':false,", "HERO_SELECTION"),
            "{'phase':'lobby','clock':-20,'texts':{},'timers':[]}");
        row("before the horn", map(-80, "'daytime':false,", "PRE_GAME") + "|+2",
            "{'phase':'live','clock':-78,'texts':{'TimeOfDay':'Night'}}");
        row("an unknown state keeps the phase", map(5) + '|' + map(5, {}, "DISCONNECT"),
            "{'phase':'live'}");
        row("the clock runs on within its second", map(61) + "|+0.5|" + map(61),
            "{'clock':61.5,'clockText':'1:01'}");
        row("and never contradicts a post", map(61) + "|+1.02|" + map(61), "{'clockText':'1:01'}");
        row("after a silence", map(61) + "|+9|" + map(62), "{'clock':62}");
        row("a pause", map(61, "'paused':true,") + "|+9", "{'clock':61}");
        row("the end", map(61) + '|' + map(62, "'win_team':'dire',", "POST_GAME") + "|+9",
            "{'phase':'over','winner':'dire','clock':62,'timers':[]}");
        row("on again after the end", map(61, {}, "POST_GAME") + '|' + map(61),
            "{'phase':'live','clock':61,'teams':[{'id':'radiant'},{'id':'dire'}]}");
    }
    void match() { table::checkPosts(AppId, "match"); }

    void timers_data()
    {
        table::begin();
        row("before the horn", map(-80), "rune.bounty 80, daylight 80");
        row("water runes", map(130),
            "rune.bounty 110, rune.water 110, rune.wisdom 290, daylight 170");
        row("then power runes", map(240),
            "rune.bounty 240, rune.power 120, rune.wisdom 180, daylight 60");
        row("at night", map(1505), "rune.bounty 175, rune.power 55, rune.wisdom 175, daylight 295");

        // A custom game has none of those.
        const auto at = [](int clock, const QByteArray &more = {}) {
            return map(clock, "'customgamename':'x'," + more);
        };
        const QByteArray slain = at(900) + listing(roshanKilled(890));
        row("Roshan, killed before the first post", slain, "roshan 470");
        row("his window", slain + "|+500|" + at(1400), "roshan 150");
        row("and after it", slain + "|+700|" + at(1600), "");
        row("a spectator is told",
            slain + '|' + at(900, "'roshan_state':'respawn_base','roshan_state_end_seconds':200,"),
            "roshan 200");
        row("that he is back", slain + '|' + at(900, "'roshan_state':'alive',"), "");
        const QByteArray glyph = at(900, "'dire_glyph_cooldown':200,'radiant_glyph_cooldown':0,");
        row("a glyph's end stays", glyph + "|+2|" + at(902, "'dire_glyph_cooldown':198.6,"),
            "glyph.dire 198");
        row("until it moves", glyph + "|+2|" + at(902, "'dire_glyph_cooldown':150,"),
            "glyph.dire 150");

        const QByteArray kim = ",'player':{'name':'Kim'}";
        const QByteArray taken = at(900) + kim + listing(aegisTaken(890));
        const QByteArray without = at(900) + kim + carrying("empty");
        row("somebody else's Aegis", taken + carrying("empty") + '|' + without, "aegis 290");
        row("one's own, used", taken + carrying("item_aegis") + '|' + without, "");
        row("not known since when", at(900) + kim + carrying("item_aegis"), "");
        row("picked up with no event", without + '|' + at(900) + kim + carrying("item_aegis"),
            "aegis 300");
        row("a spectator sees that nobody has it",
            at(900) + listing(aegisTaken(890))
                + ",'player':{'team2':{'player0':{}}},'items':{'team2':{'player0':{'slot0':{'name':"
                  "'empty'}}}}",
            "");
    }
    void timers()
    {
        QFETCH(QByteArray, script);
        const QJsonArray timers =
            GsiScenario(AppId, script).source().value("match"_L1)["timers"_L1].toArray();
        QByteArrayList shown;
        for (const QJsonValue timer : timers) {
            shown.append(timer["id"_L1].toString().toUtf8() + ' '
                         + digits(timer["remaining"_L1].toDouble()));
        }
        QTEST(shown.join(", "), "expected");
    }

    void actors_data()
    {
        table::begin();
        const auto casting = [](const QByteArray &ability) {
            return playing(5) + ",'abilities':{'ability3':{'name':'lina_laguna_blade'," + ability
                   + "}}";
        };
        row("team and portrait", playing(5),
            "[{'team':'dire','portrait':'dota2:hero:lina','npc':false,'slots':[]}]");
        row("Roshan is no person", map(5) + ",'roshan':{'alive':true}", "[{'npc':true}]");
        row("ready", casting("'level':2,'ultimate':true,'can_cast':true,'cooldown':0"),
            "[{'effects':[],'slots':[{'id':'ability3','kind':'ability','name':'Laguna "
            "Blade','icon':'dota2:ability:lina_laguna_blade','level':2,'ultimate':true,'charges':"
            "null,'ready':true}]}]");
        row("cooling down", casting("'can_cast':false,'cooldown':19,'max_cooldown':70") + "|+2",
            "[{'effects':[{'tag':'Dota.Cooldown.lina_laguna_blade','remaining':17}],'slots':[{'"
            "usable':true,'ready':false,'remaining':17}]}]");
        row("not learned", casting("'level':0,'passive':true"), "[{'slots':[{'usable':false}]}]");
        row("no mana", casting("'level':1,'can_cast':false"), "[{'slots':[{'usable':false}]}]");
        row("a passive", casting("'level':1,'can_cast':false,'passive':true"),
            "[{'slots':[{'ready':true}]}]");
        row("a charge left", casting("'charges':1,'max_charges':2,'charge_cooldown':6"),
            "[{'effects':[{'remaining':6}],'slots':[{'charges':1,'ready':true}]}]");
        row("none left",
            casting("'can_cast':false,'charges':0,'max_charges':2,'charge_cooldown':6"),
            "[{'slots':[{'charges':0,'usable':true,'ready':false,'remaining':6}]}]");
        row("what is listed, and in what order",
            playing(5)
                + ",'abilities':{'ability10':{'name':'a'},'ability2':{'name':'b'},'ability3':{'"
                  "name'"
                  ":'plus_high_five'}},'items':{'neutral0':{'name':'item_c'},'slot0':{'name':'"
                  "empty'"
                  "},'slot5':{'name':'item_blink'},'slot6':{'name':'item_d','can_cast':true},'"
                  "stash0"
                  "':{'name':'item_e'},'preserved_neutral6':{'name':'item_f'},'teleport0':{'name':'"
                  "item_tpscroll','charges':2}}",
            "[{'slots':[{'id':'ability2'},{'id':'ability10'},{'id':'slot5','kind':'item','icon':'"
            "dota2:item:blink','usable':true},{'id':'slot6','usable':false},{'id':'teleport0','"
            "charges':2},{'id':'neutral0'}]}]");
        row("two items of a kind",
            playing(5)
                + ",'items':{'slot0':{'name':'item_a','cooldown':9},'slot1':{'name':'item_a','"
                  "cooldown':6}}",
            "[{'effects':[{'remaining':9}],'slots':[{'remaining':9},{'remaining':6}]}]");
        const QByteArray dead = "'alive':false,'buyback_cost':500,'buyback_cooldown':0,";
        row("buyback", playing(5, "'gold':500,", dead),
            "[{'attributes':{'BuybackCost':500,'CanBuyBack':1},'effects':[{'name':'Can buy "
            "back'}]}]");
        row("too dear", playing(5, "'gold':499,", dead),
            "[{'attributes':{'CanBuyBack':0},'effects':[]}]");
    }
    void actors() { table::checkPosts(AppId, "actors"); }

    void aCooldownSharesItsSlotsId()
    {
        const GsiScenario game(AppId,
                               playing(5) + ",'items':{'slot4':{'name':'item_a','cooldown':9}}");
        const hud::Actor actor = game.stream.state().sources.first().actors.first();
        QCOMPARE(actor.effects.first().id, u"slot4"_s);
    }

    void events_data()
    {
        table::begin();
        const QByteArray calm = "'kills':1,'deaths':1,'kill_list':{'victimid_6':1},";
        const QByteArray died = "'kills':1,'deaths':2,'kill_list':{'victimid_6':1},";
        const QByteArray killed =
            "'kills':2,'deaths':1,'kill_list':{'victimid_6':1,'victimid_0':1},";
        const QByteArray before = spectating(5, calm, calm, calm) + '|';
        const QByteArray kill = spectating(6, died, calm, killed);
        row("a kill, once", before + kill + '|' + kill, "kill player0 by player6");
        row("by no hero", before + spectating(6, died, calm, calm), "death player0");
        row("from before the first post", kill, "");
        row("a player's kill", playing(5, calm) + '|' + playing(6, killed), "kill by player");
        row("a player's death", playing(5, calm) + '|' + playing(6, died), "death player");
        row("a count that appears", playing(5) + '|' + playing(6, killed), "");
        row("a buyback",
            playing(5, {}, "'buyback_cooldown':0,") + '|'
                + playing(6, {}, "'buyback_cooldown':420,") + '|'
                + playing(7, {}, "'buyback_cooldown':419,"),
            "buyback player: Bought back");

        const QByteArray both = listing(roshanKilled(6) + ',' + aegisTaken(7));
        row("listed again and again",
            before + spectating(6) + listing(roshanKilled(6)) + '|' + spectating(7) + both + '|'
                + spectating(8) + '|' + spectating(9) + both,
            "kill roshan by player5: Roshan killed by Dire; objective by player6: Aegis "
            "picked up");
        row("a player knows no heroes", playing(5) + '|' + playing(6) + listing(roshanKilled(6)),
            "objective: Roshan killed by Dire");
        row("listed in the first post", playing(7) + both + '|' + playing(8) + both, "");
        row("listed late, from before it", playing(9) + '|' + playing(9) + both, "");
        row("chat",
            playing(5) + '|' + playing(6)
                + listing("{'event_type':'chat_message','game_time':106,'message':'hi'},{'event_"
                          "type':'courier_killed','game_time':106,'courier_team':'hi'}"),
            "objective: Courier killed");

        const QByteArray fort = ",'buildings':{'dire':{'dota_badguys_fort':{'health':9}";
        const QByteArray standing = playing(5) + fort
                                    + ",'bad_rax_range_bot':{'health':1},'dota_badguys_tower2_top':"
                                      "{'health':1}}}|";
        row("buildings", standing + playing(6) + fort + "}}",
            "objective: Dire bottom ranged barracks destroyed; objective: Dire top tier 2 tower "
            "destroyed");
        row("that are no longer posted", standing + playing(6) + ",'buildings':{}", "");
    }
    void events() { table::checkEvents(AppId); }

    void onlyChangesAreSent()
    {
        const auto at = [](int clock, int gold) {
            return playing(clock, "'gpm':9,'gold':" + digits(gold) + ',')
                   + ",'items':{'slot0':{'name':'item_a','cooldown':" + digits(20 - clock) + "}}";
        };
        const GsiScenario game(AppId, at(5, 1) + "|+1|" + at(6, 2));
        QCOMPARE(game.latest, QJsonArray{jsonObject(
                                  "{'source':'dota2','actor':'player','attributes':{'Gold':2}}")});
    }
};

const bool isDotaMatchTestKnown = TestCase::add<DotaMatchTest>();

#include "dotamatchtest.moc"

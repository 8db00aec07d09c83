#include "scenario.h"

class SlotRulesTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void slot_data()
    {
        table::begin();
        table::row("bare", "{'slots':[{'id':'q'}]}",
                   "[{'id':'q','kind':'ability','name':'q','icon':null,'level':null,'charges':null,"
                   "'ultimate':false,'usable':true,'active':false,'remaining':null,'remainingText':"
                   "'','ready':true}]");
        table::row(
            "cooling down",
            "{'slots':[{'id':'q','icon':'game:ability:q','remaining':19,'duration':70}]} | +5",
            "[{'icon':'game:ability:q','remaining':14,'remainingFraction':0.2,'remainingText':'14 "
            "s','ready':false}]");
        table::row("ready again", "{'slots':[{'id':'q','remaining':2}]} | +3",
                   "[{'remaining':0,'remainingText':'','ready':true}]");
        table::row("not usable", "{'slots':[{'id':'q','usable':false}]}", "[{'ready':false}]");
        table::row("a fraction", "{'slots':[{'id':'q','fraction':0.5}]}",
                   "[{'remaining':null,'ready':false}]");
        table::row(
            "a duration counts from when it appears",
            "{'slots':[{'id':'q','level':1}]} | +60 | {'slots':[{'id':'q','duration':10}]} | +4",
            "[{'remaining':6}]");
        table::row("a jump of the clock",
                   "{'t':90}{'slots':[{'id':'q','remaining':8}]}{'t':3} | +1", "[{'remaining':7}]");
        table::row("cleared", "{'slots':[{'id':'q','level':1}]}{'slots':false}", "[]");
    }

    void slot() { table::checkActor("slots"); }

    void timesAsClocks_data()
    {
        QTest::addColumn<double>("seconds");
        QTest::addColumn<QString>("text");
        for (const auto &[seconds, text] :
             {std::pair(7.2, "8"), {59, "59"}, {59.5, "1:00"}, {62, "1:02"}, {3605, "1:00:05"}})
            QTest::newRow(text) << seconds << QString::fromLatin1(text);
    }

    void timesAsClocks()
    {
        QFETCH(double, seconds);
        QTEST(hud::formatRemaining(seconds, hud::TimeStyle::Clock), "text");
    }

    void anEntrysTimeStyleComesBeforeTheProfiles()
    {
        Scenario game("{'type':'hello','effectUi':[{'tag':'A','timeStyle':'clock'},{'tag':'B'},{'"
                      "tag':'C','timeStyle':'units'}]}"
                      "{'effects':[{'tags':['A'],'remaining':62},{'tags':['B'],'remaining':62},{'"
                      "tags':['C'],'remaining':62}],'slots':[{'id':'q','remaining':62}]}");
        QCOMPARE(departure(game.actor(), "{'effects':[{'remainingText':'1:02'},{'remainingText':'2 "
                                         "min'},{'remainingText':'2 min'}]}"),
                 QString());
        game.profile.timeStyle = hud::TimeStyle::Clock;
        QCOMPARE(departure(game.actor(),
                           "{'effects':[{'remainingText':'1:02'},{'remainingText':'1:02'},{'"
                           "remainingText':'2 min'}],'slots':[{'remainingText':'1:02'}]}"),
                 QString());
    }

    void aGamesOwnNamesWin()
    {
        Scenario game("{'name':'Nevermore','player':'P','portrait':'g:hero:n','slots':[{'id':'q','"
                      "name':'Raze1','icon':'g:ability:r'}]}");
        game.profile.pictureNames = {{u"g:hero:n"_s, u"Shadow Fiend"_s},
                                     {u"g:ability:r"_s, u"Shadowraze"_s}};
        QCOMPARE(
            departure(
                game.actor(),
                "{'name':'Shadow Fiend','portrait':'g:hero:n','slots':[{'name':'Shadowraze'}]}"),
            QString());
    }
};

const bool isSlotRulesTestKnown = TestCase::add<SlotRulesTest>();

#include "slotrulestest.moc"

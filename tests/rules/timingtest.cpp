#include "scenario.h"

using table::row;

class TimingTest : public TestCase
{
    Q_OBJECT

    /// A step that lists one effect.
    static QByteArray listed(const QByteArray &timing, const QByteArray &common = {})
    {
        return "|{" + common + "'effects':[{'tags':['A']," + timing + "}]}|";
    }
    static QByteArray left(const QByteArray &seconds, const QByteArray &fraction)
    {
        return "[{'remaining':" + seconds + ",'remainingFraction':" + fraction + "}]";
    }
    static void check(const QByteArray &common = {})
    {
        table::checkActor("effects", "{" + common + "'type':'hello','effectUi':[{'tag':'A'}]}");
    }

private Q_SLOTS:
    void ends_data()
    {
        table::begin();
        row("a negative duration comes first",
            listed("'duration':-1,'start':90,'remaining':5,'fraction':0.5"), left("null", "null"));
        row("then start and duration",
            listed("'start':90,'duration':40,'remaining':5,'fraction':0.1") + "+10",
            left("20", "0.5"));
        row("then remaining, of a duration",
            listed("'remaining':6,'duration':20,'fraction':1") + "+1", left("5", "0.25"));
        row("remaining alone", listed("'remaining':8") + "+2", left("6", "0.75"));
        row("remaining with a start", listed("'start':1,'remaining':8") + "+2", left("6", "0.75"));
        row("remaining below 0", listed("'remaining':-3"), left("0", "0"));
        row("then duration", listed("'duration':10,'fraction':0.1") + "+4", left("6", "0.6"));
        row("a duration of 0", listed("'duration':0"), left("0", "0"));
        row("then fraction", listed("'fraction':0.3") + "+4",
            "[{'remaining':null,'remainingFraction':0.3,'remainingText':''}]");
        row("a fraction is clamped", listed("'fraction':1.5"), left("null", "1"));
        row("none of these", listed("'start':5"), left("null", "null"));
    }
    void ends() { check("'t':100,"); }

    void renewal_data()
    {
        table::begin();
        const QByteArray tenSeconds = listed("'duration':10");
        const QByteArray tenLeft = listed("'remaining':10");
        row("a duration listed again", tenSeconds + "+4" + tenSeconds, left("6", "0.6"));
        row("left out of one list", tenSeconds + "+4 | {'effects':[]}" + tenSeconds,
            left("10", "1"));
        row("a new id", listed("'id':1,'duration':10") + "+4" + listed("'id':2,'duration':10"),
            left("10", "1"));
        row("an id as a number or as text",
            listed("'id':2.0,'duration':10") + "+4" + listed("'id':'2','duration':10"),
            left("6", "0.6"));
        row("a new start",
            listed("'start':100,'duration':10") + "+4" + listed("'start':104,'duration':10"),
            left("10", "1"));
        row("a new start with remaining",
            listed("'start':100,'remaining':10") + "+4" + listed("'start':104,'remaining':5"),
            left("5", "1"));
        row("the same start with remaining",
            listed("'start':100,'remaining':10") + "+4" + listed("'start':100,'remaining':6"),
            left("6", "0.6"));
        row("remaining runs down", tenLeft + "+4" + listed("'remaining':6"), left("6", "0.6"));
        row("remaining is cut", tenLeft + "+1" + listed("'remaining':2"), left("2", "0.2"));
        row("a higher remaining", tenLeft + "+4" + listed("'remaining':20") + "+5",
            left("15", "0.75"));
        row("higher than what was left", tenLeft + "+9" + listed("'remaining':8"), left("8", "1"));
        row("id-less, it goes by its first tag",
            tenSeconds + "+4 | {'effects':[{'tags':['B']},{'tags':['A','C'],'duration':10}]}",
            left("6", "0.6"));
    }
    void renewal() { check("'t':100,"); }

    void countdowns_data()
    {
        table::begin();
        const QByteArray inferred = listed("'remaining':10", "'t':100,") + "+2 |";
        const QByteArray stated = listed("'start':100,'duration':10", "'t':100,") + "+2 |";
        row("a first t moves remaining", listed("'remaining':10") + "+2 | {'t':500}",
            left("8", "0.8"));
        row("a first t moves a duration", listed("'duration':10") + "+2 | {'t':500} | +1",
            left("7", "0.7"));
        row("a first t leaves a start", listed("'start':495,'duration':10") + "{'t':500}",
            left("5", "0.5"));
        row("a jump back moves what was inferred", inferred + "{'t':50} | +1", left("7", "0.7"));
        row("a jump back leaves a start", stated + "{'t':100.5}", left("9.5", "0.95"));
        row("a jump forward spends time", inferred + "{'t':107}", left("3", "0.3"));
        row("jitter does not step back", inferred + "{'t':101.5}", left("8", "0.8"));
        row("nor with a start", stated + "{'t':101.5} | +0.25", left("8", "0.8"));
        row("nor when listed again", inferred + listed("'remaining':8.5", "'t':101.5,"),
            left("8", "0.8"));
        row("nor twice over", stated + "{'t':101.5} | {'t':101}", left("8", "0.8"));
        row("nor when a standing clock is sent again", stated + "{'t':102} | +0.5 | {'t':102}",
            left("7.5", "0.75"));
        row("one second is still jitter", inferred + "{'t':101} | +2", left("7", "0.7"));
        row("a little more is a jump", inferred + "{'t':100.9} | +2", left("6", "0.6"));
        row("a renewal during jitter", stated + listed("'start':101.5,'duration':10", "'t':101.5,"),
            left("10", "1"));
        QByteArray rising = inferred + "{'t':101.99}";
        QByteArray lengthening = stated + "{'t':101.99}";
        for (int step = 1; step <= 50; ++step) {
            rising += listed("'remaining':" + QByteArray::number(8.01 + step * 0.04));
            lengthening += listed("'start':100,'duration':" + QByteArray::number(10 + step * 0.04));
        }
        row("small rises add up after jitter", rising + "+1", "[{'remaining':9.01}]");
        row("and so do small extensions", lengthening + "+1", "[{'remaining':9.01}]");
        row("a clock that starts over", stated + "{'t':0}", left("10", "1"));
        row("a start that is yet to come", listed("'start':900,'duration':10", "'t':100,"),
            left("10", "1"));
        row("more remaining than the duration", listed("'remaining':70,'duration':10"),
            left("10", "1"));
        row("a duration that is not known", listed("'remaining':7,'duration':0"), left("7", "0"));
        row("paused", inferred + "{'rate':0} | +60", left("8", "0.8"));
        row("resumed", inferred + "{'rate':0} | +60 | {'rate':1} | +1", left("7", "0.7"));
        row("at double speed", inferred + "{'rate':2} | +1", left("6", "0.6"));
        row("held once closed", inferred + "close | +60", left("8", "0.8"));
        row("held once silent", inferred + "{'type':'hello','heartbeat':1} | +60",
            left("5", "0.5"));
        row("caught up when it speaks again", inferred + "close | +3 | {'type':'ping'}",
            left("5", "0.5"));
    }
    void countdowns() { check(); }

    void clocks_data()
    {
        table::begin();
        row("starts with the first message", "+5 | {} | +2", "[{'time':2}]");
        row("t sets it", "{'t':120.5} | +2.5", "[{'time':123}]");
        row("backwards too", "{'t':120} | {'t':-30} | +1", "[{'time':-29}]");
        row("a rate holds from now on", "{'t':10} | +1 | {'rate':0.5} | +2 | {'name':'x'} | +2",
            "[{'time':13}]");
        row("t keeps the rate", "{'rate':0} | {'t':7} | +9", "[{'time':7}]");
        row("on any message", "{'type':'mark','text':'x','t':4} | {'type':'ping','rate':2} | +1",
            "[{'time':6}]");
        row("one for each source", "{'source':'a','t':1,'rate':0} | {'source':'b','t':50} | +1",
            "[{'time':1},{'time':51}]");
    }
    void clocks() { table::checkView(); }

    void staleness_data()
    {
        table::begin();
        const QByteArray promise = "{'type':'hello','heartbeat':2} |";
        row("no promise", "{} | +9999", "{'stale':false}");
        row("under three heartbeats", promise + "+5.999", "{'stale':false}");
        row("three missed", promise + "+6.001", "{'stale':true}");
        row("any message counts", promise + "+5 | {'type':'ping'} | +5", "{'stale':false}");
        row("an unknown type too", promise + "+5 | {'type':'dance'} | +5", "{'stale':false}");
        row("while paused too", promise + "{'rate':0} | +7", "{'stale':true}");
        row("a message ends it", promise + "+7 | {}", "{'stale':false}");
        row("closed", "{'name':'Aria'} | +1 | close | +3",
            "{'stale':true,'age':4,'time':4,'actors':[{'name':'Aria'}]}");
        row("back after closing", "{} | close | {}", "{'stale':false}");
    }
    void staleness() { table::checkSource(); }
};

const bool isTimingTestKnown = TestCase::add<TimingTest>();

#include "timingtest.moc"

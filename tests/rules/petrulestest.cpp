#include "scenario.h"

using table::row;

/// A script's steps here are the pet's fields alone.
class PetRulesTest : public TestCase
{
    Q_OBJECT

    static void checkPet()
    {
        QFETCH(QByteArray, script);
        QFETCH(QByteArray, expected);
        const Scenario game("{'pet':" + script.replace('|', "}|{'pet':") + '}');
        QCOMPARE(departure(game.actor().value("pet"_L1), expected), QString());
    }

private Q_SLOTS:
    void fields_data()
    {
        table::begin();
        row("defaults", "{'name':'Moss'}",
            "{'name':'Moss','percent':1,'maxHealth':0,'maxBonus':null,'percentBonus':null,'status':"
            "0,'overTime':0,'pulseCount':0,'lastPulse':0,'symbol':0,'symbol2':0,'skin':0}");
        row("merged field by field", "{'name':'Moss','percent':0.5} | {'maxHealth':9,'name':null}",
            "{'name':'Moss','percent':0.5,'maxHealth':9}");
        row("an empty one makes no pet", "{}", "null");
        row("an empty one changes nothing", "{'percent':0.5} | {} | [] | null", "{'percent':0.5}");
        row("false removes it", "{'percent':0.5} | false", "null");
        row("the same id", "{'id':7,'percent':0.5} | {'id':'7'}", "{'percent':0.5}");
        row("another id", "{'id':1,'name':'Moss','percent':0.5,'status':2,'pulse':1} | {'id':2}",
            "{'name':null,'percent':1,'status':0,'pulseCount':0}");
        row("clamped", "{'percent':1.2}", "{'percent':1}");
        row("no capacity, no bonus", "{'bonusPercent':0.5}",
            "{'maxBonus':null,'percentBonus':null}");
        row("an empty bonus", "{'maxBonus':60}", "{'maxBonus':60,'percentBonus':0}");
        row("the bonus has its own scale, and is in the maximum",
            "{'percent':0.5,'maxHealth':260,'maxBonus':60,'bonusPercent':0.25}",
            "{'health':130,'maxHealth':260,'maxBonus':60,'percentBonus':0.25}");
    }
    void fields() { checkPet(); }

    void status_data()
    {
        table::begin();
        for (const auto &[status, trend] :
             {std::pair(0, 0), {1, 1}, {2, 2}, {3, -2}, {4, -1}, {5, 0}, {-1, 0}, {99, 0}}) {
            const QByteArray sent = "{'status':" + QByteArray::number(status);
            row(QByteArray::number(status).constData(), sent + '}',
                sent + ",'overTime':" + QByteArray::number(trend) + '}');
        }
        for (const char *harm : {"freezing", "overheating", "starving", "fire", "corrosive"})
            row(harm, "{'conditions':['" + QByteArray(harm) + "']}", "{'status':3,'overTime':-2}");
        row("regen", "{'percent':0.5,'conditions':['regen']}", "{'status':2}");
        row("smallRegen", "{'percent':0.5,'conditions':['smallRegen']}", "{'status':1}");
        row("regenItem", "{'percent':0.5,'conditions':['regenItem']}", "{'status':1}");
        row("harm wins", "{'percent':0.5,'conditions':['regen','fire']}", "{'status':3}");
        row("the larger gain wins", "{'percent':0.5,'conditions':['regenItem','regen']}",
            "{'status':2}");
        row("no gain at full health", "{'conditions':['regen','smallRegen']}", "{'status':0}");
        row("unknown", "{'percent':0.5,'conditions':['sleepy']}", "{'status':0}");
        row("derived again when hurt", "{'conditions':['regen']} | {'percent':0.9}",
            "{'status':2}");
        row("derived again when healed", "{'percent':0.9,'conditions':['regen']} | {'percent':1}",
            "{'status':0}");
        row("status came last", "{'conditions':['fire']} | {'status':1} | {'percent':0.5}",
            "{'status':1}");
        row("conditions came last", "{'status':1} | {'conditions':['fire']}", "{'status':3}");
        row("no conditions came last", "{'status':1} | {'conditions':[]}", "{'status':0}");
        row("both together", "{'status':0,'conditions':['fire']}", "{'status':0}");
    }
    void status() { checkPet(); }

    void pulse_data()
    {
        table::begin();
        const QByteArray half = "{'percent':0.5} |";
        const QByteArray shielded = "{'percent':0.5,'maxBonus':10,'bonusPercent':0.5} |";
        const QByteArray none = "{'pulseCount':0,'lastPulse':0}";
        const QByteArray gain = "{'pulseCount':1,'lastPulse':1}";
        const QByteArray loss = "{'pulseCount':1,'lastPulse':2}";
        row("not for the first message", "{'percent':0.5}", none);
        row("not for a new pet", "{'id':1,'percent':0.5} | {'id':2,'percent':0.2}", none);
        row("not after a removal", half + "false | {'percent':0.2}", none);
        row("a gain", half + "{'percent':0.6}", gain);
        row("a loss", half + "{'percent':0.4}", loss);
        row("no change", half + "{'percent':0.5}", none);
        row("two losses", half + "{'percent':0.4} | {'percent':0.3}", "{'pulseCount':2}");
        row("two sent", "{'pulse':1} | {'pulse':1}", "{'pulseCount':2,'lastPulse':1}");
        row("sent, against the change", half + "{'percent':0.4,'pulse':1}", gain);
        row("sent as 0", half + "{'percent':0.4,'pulse':0}", none);
        row("sent, over time", half + "{'pulse':2,'overtime':true}", loss);
        row("sent, for one message", "{'pulse':2} | {'name':'Moss'}", loss);
        row("over time", half + "{'percent':0.4,'overtime':true}", none);
        row("over time, for one message",
            half + "{'percent':0.4,'overtime':true} | {'percent':0.6}", gain);
        row("the bonus gains", shielded + "{'bonusPercent':0.6,'percent':0.1}", gain);
        row("the bonus loses", shielded + "{'bonusPercent':0.4}", loss);
        row("the bonus, over time", shielded + "{'bonusPercent':0.4,'overtime':true}", none);
        row("health is quiet under a bonus", shielded + "{'percent':0.1}", none);
        row("health once the bonus is gone", shielded + "{'maxBonus':0} | {'percent':0.1}", loss);
        row("the last of the bonus", shielded + "{'maxBonus':0,'bonusPercent':0}", loss);
        row("the last of it, and health",
            shielded + "{'maxBonus':0,'bonusPercent':0,'percent':0.4}", loss);
        row("the last of it, over time",
            shielded + "{'maxBonus':0,'bonusPercent':0,'overtime':true}", none);
        row("the first of the bonus", half + "{'maxBonus':10,'bonusPercent':0.1}", gain);
        row("a bonus with no capacity", half + "{'bonusPercent':0.4}", none);
    }
    void pulse() { checkPet(); }

    void number_data()
    {
        table::begin();
        row("rounded up", "{'percent':0.501,'maxHealth':200}", "{'health':101}");
        row("float noise above", "{'percent':0.85000002,'maxHealth':200}", "{'health':170}");
        row("float noise below", "{'percent':0.69999999,'maxHealth':200}", "{'health':140}");
        row("noise on a large pet", "{'percent':0.85000002,'maxHealth':60000}", "{'health':51000}");
        row("barely alive", "{'percent':1e-9,'maxHealth':200}", "{'health':1}");
        row("dead", "{'percent':0,'maxHealth':200}", "{'health':0}");
    }
    void number() { checkPet(); }

    void hash_data()
    {
        table::begin();
        row("a string, which is kept", "{'symbol':'feet_horseshoe'}",
            "{'symbol':" + QByteArray::number(0x7BB765F7) + ",'symbolName':'feet_horseshoe'}");
        row("ASCII is lower-cased", "{'skin':'AB'}",
            "{'skin':" + QByteArray::number(97 * 65599 + 98) + ",'skinName':'AB'}");
        row("other letters are not", "{'symbol2':'Ä'}",
            "{'symbol2':" + QByteArray::number(0xC3 * 65599 + 0x84) + '}');
        row("negative", "{'symbol':-1,'symbol2':-2147483648}",
            "{'symbol':4294967295,'symbol2':2147483648}");
        row("the largest", "{'skin':4294967295}", "{'skin':4294967295}");
        row("none",
            "{'symbol':'a','symbol2':'b','skin':'c'} | {'symbol':0,'symbol2':'','skin':false}",
            "{'symbol':0,'symbolName':null,'symbol2':0,'skin':0,'skinName':null}");
    }
    void hash() { checkPet(); }

    void debugString_data()
    {
        table::begin();
        row("the reference's",
            "{'pet':{'percent':0.85,'maxHealth':200,'symbol':305419896,'status':1}}",
            "85.00% of 200, sym: 0x12345678, stat: 1");
        row("padded, upper case, raw status", "{'pet':{'percent':0.12346,'symbol':171,'status':9}}",
            "12.35% of 0, sym: 0x000000AB, stat: 9");
        row("a derived status", "{'pet':{'conditions':['fire']}}",
            "100.00% of 0, sym: 0x00000000, stat: 3");
        row("no pet", "{'pet':false}", "no pet");
    }
    void debugString()
    {
        QFETCH(QByteArray, script);
        const hud::State state = Scenario(script).stream.state();
        QTEST(hud::petDebugString(state.sources.at(0).actors.at(0).pet).toUtf8(), "expected");
    }
};

const bool isPetRulesTestKnown = TestCase::add<PetRulesTest>();

#include "petrulestest.moc"

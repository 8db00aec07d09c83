#include "hud/values.h"
#include "hud/view.h"
#include "protocol/lines.h"
#include "scriptrig.h"
#include "support/testcase.h"

/// What scripts do to the local layer, and how it is recorded.
class ActionTest : public TestCase
{
    Q_OBJECT

    static hud::ActorView shown(const ScriptRig &rig)
    {
        return hud::buildView(rig.state, {}, rig.now).sources.at(0).actors.at(0);
    }

    static QByteArray health(const QByteArray &value)
    {
        return "{'meters':[{'id':'m','res':'hp','value':" + value + "}]}";
    }

    static constexpr const char *Freezer =
        "local frozen hud.event():on('Marked', function() frozen = not frozen end) "
        "hud.event():message():on('set', function(ev) if frozen then ev:preventDefault() end end) ";

private Q_SLOTS:
    void areRecordedAsLocalLines()
    {
        ScriptRig rig;
        rig.load("hud.event():on('SessionEnteredWorld', function(s)\n"
                 "hud.alert('look', {sound = 'beep', onAir = true}) hud.mark('here') "
                 "hud.expect(true) hud.expect(false, 'no')\n"
                 "hud.derive(s, 'D', 2) hud.derive(s, 'D', 2) hud.derive(s, 'D', nil) end)");
        rig.send("{'name':'A'}");
        const QByteArray alert = "{'action':'alert','actor':'player','flash':true,'notify':false,"
                                 "'onAir':true,'script':'test.lua','sound':'beep','source':'game',"
                                 "'text':'look','type':'local'}";
        const QByteArray who = "'script':'test.lua','source':'game',";
        QCOMPARE(
            rig.actions,
            QByteArrayList({
                alert,
                "{'action':'mark','script':'test.lua','text':'here','type':'local'}",
                "{'action':'expectation','actor':'player','line':2," + who
                    + "'text':'no','type':'local'}",
                "{'action':'derive','actor':'player','attribute':'D'," + who
                    + "'type':'local','value':2}",
                "{'action':'derive','actor':'player','attribute':'D'," + who + "'type':'local'}",
            }));
    }

    void aDerivedAttributeShowsInBarsAndValues()
    {
        ScriptRig rig;
        rig.load("hud.event():on('SessionAdded', function(s) hud.derive(s, 'Dps', 5) "
                 "hud.bar(s, {attribute = 'dps', max = 20}) end)");
        rig.send("{'attributes':{'Mana':1}}");
        QCOMPARE(shown(rig).bars.bars.at(0).fraction(), 0.25);
        QCOMPARE(rig.state.sources[0].actors[0].attributes.list().size(), 1);

        QList<hud::Delta> deltas;
        hud::applyEntry(rig.state,
                        entryOf("{'type':'local','script':'test.lua','action':'withdraw'}"),
                        &deltas);
        const hud::ValueKey key{u"game"_s, u"player"_s, hud::Section::Attributes, u"Dps"_s, {}};
        QCOMPARE(hud::valueChanges(deltas), QList<hud::ValueChange>({{key, 5.0, {}}}));
        QVERIFY(shown(rig).bars.bars.isEmpty());
    }

    void theGamesOwnAttributeWins()
    {
        ScriptRig rig;
        rig.load("hud.event():on('SessionAdded', function(s) hud.derive(s, 'Dps', 5) end)");
        rig.send("{'name':'A'}");
        rig.send("{'attributes':{'dps':7}}");
        QCOMPARE(shown(rig).attributes.find(u"Dps"_s)->value, 7);
    }

    void aFrozenMeterKeepsItsTrueValueInTheState()
    {
        ScriptRig rig;
        rig.load(Freezer);
        rig.send(health("0.9"));
        rig.send("{'type':'mark'}");
        rig.send(health("0.5"));
        rig.send(health("0.4"));
        QCOMPARE(shown(rig).meters.at(0).value(), 0.9);
        QCOMPARE(rig.state.sources[0].actors[0].meters.at(0).value(), 0.4);
        QCOMPARE(rig.actions.size(), 1);

        rig.send("{'type':'mark'}");
        rig.send(health("0.4"));
        QCOMPARE(shown(rig).meters.at(0).value(), 0.4);
    }

    void aMeterThatComesBackIsNotFrozen()
    {
        ScriptRig rig;
        rig.load(Freezer);
        for (const QByteArray &line : {health("0.9"), "{'type':'mark'}"_ba, health("0.5"),
                                       "{'meters':[]}"_ba, health("0.2")})
            rig.send(line);
        QCOMPARE(shown(rig).meters.at(0).value(), 0.2);
    }

    void aStoppedScriptLeavesNothingBehind()
    {
        ScriptRig rig;
        rig.load(Freezer + "hud.event():on('PetAdded', function() while true do end end)"_ba);
        for (const QByteArray &line :
             {health("0.9"), "{'type':'mark'}"_ba, health("0.5"), "{'pet':{'name':'Moss'}}"_ba})
            rig.send(line);
        QCOMPARE(shown(rig).meters.at(0).value(), 0.5);
    }

    void theLayerSurvivesSnapshots()
    {
        ScriptRig rig;
        rig.load(Freezer
                 + "hud.event():on('MeterAdded', function(_, s) hud.derive(s, 'D', 1) "
                   "hud.bar(s, {attribute = 'D', color = 'mana'}) end)"_ba);
        for (const QByteArray &line : {health("0.9"), "{'type':'mark'}"_ba, health("0.5")})
            rig.send(line);
        const QByteArrayList head = hud::recordingHead(rig.state, {}).chopped(1).split('\n');
        QCOMPARE(head.size(), 5);
        hud::State restored;
        for (const QByteArray &line : head)
            hud::applyEntry(restored, entryOf(line));
        QCOMPARE(restored, rig.state);

        hud::applyEntry(restored, entryOf(head.at(1)));
        QCOMPARE(restored, rig.state);
    }

    void aScriptThatStartsLateHearsOfWhatIsThere()
    {
        ScriptRig rig;
        hud::applyEntry(rig.state, entryOf(health("1")));
        hud::applyEntry(rig.state, entryOf("{'type':'local','script':'other.lua','source':'game',"
                                           "'actor':'player','action':'derive','attribute':'D',"
                                           "'value':1}"));
        rig.load("print(hud.session():current():meter():count()) "
                 "for _, name in ipairs({'Load', 'SessionEnteredWorld', 'MeterAdded', "
                 "'AttributeAdded'}) do hud.event():on(name, function() print(name) end) end");
        QCOMPARE(rig.log.join(u' '), u"1 Load SessionEnteredWorld MeterAdded"_s);
    }

    void whatTheProfileHidesIsStillThere()
    {
        ScriptRig rig;
        rig.load("hud.event():on('MeterAdded', function(m, s) print(m, s:name()) end)");
        hud::Profile profile;
        profile.overrides = {{hud::Override::Actor, u"player"_s, true}};
        rig.script.adopt({profile});
        rig.send(health("1"));
        QVERIFY(hud::buildView(rig.state, profile, {}).sources.at(0).actors.isEmpty());
        QCOMPARE(rig.log, QStringList{u"Meter(hp) player"_s});
    }

    void theConsoleFollowsTheCursorAndKeepsItsVariables()
    {
        ScriptRig rig;
        const auto evaluate = [&](const QByteArray &code) {
            rig.script.evaluate(code, rig.state, rig.now);
            return (std::exchange(rig.log, {}) + std::exchange(rig.failures, {})).join(u'|');
        };
        hud::applyEntry(rig.state, entryOf(health("0.5")));
        QCOMPARE(evaluate("m = hud.session():current():meter():find('hp')"), QString());
        hud::applyEntry(rig.state, entryOf(health("0.25")));
        QCOMPARE(
            evaluate("m, m:info()"),
            u"Meter(hp)|{index = 1, res = \"hp\", segments = {{value = 0.25}}, value = 0.25}"_s);
        rig.state = {};
        QCOMPARE(evaluate("m:exists(), hud.session():current()"), u"false|nil"_s);
        QCOMPARE(evaluate("t = {} t.t = t return t"), u"{t = {t = {t = {t = {…}}}}}"_s);
        QCOMPARE(
            evaluate("hud.timer():after(1, print)"),
            u"test.lua:1: the console looks at one moment; handlers and timers need a script"_s);
    }
};

const bool isActionTestKnown = TestCase::add<ActionTest>();

#include "actiontest.moc"

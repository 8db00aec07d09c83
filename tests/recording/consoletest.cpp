#include "analysis/console.h"
#include "journals.h"

namespace {

struct Terminal
{
    void joinGame()
    {
        stream.push("[{'type':'hello','effectUi':[{'tag':'Status.Haste'}]},"
                    "{'name':'Aria','attributes':{'Stamina':30,'MaxStamina':60,'Spell Power':2}}]");
    }

    hud::ConsoleResult run(const QString &line)
    {
        hud::ConsoleResult result = hud::runCommand(line, {stream.state(), stream.view(), {}});
        if (result.action)
            stream.apply({{}, {}, 0, *result.action, {}});
        return result;
    }

    /// What `info` lists below its heading.
    QString shown() { return run(u"info"_s).output.section(u'\n', 1).simplified(); }

    ScriptedStream stream;
};

} // namespace

class ConsoleTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void commands_data()
    {
        QTest::addColumn<QString>("shown");
        const auto row = [](const char *lines, const char *shown) {
            QTest::newRow(lines) << QString::fromLatin1(shown);
        };
        row("apply Burning 45 2", "effect Burning x2, 45 s");
        row("PulseStatusHUDApply Poisoned 300 3", "effect Poisoned x3, 5 min");
        row("pulsestatushudapply regeneration -1", "effect Regeneration x1, no known end");
        row("apply Pulse.StatusHUD.Example.Burning 0", "effect Burning x1, 10 s");
        row("apply haste", "effect Haste x1, 10 s");
        row("apply Status.Haste.Major 2", "effect Haste x1, 2 s");
        row("apply Burning; apply Poisoned; clear", "");
        row("apply Burning; PulseStatusHUDClear", "");
        row("bar Stamina MaxStamina", "bar Stamina: 30 / 60");
        row("PulseStatusHUDBar Set.Stamina Set.MaxStamina Wind", "bar Stamina: 30 / 60");
        row("bar Stamina none", "bar Stamina: 30");
        row("bar Stamina 40; bar Stamina 50", "bar Stamina: 30 / 50");
        row("bar \"Spell Power\"", "bar Spell Power: 2");
        row("bar Rage", "");
        row("bar Stamina; bar-remove stamina", "");
        row("bar Set.Stamina; PulseStatusHUDBarRemove Set.Stamina; PulseStatusHUDInfo", "");
    }

    void commands()
    {
        QFETCH(QString, shown);
        Terminal terminal;
        terminal.joinGame();
        const QList<hud::Source> sources = terminal.stream.state().sources;
        for (const QString &line : QString::fromLatin1(QTest::currentDataTag()).split(u';'))
            QVERIFY2(!terminal.run(line).isError, qPrintable(line));
        QCOMPARE(terminal.shown(), shown);
        QVERIFY(terminal.stream.state().sources == sources);
    }

    void aMaximumIsANumberIfARecordingWouldSaySo()
    {
        const auto barOf = [](const QString &line) {
            return std::get<hud::LocalBar>(Terminal().run(line).action.value()).spec;
        };
        QCOMPARE(barOf(u"bar Stamina 1e-999"_s).maxValue, 0);
        QCOMPARE(barOf(u"bar Stamina 1e999"_s).maxAttribute, u"1e999"_s);
    }

    void mistakesChangeNothing_data()
    {
        QTest::addColumn<QString>("hint");
        const auto row = [](const char *line, const char *hint) {
            QTest::newRow(line) << QString::fromLatin1(hint);
        };
        row("aply Burning", "Type help");
        row("apply", "Usage: apply TAG");
        row("apply Burning soon", "seconds");
        row("apply Burning nan", "seconds");
        row("apply Burning 1e300", "seconds");
        row("apply Burning 5 0", "stacks");
        row("apply Burning 5 1.5", "stacks");
        row("clear all", "Usage: clear");
        row("bar-remove Stamina", "No bar");
    }

    void mistakesChangeNothing()
    {
        QFETCH(QString, hint);
        const hud::ConsoleResult result =
            Terminal().run(QString::fromLatin1(QTest::currentDataTag()));
        QVERIFY(result.isError);
        QVERIFY(!result.action);
        QVERIFY2(result.output.contains(hint), qPrintable(result.output));
    }

    void worksWithoutAGameAndEffectsRunOut()
    {
        Terminal terminal;
        terminal.run(u"apply Burning 5"_s);
        terminal.stream.wait(2);
        QCOMPARE(terminal.shown(), u"effect Burning x1, 3 s"_s);
        terminal.stream.wait(3);
        QCOMPARE(terminal.shown(), QString());
    }

    void theGamesOwnEffectComesBeforeTheExample()
    {
        Terminal terminal;
        terminal.joinGame();
        terminal.stream.push(
            "{'type':'hello','effectUi':[{'tag':'Status.Burning','name':'On fire'}]}");
        terminal.run(u"apply Burning"_s);
        QCOMPARE(terminal.shown(), u"effect On fire x1, 10 s"_s);
        terminal.run(u"clear"_s);
        terminal.run(u"apply Pulse.StatusHUD.Example.Burning"_s);
        QCOMPARE(terminal.shown(), u"effect Burning x1, 10 s"_s);
    }

    void aBarWaitsForItsAttributeAndFollowsThePlayer()
    {
        Terminal terminal;
        terminal.joinGame();
        terminal.run(u"bar Rage 10"_s);
        terminal.stream.push("{'attributes':{'Rage':4}}");
        QCOMPARE(terminal.shown(), u"bar Rage: 4 / 10"_s);
        terminal.stream.push(
            "[{'actor':'next','attributes':{'Rage':7}},{'type':'roster','focus':'next'}]");
        QCOMPARE(terminal.shown(), u"bar Rage: 7 / 10"_s);
    }

    void aBarOfATextSaysWhyItIsHidden()
    {
        Terminal terminal;
        terminal.stream.push("{'attributes':{'State':'idle'}}");
        QVERIFY(terminal.run(u"bar state"_s).output.endsWith(u"while that attribute is a text."));
        QCOMPARE(terminal.shown(), QString());
        terminal.stream.push("{'attributes':{'State':3}}");
        QCOMPARE(terminal.shown(), u"bar state: 3"_s);
    }

    void aBarReplacesTheGamesForTheSameAttribute()
    {
        Terminal terminal;
        terminal.joinGame();
        terminal.stream.push(
            "{'attributes':{'Set.Rage':4},'bars':[{'attribute':'Set.Rage','max':5}]}");
        terminal.run(u"bar Set.Rage 10"_s);
        QCOMPARE(terminal.shown(), u"bar Rage: 4 / 10"_s);
    }

    void saysWhyNothingShows()
    {
        Terminal terminal;
        QVERIFY(terminal.run(u"apply Frozen"_s).output.contains("no UI entry"_L1));
        QVERIFY(terminal.run(u"bar Rage"_s)
                    .output.contains("hidden until there is such an attribute"_L1));
    }

    void marksAndHelps()
    {
        Terminal terminal;
        terminal.run(u"mark boss  phase 2"_s);
        QCOMPARE(std::get<hud::MarkEvent>(terminal.stream.events().last().what).text,
                 u"boss phase 2"_s);
        QVERIFY(terminal.run(u"help"_s).output.contains("bar-remove ID"_L1));
        QVERIFY(!terminal.run(u"  "_s).isError);
    }

    void completes_data()
    {
        QTest::addColumn<QString>("lines");
        const auto row = [](const char *line, const char *lines) {
            QTest::newRow(line) << QString::fromLatin1(lines);
        };
        row("b", "bar|bar-remove");
        row("pulsestatushudb", "PulseStatusHUDBar|PulseStatusHUDBarRemove");
        row("apply ", "apply Burning|apply Poisoned|apply Regeneration|apply Status.Haste");
        row("PulseStatusHUDApply po", "PulseStatusHUDApply Poisoned");
        row("apply Burning ", "");
        row("bar Stamina m", "bar Stamina MaxStamina");
        row("bar sp", "bar \"Spell Power\"");
        row("bar-remove ", "bar-remove Stamina");
        row("nope ", "");
    }

    void completes()
    {
        QFETCH(QString, lines);
        Terminal terminal;
        terminal.joinGame();
        terminal.run(u"bar Stamina"_s);
        const QString line = QString::fromLatin1(QTest::currentDataTag());
        QCOMPARE(hud::completeCommand(line, {terminal.stream.state(), terminal.stream.view(), {}})
                     .join(u'|'),
                 lines);
    }
};

const bool isConsoleTestKnown = TestCase::add<ConsoleTest>();

#include "consoletest.moc"

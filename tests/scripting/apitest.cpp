#include "scriptrig.h"
#include "support/testcase.h"

#include <QDir>

/// Runs the cases in the `lua` folder, which `harness.lua` explains.
class ApiTest : public TestCase
{
    Q_OBJECT

    static QByteArray contentOf(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// The file comes first, so that its lines keep their numbers.
    static QByteArray withHarness(const QString &file, const QString &wanted)
    {
        return "local function cases() " + contentOf(u":/lua/"_s + file)
               + "\nend return (function(...) " + contentOf(u":/lua/harness.lua"_s)
               + "\nend)(cases, [[" + wanted.toUtf8() + "]])";
    }

    /// The paragraphs of the meter API's description that are code.
    static QByteArrayList referenceExamples()
    {
        QByteArrayList examples;
        const QString text =
            QString::fromUtf8(contentOf(qEnvironmentVariable("HUDSCOPE_METER_REFERENCE")));
        for (const QString &paragraph : text.split(u"\n\n"_s)) {
            if (paragraph.contains(u"hafen.log()"_s))
                examples.append(paragraph.toUtf8());
        }
        return examples;
    }

private Q_SLOTS:
    void inLua_data()
    {
        QTest::addColumn<QByteArray>("code");
        const QStringList files = QDir(u":/lua"_s).entryList({u"*_test.lua"_s});
        QVERIFY(!files.isEmpty());
        for (const QString &file : files) {
            ScriptRig listing;
            listing.load(withHarness(file, {}));
            QCOMPARE(listing.failures, QStringList());
            QVERIFY(!listing.log.isEmpty());
            for (const QString &name : std::as_const(listing.log))
                QTest::addRow("%s: %s", qPrintable(file), qPrintable(name))
                    << withHarness(file, name);
        }
    }

    void inLua()
    {
        QFETCH(QByteArray, code);
        ScriptRig rig;
        rig.load(code);
        for (const QString &step : std::exchange(rig.log, {})) {
            if (step == "window"_L1)
                rig.script.adopt({.hasWindow = true});
            else if (step.startsWith(u'{'))
                rig.send(step.toUtf8());
            else
                rig.wait(step.toDouble());
        }
        rig.script.finish();
        QCOMPARE(rig.failures.join(u'\n'), QString());
        QCOMPARE(rig.log, QStringList{u"every step ran"_s});
    }

    void onlyASnippetThatDidNothingWaitsForACharacter()
    {
        ScriptRig talker;
        talker.load("hud.log():write(tostring(hud.session():current()))");
        talker.send("{'meters':[{'value':1}]}");
        QCOMPARE(talker.log, QStringList{u"nil"_s});

        ScriptRig alone;
        alone.load("hud.session():current():meter()");
        QCOMPARE(alone.failures, QStringList());
        alone.script.finish();
        QVERIFY(alone.failures.value(0).contains("attempt to index a nil value"_L1));
    }

    void aScriptThatStartsLateFindsTheMatchButNoPastEvents()
    {
        ScriptRig rig;
        for (const char *line :
             {"{'slots':[{'id':'q'}],'attributes':{'State':'idle'}}",
              "{'type':'match','phase':'live'}", "{'type':'event','kind':'objective'}"})
            hud::applyEntry(rig.state, entryOf(line));
        rig.load("print(hud.match():phase())\n"
                 "for _, name in ipairs {'TextAdded', 'SlotAdded', 'MatchAdded', 'GameEvent'} do\n"
                 "  hud.event():on(name, function(it) print(it) end)\n"
                 "end");
        QCOMPARE(rig.log + rig.failures,
                 QStringList({u"live"_s, u"Text(State)"_s, u"Slot(q)"_s, u"Match(game)"_s}));
    }

    void anErrorObjectKeepsItsMessage()
    {
        ScriptRig object;
        object.load("error(setmetatable({}, {__tostring = function() return 'my reason' end}))");
        QVERIFY(object.failures.value(0).contains("my reason"_L1));
        ScriptRig number;
        number.load("error(42)");
        QVERIFY(number.failures.value(0).endsWith("42"_L1));
    }

    void garbageDoesNotCountAgainstTheMemory()
    {
        ScriptRig rig;
        rig.load("local kept = {}\n"
                 "for i = 1, 44 do kept[i] = ('k'):rep(1 << 20) end\n"
                 "for i = 1, 40 do local garbage = ('g'):rep(3 << 20) end\n"
                 "hud.log():write(#kept)");
        QCOMPARE(rig.failures, QStringList());
        QCOMPARE(rig.log, QStringList{u"44"_s});
    }

    void theReferenceExamplesDoWhatTheySay()
    {
        if (qEnvironmentVariableIsEmpty("HUDSCOPE_METER_REFERENCE"))
            QSKIP("HUDSCOPE_METER_REFERENCE does not name the description of the meter API");
        const QByteArrayList examples = referenceExamples();
        QCOMPARE(examples.size(), 3);
        const auto hud = [](const QByteArray &health) {
            return "{'meters':[{'res':'gfx/hud/meter/hp','value':" + health
                   + "},{'res':'gfx/hud/meter/häst','value':" + health + "},{'id':'late'}]}";
        };
        const auto logOf = [](const QByteArray &code, const QByteArray &before,
                              const QByteArrayList &after = {}) {
            ScriptRig rig;
            hud::applyEntry(rig.state, entryOf(before));
            rig.load(code);
            for (const QByteArray &line : after)
                rig.send(line);
            return rig.log + rig.failures;
        };

        QCOMPARE(logOf(examples[0], hud("0.29")), QStringList{u"low health!"_s});
        QCOMPARE(logOf(examples[0], hud("0.3")), QStringList());
        QCOMPARE(logOf(examples[0], "{'type':'ping'}"), QStringList());
        QCOMPARE(logOf(examples[0], "{'attributes':{'Health':1,'MaxHealth':9}}"),
                 QStringList{u"low health!"_s});
        QCOMPARE(logOf(examples[1], hud("1")),
                 QStringList({u"gfx/hud/meter/hp"_s, u"gfx/hud/meter/häst"_s, u"nil"_s}));
        // As with --script, where they load before there is any character.
        const QByteArray ping = "{'type':'ping'}";
        QCOMPARE(logOf(examples[0], ping, {"{'name':'A'}", hud("0.2"), hud("0.1")}),
                 QStringList{u"low health!"_s});
        QCOMPARE(logOf(examples[1], ping, {hud("1"), hud("0.5")}),
                 QStringList({u"gfx/hud/meter/hp"_s, u"gfx/hud/meter/häst"_s, u"nil"_s}));
        QCOMPARE(logOf(examples[2], hud("1"), {hud("0.756"), hud("0.756"), hud("0.25")}),
                 QStringList({u"hp 75%"_s, u"hp 25%"_s}));
    }
};

const bool isApiTestKnown = TestCase::add<ApiTest>();

#include "apitest.moc"

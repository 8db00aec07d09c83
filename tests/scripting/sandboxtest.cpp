#include "scriptrig.h"
#include "support/testcase.h"

class SandboxTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void isStopped_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("reason");
        const QString loops = u"stopped: it ran too long without returning"_s;
        const QString eats = u"stopped: it needs more than 64 MiB of memory"_s;
        QTest::newRow("loop") << "while true do end"_ba << loops;
        QTest::newRow("goto") << "::again:: goto again"_ba << loops;
        QTest::newRow("tail calls") << "local function f() return f() end f()"_ba << loops;
        QTest::newRow("pcall") << "while true do pcall(function() while true do end end) end"_ba
                               << loops;
        QTest::newRow("message handler")
            << "local function f() while true do end end while true do xpcall(f, f) end"_ba
            << loops;
        QTest::newRow("closing") << "local function f() while true do end end "
                                    "local x <close> = setmetatable({}, {__close = f}) f()"_ba
                                 << loops;
        QTest::newRow("caught once")
            << "pcall(function() while true do end end) print(1)"_ba << loops;
        QTest::newRow("table") << "local t = {} while true do t[#t + 1] = {1, 2, 3} end"_ba << eats;
        QTest::newRow("doubling") << "local s = 'x' while true do s = s .. s end"_ba << eats;
        QTest::newRow("caught") << "pcall(string.rep, 'x', 1 << 30) print(1)"_ba << eats;
        QTest::newRow("recursion") << "local function f() return 1 + f() end f()"_ba << eats;
        QTest::newRow("flood") << "while true do hud.mark('x') end"_ba
                               << u"stopped: it logged or acted more than 10000 times without "
                                  "returning"_s;
    }

    void isStopped()
    {
        QFETCH(QByteArray, code);
        QFETCH(QString, reason);
        ScriptRig rig;
        rig.load("hud.event():on('Marked', function() print('heard') end)\n"
                 "hud.event():on('MeterAdded', function()\n"
                 + code + "\nend)");
        rig.send("{'meters':[{},{}]}");
        rig.send("{'type':'mark'}");
        QCOMPARE(rig.failures, QStringList{"test.lua:3: "_L1 + reason});
        QCOMPARE(rig.log, QStringList());
        QVERIFY(rig.script.isStopped());
    }

    void garbageIsNotHeldAgainstIt()
    {
        ScriptRig rig;
        rig.load("local kept = {} for i = 1, 40 do kept[i] = ('x'):rep(1 << 20) end "
                 "for i = 1, 200 do local garbage = kept[1] .. i end print(#kept)");
        QCOMPARE(rig.log + rig.failures, QStringList{u"40"_s});
    }

    void survivesErrorsUntilTheTwentieth()
    {
        ScriptRig rig;
        rig.load("hud.event():on('Marked', function()\n error('no') end)\n"
                 "hud.event():on('Marked', function() print('next') end)");
        for (int i = 0; i < 30; ++i)
            rig.send("{'type':'mark'}");
        QCOMPARE(rig.log.size(), 19);
        QCOMPARE(rig.failures, QStringList(20, u"test.lua:2: no"_s)
                                   << u"test.lua:2: stopped: it has raised 20 errors"_s);
    }

    void failsToLoad_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("failure");
        QTest::newRow("syntax") << "\nif then"_ba << u"test.lua:2: unexpected symbol near 'then'"_s;
        QTest::newRow("bytecode") << "\x1bLuaT"_ba
                                  << u"test.lua: attempt to load a binary chunk (mode is 't')"_s;
        QTest::newRow("table") << "\n\nerror({})"_ba
                               << u"test.lua:3: it raised a table as an error"_s;
        QTest::newRow("no position") << "\nerror('bare', 0)"_ba << u"test.lua:2: bare"_s;
        QTest::newRow("finalizer")
            << "setmetatable({}, {__gc = print})"_ba
            << u"test.lua:1: bad argument #2 to 'setmetatable' (scripts cannot use __gc)"_s;
    }

    void failsToLoad()
    {
        QFETCH(QByteArray, code);
        QFETCH(QString, failure);
        ScriptRig rig;
        rig.load(code);
        QCOMPARE(rig.failures, QStringList{failure});
        QVERIFY(rig.script.isStopped());
    }

    void hasOnlyTheseGlobals()
    {
        ScriptRig rig;
        rig.load("for name in pairs(_G) do print(name) end assert(string.dump == nil)");
        rig.log.sort();
        QCOMPARE((rig.log + rig.failures).join(u' '),
                 u"_G _VERSION assert collectgarbage error getmetatable hafen hud ipairs math next "
                 "pairs pcall print rawequal rawget rawlen rawset select setmetatable string table "
                 "tonumber tostring type utf8 xpcall"_s);
    }

    void timersSkipAnEndlessSilence()
    {
        ScriptRig rig;
        rig.load("local n = 0 hud.timer():every(1, function() n = n + 1 end) "
                 "hud.event():on('Marked', function() print(n, hud.now()) end)");
        rig.wait(1e9);
        rig.send("{'type':'mark'}");
        QCOMPARE(rig.log, QStringList{u"100001 1000000000"_s});
    }

    void handlesOfWhatIsGoneAreLetGo()
    {
        ScriptRig rig;
        rig.load("local seen = setmetatable({}, {__mode = 'k'}) "
                 "hud.event():on('MeterAdded', function(m, s) seen[m] = true seen[s] = true end) "
                 "hud.event():on('Marked', function() collectgarbage() collectgarbage() "
                 "local n = 0 for _ in pairs(seen) do n = n + 1 end print(n) end)");
        for (int i = 0; i < 2000; ++i) {
            rig.send("{'type':'reset'}");
            rig.send("{'actor':" + QByteArray::number(i) + ",'meters':[{}]}");
        }
        rig.send("{'type':'mark'}");
        QCOMPARE_GE(rig.log.value(0).toInt(), 2);
        QCOMPARE_LT(rig.log.value(0).toInt(), 300);
    }
};

const bool isSandboxTestKnown = TestCase::add<SandboxTest>();

#include "sandboxtest.moc"

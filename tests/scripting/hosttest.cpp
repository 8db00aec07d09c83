#include "scripting/scripthost.h"
#include "scriptrig.h"
#include "support/testcase.h"

#include <QTemporaryDir>

/// Scripts on their threads.
class HostTest : public TestCase
{
    Q_OBJECT

    struct Listener
    {
        Listener()
        {
            QObject::connect(&host, &hud::ScriptHost::produced, &host,
                             [this](const QList<hud::ScriptOutput> &outputs) {
                                 for (const hud::ScriptOutput &it : outputs)
                                     heard << (it.log() ? *it.log() : it.action()->failureText());
                                 heard.removeAll(QString());
                             });
        }

        void mark(qsizetype bytes = 0)
        {
            host.post([entry = entryOf("{'type':'mark'}")](hud::Script &it) { it.see({entry}); },
                      bytes);
        }

        QStringList heard;
        hud::ScriptHost host{[] { return hud::ScriptStart(); }};
    };

    static hud::ScriptFile counter(const QString &name, const QByteArray &prefix)
    {
        return {name, "local n = 0 hud.event():on('Marked', function() n = n + 1 print('" + prefix
                          + "' .. n) end)"};
    }

    static constexpr int Patience = 120000;

private Q_SLOTS:
    void onlyAChangedFileStartsAgain()
    {
        Listener it;
        it.host.setFiles({counter(u"a"_s, "a"), counter(u"b"_s, "b")});
        it.mark();
        it.host.setFiles({counter(u"a"_s, "a"), counter(u"b"_s, "new")});
        it.mark();
        QTRY_COMPARE_WITH_TIMEOUT(it.heard.size(), 4, Patience);
        it.heard.sort();
        QCOMPARE(it.heard.join(u' '), u"a1 a2 b1 new1"_s);
    }

    void aRestartForgetsEverything()
    {
        Listener it;
        it.host.setFiles({counter(u"a"_s, "a")});
        it.mark();
        QTRY_COMPARE_WITH_TIMEOUT(it.heard.size(), 1, Patience);
        for (int i = 0; i < 100; ++i) {
            it.mark();
            it.host.restart();
        }
        it.mark();
        QTRY_COMPARE_WITH_TIMEOUT(it.heard.size(), 2, Patience);
        QCOMPARE(it.heard.join(u' '), u"a1 a1"_s);
    }

    void noOutputIsLost()
    {
        Listener it;
        it.host.setFiles({counter(u"a"_s, "")});
        for (int i = 0; i < 5000; ++i)
            it.mark();
        QTRY_COMPARE_WITH_TIMEOUT(it.heard.size(), 5000, Patience);
        QCOMPARE(it.heard.last(), u"5000"_s);
    }

    void oneThatFallsTooFarBehindIsStopped()
    {
        Listener it;
        it.host.setFiles({counter(u"a"_s, "")});
        it.mark(qsizetype(65) << 20);
        QTRY_COMPARE_WITH_TIMEOUT(it.heard.size(), 1, Patience);
        QVERIFY(it.heard.first().endsWith(u"stopped: it cannot keep up with the game"_s));
    }

    void filesAreReadAsEditorsSaveThem()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir(u"other"_s));
        const auto write = [&](const QString &name, const QByteArray &bytes) {
            QFile file(folder.filePath(name));
            return file.open(QIODevice::WriteOnly) && file.write(bytes) > 0 ? file.fileName()
                                                                            : name;
        };
        const QString plain = write(u"a.lua"_s, "\xEF\xBB\xBF#!/usr/bin/lua\r\nprint(1)");
        const QList<hud::ScriptFile> files = hud::readScripts(
            {plain, plain, write(u"other/a.lua"_s, "\xFF\xFEx\0=\0\x31\0"_ba), u"missing.lua"_s});
        QCOMPARE(hud::namesOf(files).join(u','), u"a.lua,a.lua (2),missing.lua"_s);
        QCOMPARE(files[0].code, "--#!/usr/bin/lua\r\nprint(1)");
        QCOMPARE(files[1].code, "x=1");
        QVERIFY(files[2].problem.startsWith(u"cannot read the script missing.lua: "_s));
    }

    /// Last, since its thread runs on until the program ends.
    void oneStuckInAPatternHoldsUpNoOther()
    {
        Listener it;
        const hud::ScriptFile stuck{u"stuck.lua"_s,
                                    "local function text() return ('a'):rep(99) end\n"
                                    "string.find(text(), ('a-'):rep(40) .. 'b')"};
        it.host.setFiles({stuck, counter(u"a"_s, "a")});
        it.mark();
        QTRY_COMPARE_WITH_TIMEOUT(it.heard.size(), 2, Patience);
        QCOMPARE(it.heard.join(u'|'),
                 u"a1|stuck.lua:2: stopped: it ran too long without returning"_s);
    }
};

const bool isHostTestKnown = TestCase::add<HostTest>();

#include "hosttest.moc"

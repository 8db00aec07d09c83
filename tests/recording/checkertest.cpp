#include "journals.h"

namespace {

/// Each as "id:line@seconds".
QByteArray summaryOf(const QList<hud::Finding> &findings)
{
    QByteArrayList parts;
    for (const hud::Finding &finding : findings) {
        parts << filled("?:?@?", {QString(hud::infoOf(finding.check).id).toLatin1(),
                                  QByteArray::number(finding.place.line),
                                  QByteArray::number(hud::toSeconds(finding.place.at))});
    }
    return parts.join(' ');
}

QByteArray findingsOf(const QByteArray &text)
{
    return summaryOf(indexed(journalOf(text))->landmarks().findings);
}

/// An effect that is switched so many times, at that interval.
QByteArray flickering(int switches, double interval, const QByteArray &off = "[]")
{
    QByteArray text;
    for (int i = 0; i < switches; ++i)
        text += filled("{'at':?,'effects':?}\n",
                       {digits(i * interval), i % 2 ? off : "[{'tags':['A']}]"});
    return text;
}

} // namespace

class CheckerTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void findsFaultsAndSparesNearMisses_data()
    {
        QTest::addColumn<QByteArray>("faulty");
        QTest::addColumn<QByteArray>("findings");
        QTest::addColumn<QByteArray>("nearMiss");
        const auto row = [](const char *name, const QByteArray &faulty, const QByteArray &findings,
                            const QByteArray &nearMiss) {
            QTest::newRow(name) << faulty << findings << nearMiss;
        };
        row("refused", "{}\n\n{'at':2,'dead':3}", "refused-message:3@2",
            "{}\n{'at':2,'dead':true}");
        row("unknown fields and types", "{'novel':3}\n{'novel':4}\n{'type':'novel'}",
            "unknown-field:1@0 unknown-field:3@0", "{'attributes':{'novel':3}}");
        row("refused at the time", "{'at':1,'type':'refused','message':'no'}",
            "refused-message:1@1", "{'type':'mark','text':'refused'}");
        row("damaged", "{'at':1}\n{'dead':\n{}", "damaged-line:2@1", "{'at':1}\n{'dead':\n true}");

        const QByteArray fill = "{'at':?,'meters':[{'res':'hp','value':?}]}\n";
        row("a fill, once each time that it goes wrong",
            filled(fill.repeated(4), {"1", "1.2", "2", "1.3", "3", "1", "4", "-0.1"}),
            "fill-out-of-range:1@1 fill-out-of-range:4@4",
            filled(fill.repeated(2), {"1", "1", "2", "0"}));
        row("a later segment", "{'meters':[{'res':'hp','segments':[{'value':1},{'value':2}]}]}",
            "fill-out-of-range:1@0", "{'meters':[{'res':'hp','segments':[{'value':1},{}]}]}");
        row("the pet's fill", "{'pet':{'percent':85}}", "fill-out-of-range:1@0",
            "{'pet':{'percent':0.85}}");
        row("an effect's fraction", "{'effects':[{'tags':['A'],'fraction':2}]}",
            "fill-out-of-range:1@0", "{'effects':[{'tags':['A'],'fraction':1}]}");

        row("above Max<Name>",
            "{'attributes':{'mana':5,'MaxMana':9}}\n{'at':1,'attributes':{'maxmana':4}}",
            "above-maximum:2@1", "{'attributes':{'Mana':9,'MaxMana':9,'Rage':1,'MaxRage':0}}");
        const QByteArray bar = "{'type':'hello','bars':[{'attribute':'Heat','max':?}]}\n";
        const QByteArray heat = "{'attributes':{'Heat':11,'Limit':10}}\n";
        row("above a bar's maximum", filled(bar, {"'Limit'"}) + heat, "above-maximum:2@0",
            filled(bar, {"11"}) + heat);
        row("above a later bar's maximum", heat + filled(bar, {"10"}), "above-maximum:2@0",
            heat + filled(bar, {"'Unknown'"}));

        const QByteArray timed = "{'t':?,'effects':[{'tags':['A'],'start':0,'duration':5}]}\n";
        row("listed after its end", filled(timed.repeated(3), {"0", "7", "9"}),
            "effect-outlives-end:2@7",
            filled(timed.repeated(2), {"0", "6"}) + "{'t':60,'effects':[]}");
        row("left in place after its end", filled(timed, {"0"}) + "{'t':7,'type':'ping'}",
            "effect-outlives-end:2@7",
            filled(timed, {"0"}) + "{'t':4,'rate':0}\n{'at':60,'type':'ping'}");
        const QByteArray left = "{'t':?,'effects':[{'tags':['A'],'remaining':?}]}\n";
        row("stuck at no time left", filled(left.repeated(3), {"0", "0", "1", "0", "2", "0"}),
            "effect-outlives-end:3@2", filled(left.repeated(3), {"0", "0", "1", "0", "2", "5"}));
        row("overdue just before it goes",
            filled(timed, {"0"}) + "{'t':9,'type':'ping'}\n{'t':9.1,'effects':[]}",
            "effect-outlives-end:2@9", filled(timed, {"0"}) + "{'t':9,'effects':[]}");

        const QByteArray greeting = filled(timed, {"0"}) + "{'t':9,'type':'hello'}\n";
        row("a greeting ahead of the update that removes it", greeting + "{'t':10,'effects':[]}",
            "effect-outlives-end:2@9", greeting + "{'effects':[]}");

        row("flicker", flickering(12, 0.25), "effect-flicker:5@1", flickering(4, 0.25));
        row("flicker by inhibition", flickering(5, 0.5, "[{'tags':['A'],'inhibited':true}]"),
            "effect-flicker:5@2", flickering(12, 0.75));

        row("a gap in seq", "{'seq':1}\n{'at':1,'seq':3}\n{'seq':4}", "seq-gap:2@1",
            "{'seq':7}\n{}\n{'seq':8}\n{'type':'reset'}\n{'seq':1}");
        row("a repeated seq", "{'seq':1}\n{'seq':1}", "seq-gap:2@0",
            "{'seq':1}\n{'seq':1,'connection':2}\n{'seq':1,'source':'b'}");
        row("a refused message is no gap", "{'seq':1}\n{'seq':2,'dead':3}\n{'seq':3}",
            "refused-message:2@0", "{'seq':1}\n{'seq':2,'type':'ping'}\n{'seq':3}");

        row("t goes back", "{'t':5}\n{'t':7}\n{'t':6.9}\n{'t':7}", "time-went-back:3@2",
            "{'at':0,'t':5}\n{'at':9,'t':5}\n{'source':'b','t':1}\n{'type':'reset'}\n{'t':0}");

        const QByteArray promise = "{'type':'hello','heartbeat':2}\n{'at':1}\n";
        row("heartbeats", promise + "{'at':30}\n{'at':31}", "missed-heartbeats:2@7",
            promise + "{'at':6.9}");
        row("heartbeats, while another source goes on", promise + "{'at':8,'source':'b'}\n{'at':9}",
            "missed-heartbeats:2@7",
            promise + "{'at':2,'type':'disconnect','source':'game'}\n{'at':30}");

        row("nameless to the end",
            "{}\n{'at':1,'meters':[{'id':'m'}]}\n{'at':2,'meters':[{'id':'m','value':1}]}",
            "nameless-meter:2@1",
            "{'meters':[{'id':'m'}]}\n{'at':60,'meters':[{'id':'m','res':'hp'}]}");
        row("nameless until removed", "{'meters':[{'value':1}]}\n{'at':1,'meters':[]}",
            "nameless-meter:1@0", "{'meters':[{'value':1}]}\n{'at':1,'meters':[{'res':'hp'}]}");

        const QByteArray kind = "{'type':'hello','effectUi':[{'tag':'A','kind':'?'}]}\n";
        row("an unknown kind, once", filled(kind, {"curse"}).repeated(2), "unknown-name:1@0",
            filled(kind, {"debuff"}));
        row("an unknown icon", "{'bars':[{'attribute':'A','icon':'nope'}]}", "unknown-name:1@0",
            "{'bars':[{'attribute':'A'}]}");
        row("unknown icons of slots and timers",
            "{'slots':[{'id':'q','icon':'nope'}]}\n{'type':'match','timers':[{'id':'t','icon':'nix'"
            "}]}",
            "unknown-name:1@0 unknown-name:2@0",
            "{'slots':[{'id':'q','icon':'dota2:item:blink'}]}");
        row("a number that becomes a text, once",
            "{'attributes':{'Mode':1}}\n{'at':1,'attributes':{'mode':'idle'}}\n{'attributes':{'"
            "Mode':2}}",
            "type-changed:2@1",
            "{'attributes':{'Mode':1,'Mana':1}}\n{'attributes':{'Mode':false,'Mana':'2.5'}}\n"
            "{'attributes':{'Mode':'idle','Mana':true}}\n{'actor':'b','attributes':{'Mode':1}}");
        const QByteArray round = "{'type':'match','attributes':{'Round':?}}\n";
        row("a match's text that becomes a number", filled(round.repeated(2), {"'first'", "2"}),
            "type-changed:2@0", filled(round.repeated(2), {"'first'", "'second'"}));
        const QByteArray rank = "{'type':'match','teams':[{'id':'?','attributes':{'Rank':?}}]}\n";
        row("a team's number that becomes a text",
            filled(rank.repeated(2), {"a", "1", "a", "'top'"}), "type-changed:2@0",
            filled(rank.repeated(2), {"a", "1", "b", "'top'"}));
        row("a text has no maximum, and is none", "{'attributes':{'Mana':'9','MaxMana':'4'}}",
            "above-maximum:1@0",
            "{'attributes':{'Mana':'full','MaxMana':4,'Rage':9,'MaxRage':'low'},"
            "'bars':[{'attribute':'Mana','max':'MaxMana'}]}");
        row("negative stacks", "{'effects':[{'tags':['A'],'stacks':-1}]}", "odd-value:1@0",
            "{'effects':[{'tags':['A'],'stacks':0}],'attributes':{'Karma':-5}}");
    }

    void findsFaultsAndSparesNearMisses()
    {
        QFETCH(QByteArray, faulty);
        QFETCH(QByteArray, findings);
        QFETCH(QByteArray, nearMiss);
        // Many of the cases have no character, which is a finding of its own.
        QCOMPARE(findingsOf(faulty + "\n{'source':'other','actor':'a'}"), findings);
        QCOMPARE(findingsOf(nearMiss + "\n{'source':'other','actor':'a'}"), QByteArray());
    }

    void aFileWithNoCharacterHasNoData()
    {
        QCOMPARE(findingsOf("{'type':'hello'}\n{'at':2}"), QByteArray("no-data:2@2"));
        QCOMPARE(findingsOf("{'actor':'a'}\n{'type':'reset'}"), QByteArray());
    }

    void aChangeOfTypeNamesItsActor()
    {
        const QList<hud::Finding> findings =
            indexed(journalOf("{'actor':'a','attributes':{'Mode':1}}\n{'actor':'a','attributes':{'"
                              "Mode':'idle'}}"))
                ->landmarks()
                .findings;
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings.first().text(),
                 u"game/a: attributes: \"Mode\" was a number, and is now a text"_s);
    }

    void liveFindingsComeWithTimeAlone()
    {
        hud::Reader reader(journalOf("{'type':'hello','heartbeat':1}\n{'meters':[{'id':'m'}]}"));
        hud::Checker checker({}, 10s);
        while (checker.read(reader)) {
        }
        const auto findingsAt = [&](hud::Moment now) {
            checker.advanceTo(reader.state(), now);
            return summaryOf(checker.takeFindings());
        };
        QCOMPARE(findingsAt(2s), QByteArray());
        QCOMPARE(findingsAt(4s), QByteArray("missed-heartbeats:2@3"));
        QCOMPARE(findingsAt(11s), QByteArray("nameless-meter:2@0"));
        QCOMPARE(findingsAt(60s), QByteArray());
    }

    void theTableIsInOrderAndNamesTheErrors()
    {
        QStringList errors;
        for (const hud::CheckInfo &info : hud::allChecks()) {
            QCOMPARE(&hud::infoOf(info.check), &info);
            QCOMPARE(hud::findCheck(info.id), &info);
            if (info.severity == hud::Severity::Error)
                errors << info.id;
        }
        QCOMPARE(
            errors.join(u' '),
            u"refused-message damaged-line fill-out-of-range above-maximum expectation-failed script-error no-data type-changed"_s);
        QVERIFY(!hud::findCheck(u"nope"_s));
    }

    void aFloodOfOneCheckHidesNoOther()
    {
        const hud::Landmarks landmarks =
            indexed(journalOf(QByteArray("x\n").repeated(2500) + "{'dead':3}\n{'actor':'a'}"))
                ->landmarks();
        QVERIFY(landmarks.unlistedFindings > 0);
        QCOMPARE(landmarks.findings.size() + landmarks.unlistedFindings, 2501);
        QCOMPARE(summaryOf({landmarks.findings.last()}), QByteArray("refused-message:2501@0"));
    }
};

const bool isCheckerTestKnown = TestCase::add<CheckerTest>();

#include "checkertest.moc"

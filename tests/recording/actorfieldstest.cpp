#include "hud/weight.h"
#include "journals.h"
#include "scripting/scriptrig.h"

/// Converts to whatever member it stands for.
struct AnyMember
{
    template<typename T>
    operator T &() const; // NOLINT(google-explicit-constructor)
};

namespace {

template<typename T, typename... Members>
constexpr size_t memberCount()
{
    if constexpr (requires { T{Members()..., AnyMember()}; })
        return memberCount<T, Members..., AnyMember>();
    else
        return sizeof...(Members);
}

struct Sample
{
    QByteArray key;
    QByteArray value;
    QByteArray lua; ///< True of the session `s` once that is sent.
};

QList<Sample> samplesOfParts()
{
    return {
        {"meters", "[{'res':'hp','value':1}]", "s:meter():count() == 1"},
        {"attributes", "{'Mana':3}", "s:attribute():count() == 1"},
        {"effects", "[{'tags':['Hudscope.Example.Burning']}]", "s:effect():count() == 1"},
        {"bars", "[{'attribute':'Mana','hideWithoutAttribute':false}]", "s:bar():count() == 1"},
        {"pet", "{'name':'Moss','percent':1}", "s:pet():info().name == 'Moss'"},
        {"slots", "[{'id':'q','level':2,'remaining':5}]", "s:slot():count() == 1"},
    };
}

} // namespace

/// Fails when an actor gains a field that the snapshot, the weight, the inspector, the anonymizer
/// or Lua does not know.
class ActorFieldsTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void everyMemberIsTestedBelow()
    {
        QCOMPARE(memberCount<hud::ActorFacts>(), hud::ActorFactTable.size());
        constexpr size_t NotSent = 4; // The facts as a whole, the id, `scripted` and `isLeftOver`.
        QCOMPARE(memberCount<hud::Actor>(), samplesOfParts().size() + NotSent);
    }

    void nothingMissesAField_data()
    {
        QTest::addColumn<QByteArray>("value");
        QTest::addColumn<QByteArray>("lua");
        for (const Sample &sample : samplesOfParts())
            QTest::newRow(sample.key) << sample.value << sample.lua;
        for (const hud::ActorFact &fact : hud::ActorFactTable) {
            const bool isFlag = std::holds_alternative<bool hud::ActorFacts::*>(fact.member);
            const QByteArray value = isFlag ? "true" : "'Sample'";
            QTest::newRow(fact.key.data())
                << value << filled("s:?() == ?", {fact.key.data(), value});
        }
    }

    void nothingMissesAField()
    {
        QFETCH(QByteArray, value);
        QFETCH(QByteArray, lua);
        const QByteArray line =
            filled("{'actor':'player','?':?}", {QTest::currentDataTag(), value});
        const JournalPointer bare = journalOf("{'actor':'player'}\n{'at':1}");
        const JournalPointer full = journalOf(line + "\n{'at':1}");
        const auto actorIn = [](const JournalPointer &it) {
            return stateAt(it).sources.at(0).actors.at(0);
        };
        QVERIFY(actorIn(full) != actorIn(bare));

        QVERIFY2(actorIn(journalOfBytes(cutOf(full, {.from = 1s}))) == actorIn(full),
                 "the snapshot");
        QVERIFY2(value == "true" || hud::weightOf(actorIn(full)) > hud::weightOf(actorIn(bare)),
                 "the weight");
        QVERIFY2(csvOf(full) != csvOf(bare), "the inspector's values");
        const QByteArray anonymized = cutOf(full, {.anonymizes = true});
        QVERIFY2(actorIn(journalOfBytes(anonymized)) != actorIn(bare), "the anonymizer drops it");
        QVERIFY2(!anonymized.contains("Sample"), "the anonymizer keeps its text");

        ScriptRig rig;
        rig.send(line);
        rig.load("local s = hafen.session():current() print(" + lua + ')');
        QCOMPARE(rig.log + rig.failures, QStringList{u"true"_s});
    }
};

const bool isActorFieldsTestKnown = TestCase::add<ActorFieldsTest>();

#include "actorfieldstest.moc"

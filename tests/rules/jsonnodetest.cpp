#include "protocol/jsonnode.h"
#include "support/scriptedstream.h"
#include "support/testcase.h"

#include <QJsonDocument>
#include <QJsonObject>

class JsonNodeTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void readsAsQtDoes_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<bool>("isStrict");
        QTest::newRow("every type")
            << "{'a':[1,-2.5,true,null,'x',{},[]],'':{'b':false}}"_ba << true;
        QTest::newRow("a repeated key") << "{'b':1,'a':2,'b':3,'a':4,'b':5}"_ba << true;
        QTest::newRow("escapes") << "{'\\u0061\\n':'\\\\ \\u0000 \\ud83d\\ude00 \xc3\xa4'}"_ba
                                 << true;
        QTest::newRow("64 bits") << "{'a':9223372036854775807,'b':-9223372036854775808}"_ba << true;

        QTest::newRow("30 digits") << "{'a':123456789012345678901234567890}"_ba << false;
        QTest::newRow("a raw tab") << "{'a':'x\ty'}"_ba << false;
    }

    void readsAsQtDoes()
    {
        QFETCH(QByteArray, text);
        QFETCH(bool, isStrict);
        const QJsonValue expected = QJsonDocument::fromJson(json(text)).object();
        QVERIFY(!expected.toObject().isEmpty());
        QCOMPARE(hud::JsonNode(expected).toJson(), expected);
        const std::optional<hud::JsonNode> parsed = hud::JsonNode::parse(json(text));
        QCOMPARE(parsed.has_value(), isStrict);
        if (parsed)
            QCOMPARE(parsed->toJson(), expected);
    }

    void anUnsignedIdKeepsItsDigits()
    {
        QCOMPARE(hud::JsonNode::parse(json("{'a':18446744073709551615}"))->toJson()["a"_L1],
                 u"18446744073709551615"_s);
    }

    void compactTextKeepsWhatNumbersAre()
    {
        const QByteArray text =
            hud::JsonNode::parse(json("[18446744073709551615,\n 1e19, 'a\\nb']"))->compact();
        QVERIFY(!text.contains('\n'));
        const hud::JsonNode list = *hud::JsonNode::parse(text);
        QCOMPARE(list.items().at(0).type(), hud::JsonNode::Number);
        QCOMPARE(list.items().at(0).digits(), u"18446744073709551615"_s);
        QCOMPARE(list.items().at(1).digits(), QString());
        QCOMPARE(list.items().at(2).text(), u"a\nb"_s);
    }

    void aNodeOutlastsLaterParses()
    {
        const hud::JsonNode first = *hud::JsonNode::parse(json("{'a':'one'}"));
        const hud::JsonNode second = *hud::JsonNode::parse(json("{'a':'two'}"));
        QCOMPARE(first["a"_L1].text(), u"one"_s);
        QCOMPARE(second["a"_L1].text(), u"two"_s);
    }

    void aMessageThatIsNotStrictlyJsonStillApplies()
    {
        ScriptedStream stream;
        stream.push("{'name':'a\tb','attributes':{'X':100000000000000000000000,'Y':1,'Y':2}}"
                    "{'actor':'half','name':'\\ud83d!'}");
        const QList<hud::Actor> actors = stream.state().sources.first().actors;
        QCOMPARE(actors.first().name, u"a\tb"_s);
        QCOMPARE(actors.first().attributes.find(u"X"_s)->value, 1e23);
        QCOMPARE(actors.first().attributes.find(u"Y"_s)->value, 2);
        QVERIFY(actors.last().name.endsWith(u'!'));
    }
};

const bool isJsonNodeTestKnown = TestCase::add<JsonNodeTest>();

#include "jsonnodetest.moc"

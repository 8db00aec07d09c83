#include "scenario.h"

#include "protocol/decode.h"
#include "protocol/lines.h"
#include "protocol/viewjson.h"

namespace {

QJsonValue parseValue(const QByteArray &singleQuoted)
{
    QJsonParseError error{};
    const QJsonDocument list = QJsonDocument::fromJson(json('[' + singleQuoted + ']'), &error);
    if (error.error != QJsonParseError::NoError)
        qWarning() << "the test's own JSON is broken:" << singleQuoted;
    return list.array().at(0);
}

QString printed(const QJsonValue &value)
{
    if (value.isUndefined())
        return u"nothing"_s;
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(list.sliced(1).chopped(1)).replace(u'"', u'\'');
}

QString departureAt(const QString &path, const QJsonValue &actual, const QJsonValue &expected)
{
    QString found;
    if (expected.isObject() && actual.isObject() && !expected.toObject().isEmpty()) {
        const QStringList keys = expected.toObject().keys();
        for (const QString &key : keys)
            found += departureAt(path + u'.' + key, actual[key], expected[key]);
    } else if (expected.isArray() && actual.isArray()
               && actual.toArray().size() == expected.toArray().size()) {
        for (qsizetype i = 0; i < expected.toArray().size(); ++i)
            found += departureAt(u"%1[%2]"_s.arg(path).arg(i), actual[i], expected[i]);
    } else if (expected.isDouble() && actual.isDouble()
                   ? std::abs(actual.toDouble() - expected.toDouble()) > 1e-6
                   : actual != expected) {
        found = u"%1 should be %2 but is %3; "_s.arg(path, printed(expected), printed(actual));
    }
    return found;
}

} // namespace

void Scenario::play(const QByteArray &script)
{
    const QByteArrayList steps = script.split('|');
    for (const QByteArray &untrimmed : steps) {
        const QByteArray step = untrimmed.trimmed();
        const QByteArray argument = step.mid(step.indexOf(' ') + 1);
        if (step.startsWith('+')) {
            stream.wait(step.toDouble());
        } else if (step == "close") {
            stream.apply({{}, u"game"_s, 1, hud::Disconnection(), {}});
        } else if (step.startsWith("console ")) {
            const QByteArray line =
                json("{'type':'local','source':'game','actor':'player'," + argument.sliced(1));
            QString source;
            stream.apply(hud::readFileLine({line, 1, {}, false}, source).entry);
        } else if (step.startsWith("profile ")) {
            hud::Remarks unknown;
            const hud::Hello hello = hud::decodeHello(hud::Field(parseValue(argument)), unknown);
            profile.effectUi = hud::EffectUiTable(hello.effectUi);
            profile.bars = hello.bars.value_or(QList<hud::BarSpec>());
        } else {
            stream.push(step);
        }
    }
}

QJsonObject Scenario::view() const
{
    return hud::viewToJson(stream.view(profile));
}

QJsonObject Scenario::source() const
{
    return view().value("sources"_L1)[0].toObject();
}

QJsonObject Scenario::actor() const
{
    return source().value("actors"_L1)[0].toObject();
}

QJsonObject jsonObject(const QByteArray &singleQuoted)
{
    return parseValue(singleQuoted).toObject();
}

QString departure(const QJsonValue &actual, const QByteArray &expected)
{
    return departureAt({}, actual, parseValue(expected));
}

QByteArray numbered(qsizetype count, const QByteArray &item, qsizetype first)
{
    QByteArrayList items;
    for (qsizetype i = first; i < first + count; ++i)
        items.append(QByteArray(item).replace('@', QByteArray::number(i)));
    return items.join(',');
}

void table::begin()
{
    QTest::addColumn<QByteArray>("script");
    QTest::addColumn<QByteArray>("expected");
}

void table::row(const char *name, const QByteArray &script, const QByteArray &expected)
{
    QTest::newRow(name) << script << expected;
}

void table::checkView()
{
    QFETCH(QByteArray, script);
    QFETCH(QByteArray, expected);
    QCOMPARE(departure(Scenario(script).view().value("sources"_L1), expected), QString());
}

void table::checkSource(const QByteArray &prelude)
{
    QFETCH(QByteArray, script);
    QFETCH(QByteArray, expected);
    QCOMPARE(departure(Scenario(prelude + '|' + script).source(), expected), QString());
}

void table::checkActor(const char *field, const QByteArray &prelude)
{
    QFETCH(QByteArray, script);
    QFETCH(QByteArray, expected);
    const QJsonValue actor = Scenario(prelude + '|' + script).actor();
    QCOMPARE(departure(field ? actor[QLatin1StringView(field)] : actor, expected), QString());
}

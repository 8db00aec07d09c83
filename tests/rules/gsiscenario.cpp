#include "gsiscenario.h"

GsiScenario::GsiScenario(int appId, const QByteArray &script)
{
    const QByteArrayList steps = script.split('|');
    for (const QByteArray &step : steps) {
        if (step.startsWith('+'))
            play(step);
        else
            post(jsonObject("{'provider':{'steamid':'1','appid':" + digits(appId) + "}," + step
                            + '}'));
    }
}

void GsiScenario::post(const QJsonObject &body)
{
    QByteArray messages = input.translate(body, stream.now());
    latest = QJsonDocument::fromJson(messages).array();
    for (const auto &message : std::as_const(latest)) {
        if (message.toObject().value("type"_L1) == "event"_L1)
            events.append(message);
    }
    // Apostrophes in names must survive the stream's single quotes.
    stream.push(messages.replace('\'', "\\u0027"));
}

void table::checkPosts(int appId, const char *field)
{
    QFETCH(QByteArray, script);
    QFETCH(QByteArray, expected);
    const QJsonValue source = GsiScenario(appId, script).source();
    QCOMPARE(departure(field ? source[QLatin1StringView(field)] : source, expected), QString());
}

void table::checkEvents(int appId)
{
    QFETCH(QByteArray, script);
    const GsiScenario game(appId, script);
    QStringList lines;
    for (const auto &value : game.events) {
        const QJsonObject event = value.toObject();
        QString line = event["kind"_L1].toString();
        for (const auto &[field, lead] :
             {std::pair("actor"_L1, " "_L1), {"by"_L1, " by "_L1}, {"text"_L1, ": "_L1}}) {
            if (event.contains(field))
                line += lead + event[field].toString();
        }
        lines.append(line);
    }
    QTEST(lines.join("; "_L1).toUtf8(), "expected");
}

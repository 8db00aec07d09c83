#include "feedtable.h"

#include "hud/fileerror.h"
#include "hud/text.h"
#include "protocol/spelling.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace hud {
namespace {

constexpr qsizetype MostOrigins = 16;
constexpr qsizetype MostSteps = 16;
constexpr qsizetype LongestName = 60;
constexpr qsizetype LongestSentence = 400;

QString sentenceOf(const QJsonValue &value, qsizetype longest = LongestSentence)
{
    return oneLine(value.toString().left(longest));
}

/// Any other unknown field may be the author's own note.
void rejectMisspellings(const QJsonObject &table)
{
    static const QStringList fields =
        u"id name summary steps steam inputs bars effectUi"_s.split(u' ');
    for (const QString &key : table.keys()) {
        if (const QString meant = likeliestOf(fields, key);
            !meant.isEmpty() && !table.contains(meant))
            throw FileError(Feed::tr("unknown field \"%1\"; did you mean \"%2\"?").arg(key, meant));
    }
}

Origin originOf(const QJsonObject &entry)
{
    std::optional<Origin> origin;
    for (int kind = 0; const char *name : Origin::KindNames) {
        const QJsonValue place = entry[QLatin1StringView(name)];
        if (!place.isUndefined() && origin)
            throw FileError(Feed::tr("it names two kinds of input; give each an entry of its own"));
        if (!place.isUndefined())
            origin = Origin::declared(Origin::Kind(kind), place.toVariant().toString());
        ++kind;
    }
    if (!origin)
        throw FileError(Feed::tr("expected one of poll, websocket, tcp, udp, file and log"));
    if (!origin->isOnThisMachine())
        throw FileError(
            Feed::tr("%1 is another machine. A feed names this one, as 127.0.0.1, and only its "
                     "user can give it another address.")
                .arg(origin->place()));

    if (const QJsonValue every = entry["every"_L1]; !every.isUndefined())
        origin->every = every.toDouble();
    if (origin->every < Origin::FastestPoll || origin->every > Origin::SlowestPoll)
        throw FileError(Feed::tr("every: expected seconds from %1 to %2")
                            .arg(numberText(Origin::FastestPoll), numberText(Origin::SlowestPoll)));
    origin->isBinary = entry["binary"_L1].toBool();
    origin->checksCertificate =
        origin->kind != Origin::Poll || entry["checkCertificate"_L1].toBool(true);
    return *origin;
}

} // namespace

Feed feedOfTable(const QJsonObject &table)
{
    static const QRegularExpression plainId(uR"(\A[A-Za-z0-9][\w-]{0,39}\z)"_s);
    rejectMisspellings(table);
    Feed feed;
    feed.id = table["id"_L1].toString();
    if (!plainId.match(feed.id).hasMatch())
        throw FileError(Feed::tr("id: expected up to 40 Latin letters, digits, - and _"));
    feed.name = sentenceOf(table["name"_L1].toString(feed.id), LongestName);
    feed.summary = sentenceOf(table["summary"_L1]);
    feed.steamAppId = table["steam"_L1].toInt();
    for (const QJsonValue step : table["steps"_L1].toArray()) {
        if (feed.steps.size() < MostSteps)
            feed.steps.append({sentenceOf(step)});
    }

    const QJsonValue inputs = table["inputs"_L1];
    // Lua's {} arrives as an object. Newer Qt finds every non-object equal to a bare QJsonObject().
    const bool isList = inputs.isArray() || inputs == QJsonValue(QJsonObject());
    if (!isList || inputs.toArray().size() > MostOrigins)
        throw FileError(Feed::tr("inputs: expected a list of up to %1, such as %2")
                            .arg(QString::number(MostOrigins), uR"({ { udp = 9000 } })"_s));
    for (const QJsonValue entry : inputs.toArray()) {
        const QString problem = failureOf([&] { feed.origins.append(originOf(entry.toObject())); });
        if (!problem.isEmpty())
            throw FileError(
                u"inputs[%1]: %2"_s.arg(QString::number(feed.origins.size() + 1), problem));
    }
    return feed;
}

QJsonObject helloOfTable(const QJsonObject &table)
{
    QJsonObject hello{{u"type"_s, u"hello"_s}};
    for (const QLatin1StringView field : {"name"_L1, "bars"_L1, "effectUi"_L1}) {
        if (table.contains(field))
            hello[field] = table[field];
    }
    return hello;
}

} // namespace hud

#include "feedplan.h"

#include "protocol/contract.h"
#include "protocol/json.h"
#include "protocol/sections.h"

#include <QCryptographicHash>

namespace hud {
namespace {

constexpr QByteArrayView PicksMarker("-- For \"Change the values\" in the window: ");

const QStringList &roleKeys()
{
    static const QStringList keys{u"bar"_s,    u"number"_s, u"text"_s,
                                  u"effect"_s, u"name"_s,   u"pet"_s};
    return keys;
}

/// An editor may change the line breaks and nothing else.
QString digestOfCode(const QByteArray &code)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(code.simplified(), QCryptographicHash::Sha1).toHex().left(8));
}

JsonPath readPath(const Field &list)
{
    JsonPath path;
    list.forEachItem(limits::Nesting, [&](const Field &step) {
        path.append(step.is(JsonNode::Text) ? QJsonValue(step.textOrEmpty())
                                            : QJsonValue(*step.required().integer()));
    });
    return path;
}

Pick readPick(const Field &item)
{
    Pick pick{readPath(item["path"_L1]),
              Pick::Role(Pick::Bar + *item["role"_L1].required().choice(roleKeys())),
              item["name"_L1].name(),
              readPath(item["maxPath"_L1]),
              item["max"_L1].number().value_or(Pick().max),
              item["list"_L1].boolean().value_or(false)};
    if (pick.path.isEmpty())
        item.refuse(u"has no path"_s);
    return pick;
}

QJsonObject writePick(const Pick &pick)
{
    QJsonObject json{{u"path"_s, writeList(pick.path, std::identity())},
                     {u"role"_s, roleKeys().at(pick.role - Pick::Bar)},
                     {u"name"_s, pick.name}};
    if (!pick.maxPath.isEmpty())
        json["maxPath"_L1] = writeList(pick.maxPath, std::identity());
    if (pick.max != Pick().max)
        json["max"_L1] = pick.max;
    if (pick.isList)
        json["list"_L1] = true;
    return json;
}

} // namespace

QByteArray withPicks(const QByteArray &code, const Picks &picks)
{
    QJsonObject json{{u"code"_s, digestOfCode(code)},
                     {u"picks"_s, writeList(picks.picks, writePick)}};
    writeIfSet(json, "kindKey"_L1, picks.kindKey);
    return code + PicksMarker.toByteArray() + compactJson(json) + '\n';
}

std::optional<Picks> picksIn(const QByteArray &code)
{
    const qsizetype start = code.lastIndexOf('\n' + PicksMarker.toByteArray()) + 1;
    if (!QByteArrayView(code).sliced(start).startsWith(PicksMarker))
        return {};
    const auto parsed = parseJson(QByteArrayView(code).sliced(start + PicksMarker.size()));
    if (!std::holds_alternative<JsonNode>(parsed))
        return {};
    try {
        const Field root(std::get<JsonNode>(parsed));
        Picks read{readText(root["kindKey"_L1])};
        root["picks"_L1].forEachItem(Pick::Most,
                                     [&](const Field &item) { read.picks.append(readPick(item)); });
        if (root["code"_L1].text() == digestOfCode(code.first(start)))
            return read;
    } catch (const DecodeError &) {
        // The line itself has been edited.
    }
    return {};
}

} // namespace hud

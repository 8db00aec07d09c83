#include "gsi.h"

#include "cs2.h"
#include "dota.h"

#include <QJsonDocument>

#include <array>

namespace hud {
namespace {

struct GsiGame
{
    int appId;
    QLatin1StringView source;
    QLatin1StringView name;
    std::unique_ptr<GsiAdapter> (*makeAdapter)();
};

constexpr std::array GsiGameTable{
    GsiGame{570, "dota2"_L1, "Dota 2"_L1, makeDotaAdapter},
    GsiGame{730, "cs2"_L1, "Counter-Strike 2"_L1, makeCs2Adapter},
};

/// 0 for none.
int appIdOf(const QJsonObject &body)
{
    return body["provider"_L1]["appid"_L1].toVariant().toInt();
}

const GsiGame *gameOf(const QJsonObject &body)
{
    const int appId = appIdOf(body);
    const auto *found = std::find_if(GsiGameTable.begin(), GsiGameTable.end(),
                                     [appId](const GsiGame &game) { return game.appId == appId; });
    return found == GsiGameTable.end() ? nullptr : found;
}

} // namespace

QString GsiGames::sourceOf(const QJsonObject &body)
{
    const GsiGame *game = gameOf(body);
    return game ? QString(game->source) : QString();
}

QString GsiGames::unknownGameText(const QJsonObject &body)
{
    if (appIdOf(body) == 0)
        return u"is required; add \"provider\" \"1\" to the data block of the game's cfg file"_s;
    QStringList known;
    for (const GsiGame &game : GsiGameTable)
        known.append(u"%1 (%2)"_s.arg(game.name).arg(game.appId));
    return u"Hudscope has no adapter for game %1; it reads %2"_s.arg(QString::number(appIdOf(body)),
                                                                     known.join(", "_L1));
}

QByteArray GsiGames::translate(const QJsonObject &body, Moment now)
{
    const GsiGame *game = gameOf(body);
    std::unique_ptr<GsiAdapter> &adapter = m_adapters[game->source];
    if (!adapter)
        adapter = game->makeAdapter();

    QJsonArray messages;
    const QJsonArray translated = adapter->translate(body, now);
    for (const auto &value : translated) {
        QJsonObject message = value.toObject();
        message["source"_L1] = game->source;
        messages.append(message);
    }
    return QJsonDocument(messages).toJson(QJsonDocument::Compact);
}

} // namespace hud

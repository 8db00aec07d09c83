#include "gsi.h"

#include "catalog.h"
#include "constants.h"

#include <QJsonDocument>

namespace hud {
namespace {

/// 0 for none.
int appIdOf(const QJsonObject &body)
{
    return body["provider"_L1]["appid"_L1].toVariant().toInt();
}

const Game *gameOf(const QJsonObject &body)
{
    const int appId = appIdOf(body);
    for (const Game &game : Catalog::all()) {
        if (game.makeGsiAdapter && game.steamAppId == appId)
            return &game;
    }
    return nullptr;
}

} // namespace

QString GsiInput::sourceOf(const QJsonObject &body)
{
    const Game *game = gameOf(body);
    return game ? game->id : QString();
}

QString GsiInput::unknownGameText(const QJsonObject &body)
{
    if (appIdOf(body) == 0)
        return u"is required; add \"provider\" \"1\" to the data block of the game's cfg file"_s;
    QStringList known;
    for (const Game &game : Catalog::all()) {
        if (game.makeGsiAdapter)
            known.append(u"%1 (%2)"_s.arg(game.name).arg(game.steamAppId));
    }
    return u"Hudscope has no adapter for game %1; it reads %2"_s.arg(QString::number(appIdOf(body)),
                                                                     known.join(", "_L1));
}

QByteArray GsiInput::translate(const QJsonObject &body, Moment now)
{
    const Game *game = gameOf(body);
    std::unique_ptr<GsiAdapter> &adapter = m_adapters[game->id];
    if (!adapter) {
        const GameConstants constants = readGameConstants();
        setStatus({.problem = constants.problem});
        adapter = game->makeGsiAdapter(constants.values[game->id].toObject());
    }

    QJsonArray messages;
    const QJsonArray translated = adapter->translate(body, now);
    for (const auto &value : translated) {
        QJsonObject message = value.toObject();
        message["source"_L1] = game->id;
        messages.append(message);
    }
    return QJsonDocument(messages).toJson(QJsonDocument::Compact);
}

} // namespace hud

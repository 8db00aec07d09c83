#pragma once

#include "games/catalog.h"

namespace hud::setup {

struct GameFile
{
    QString path;
    QByteArray content;
    bool holdsToken = false;
};

/// Everything that connects a game which lies in that folder.
QList<GameFile> filesFor(const Game &game, const QString &folder, const Link &link);

/// The cfg file that makes a game post its state.
QString gsiConfig(const Game &game, const Link &link);
/// Where it goes, below the game's folder.
QString gsiConfigPath(const Game &game);

/// Whether two files say the same, apart from the port.
bool isSameButForPort(const QByteArray &a, const QByteArray &b);

} // namespace hud::setup

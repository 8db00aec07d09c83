#pragma once

#include "games/gameart.h"

#include <QSet>

namespace hud::pictures {

/// What a game calls its things, by their pictures' names, from one file of its translations.
/// `pictured` are the names that have a picture.
QHash<QString, QString> displayNamesIn(const QByteArray &translations, const GameArt &art,
                                       const QSet<QString> &pictured);

} // namespace hud::pictures

#pragma once

#include <QHash>
#include <QStringList>

namespace hud {

/// Where an installed game keeps its pictures and its names for them.
struct GameArt
{
    /// Pictures of one kind. Each has an id, such as `axe`, to which these are joined.
    struct Family
    {
        QString namePrefix; ///< Of the picture's name.
        QString filePrefix; ///< Of its path in the archive.
        QString fileSuffix;
        QString keyPrefix;                ///< Of its key in the translations, in lower case.
        QHash<QString, QString> idsByKey; ///< Where the rest of the key is not the id.
    };

    QString archive; ///< A VPK, below the game's folder. Empty for a game that has none.
    QList<Family> families;
    QStringList translations; ///< Paths in the archive, with %1 for a language such as `german`.
    /// What a thing's key gains for its description. It tells things that have no picture from
    /// other texts.
    QString descriptionSuffix;
};

GameArt dotaArt();
GameArt counterStrikeArt();

} // namespace hud

#pragma once

#include "games/catalog.h"
#include "picturesource.h"

namespace hud::pictures {

/// The pictures and names of one game, from the folder that it was set up in.
class GameArchive
{
    Q_DECLARE_TR_FUNCTIONS(Pictures)

public:
    explicit GameArchive(const Game &game);

    /// Reads again what has changed since the last time, and returns what is wrong with that.
    QStringList refresh(const QString &language);

    const PictureSources &sources() const { return m_sources; }
    const QHash<QString, QString> &names() const { return m_names; }
    /// The files and folders in which a change may matter. Some may not exist.
    const QStringList &paths() const { return m_paths; }

private:
    QString findArchive();
    QStringList stamps() const;
    void read(QStringList &problems);
    void listPictures(const QHash<QString, VpkEntry> &entries);

    QString m_gameId;
    GameArt m_art;
    QString m_archive;
    QString m_language;
    QSet<QString> m_parts; ///< The archive's files that hold anything of use.
    QStringList m_stamps;
    QStringList m_paths;
    PictureSources m_sources;
    QHash<QString, QString> m_names;
};

} // namespace hud::pictures

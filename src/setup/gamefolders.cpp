#include "gamefolders.h"

#include "hud/basics.h"
#include "hud/userfiles.h"
#include "ledger.h"
#include "steam.h"

#include <QDir>

namespace hud::setup {
namespace {

struct FolderText
{
    Q_DECLARE_TR_FUNCTIONS(GameFolders)
};

bool looksLike(const Game &game, const QString &folder)
{
    return std::any_of(game.landmarks.begin(), game.landmarks.end(),
                       [&](const QString &name) { return QDir(folder).exists(name); });
}

QString entered(const Game &game, const QString &folder)
{
    const QString inner = folder + u'/' + game.innerFolder;
    return !game.innerFolder.isEmpty() && looksLike(game, inner) ? inner : folder;
}

QStringList inSteam(const Game &game, const QStringList &roots)
{
    return game.steamAppId == 0
               ? QStringList()
               : steamGameFolders(steamLibraries(roots), game.steamAppId, game.steamName);
}

/// Without those that the game has since been deleted from.
QStringList foldersSetUp(const Game &game)
{
    const Ledger ledger(game.id);
    QStringList folders = existingFolders(ledger.folders());
    folders.removeIf([&](const QString &folder) {
        const QStringList paths = ledger.page(folder).digests.keys();
        return std::none_of(paths.begin(), paths.end(),
                            [](const QString &path) { return QFileInfo::exists(path); });
    });
    return folders;
}

/// The folder without its end, where that is the start of `path`; else as it is.
QString above(const QString &folder, const QString &path)
{
    for (int last = int(path.count(u'/')); last >= 0; --last) {
        if (const QString end = u'/' + path.section(u'/', 0, last); folder.endsWith(end))
            return folder.chopped(end.size());
    }
    return folder;
}

} // namespace

QStringList findFolders(const Game &game)
{
    QStringList folders = foldersSetUp(game);
    for (const QString &folder : inSteam(game, steamRoots()) + existingFolders(game.usualFolders))
        folders.append(entered(game, folder));
    return existingFolders(folders);
}

QString statusOf(const Game &game)
{
    if (!game.hasFiles())
        return FolderText::tr("needs no files");
    if (!foldersSetUp(game).isEmpty())
        return FolderText::tr("set up");
    return findFolders(game).isEmpty() ? FolderText::tr("not found") : FolderText::tr("found");
}

QString resolveFolder(const Game &game, const QString &given)
{
    QString path = typedPath(given);
    if (!QFileInfo(path).isDir())
        return path;

    const QStringList inLibrary = inSteam(game, {above(path, u"steamapps/common"_s)});
    for (const QString &nearby :
         existingFolders(QStringList{path, above(path, game.target)} + inLibrary)) {
        if (const QString folder = entered(game, nearby); looksLike(game, folder))
            return folder;
    }
    return inLibrary.value(0, QFileInfo(path).canonicalFilePath());
}

QString folderProblem(const Game &game, const QString &folder)
{
    const QString shown = QDir::toNativeSeparators(folder);
    if (!QFileInfo::exists(folder))
        return FolderText::tr("There is no folder %1.").arg(shown);
    if (!QFileInfo(folder).isDir())
        return FolderText::tr("%1 is a file, not a folder.").arg(shown);
    if (QDir(above(folder, u"steamapps/common"_s)).exists(u"steamapps"_s))
        return FolderText::tr("%1 is a Steam library that does not hold %2.").arg(shown, game.name);
    return {};
}

QString folderDoubt(const Game &game, const QString &folder)
{
    if (looksLike(game, folder))
        return {};
    return FolderText::tr("%1 does not look like the folder of %2: it has no %3.")
        .arg(QDir::toNativeSeparators(folder), game.name,
             QDir::toNativeSeparators(game.landmarks.first()));
}

} // namespace hud::setup

#include "picturewatcher.h"

#include "hud/basics.h"
#include "picturestore.h"

#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QTimer>

namespace hud {
namespace {

/// For a path that does not exist, the folder in which it would appear.
QString nearestExisting(QString path)
{
    while (!QFileInfo::exists(path) && QFileInfo(path).path() != path)
        path = QFileInfo(path).path();
    return path;
}

/// Returns whether any is new to the watcher.
bool watchOnly(QFileSystemWatcher &watcher, const QStringList &paths)
{
    // Systems limit the number of watches. Beyond this, only a file that is written in place is
    // missed, as the folders come first.
    constexpr qsizetype MostWatches = 1000;
    QSet<QString> wanted;
    for (const QString &path : paths.mid(0, MostWatches))
        wanted.insert(nearestExisting(path));
    for (const QString &path : watcher.files() + watcher.directories()) {
        if (!wanted.remove(path))
            watcher.removePath(path);
    }
    return !wanted.isEmpty() && watcher.addPaths(wanted.values()).size() < wanted.size();
}

} // namespace

PictureWatcher::PictureWatcher(PictureStore &store)
    : m_store(store)
{
    setObjectName("pictures");
}

PictureWatcher::~PictureWatcher()
{
    quit();
    wait();
}

void PictureWatcher::run()
{
    QFileSystemWatcher watcher;
    // An update writes many files, which are read once it pauses.
    QTimer settle;
    settle.setSingleShot(true);
    const auto refreshSoon = [&] { settle.start(300ms); };
    connect(&watcher, &QFileSystemWatcher::fileChanged, &settle, refreshSoon);
    connect(&watcher, &QFileSystemWatcher::directoryChanged, &settle, refreshSoon);
    connect(&m_store, &PictureStore::outdated, &settle, [&] { settle.start(0); });
    connect(&settle, &QTimer::timeout, &settle, [&] {
        // What was not watched may have changed since it was read.
        if (watchOnly(watcher, m_store.refresh()))
            refreshSoon();
    });
    settle.start(0);
    exec();
}

} // namespace hud

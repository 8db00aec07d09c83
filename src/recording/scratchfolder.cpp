#include "scratchfolder.h"

#include "journal.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace hud {
namespace {

constexpr QLatin1StringView LockName("lock");

/// Where the folders of one kind are, and how their names begin. Not in the system's temporary
/// folder if it can be helped, because that is often held in memory.
QString stemOf(QStandardPaths::StandardLocation location, const QString &kind)
{
    const QDir parent(QStandardPaths::writableLocation(location));
    return parent.mkpath(u"."_s) && QFileInfo(parent.path()).isWritable()
               ? parent.filePath(kind + u'-')
               : QDir::temp().filePath("hudscope-"_L1 + kind + u'-');
}

QString historyStem()
{
    return stemOf(QStandardPaths::AppLocalDataLocation, u"history"_s);
}

bool isAbandoned(const QFileInfo &info)
{
    const QDir folder(info.filePath());
    // An empty one may belong to a run that is about to take its lock.
    if (folder.isEmpty() && info.lastModified().secsTo(QDateTime::currentDateTime()) < 60)
        return false;
    QLockFile lock(folder.filePath(LockName));
    lock.setStaleLockTime(0);
    return lock.tryLock(0);
}

QStringList abandonedFolders(const QString &stem)
{
    const QFileInfo place(stem);
    QStringList folders;
    for (const QFileInfo &info :
         place.dir().entryInfoList({place.fileName() + "??????"_L1}, QDir::Dirs)) {
        if (isAbandoned(info))
            folders.append(info.filePath());
    }
    return folders;
}

bool holdsMoreThanHeader(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.readLine().size() < file.size();
}

} // namespace

std::shared_ptr<ScratchFolder> ScratchFolder::forWork()
{
    const QString stem = stemOf(QStandardPaths::CacheLocation, u"work"_s);
    for (const QString &folder : abandonedFolders(stem))
        QDir(folder).removeRecursively();
    return std::make_shared<ScratchFolder>(stem + "XXXXXX"_L1);
}

std::shared_ptr<ScratchFolder> ScratchFolder::forHistory()
{
    return std::make_shared<ScratchFolder>(historyStem() + "XXXXXX"_L1);
}

ScratchFolder::ScratchFolder(const QString &nameTemplate)
    : m_folder(nameTemplate)
    , m_lock(m_folder.filePath(LockName))
{
    if (m_folder.isValid())
        m_lock.tryLock(0);
}

QString ScratchFolder::filePath(const QString &name) const
{
    if (!m_folder.isValid())
        throw FileError(
            QCoreApplication::translate("Files", "cannot make a folder for working files: %1")
                .arg(m_folder.errorString()));
    return m_folder.filePath(name);
}

QList<LeftHistory> leftHistories()
{
    const QDateTime oldest = QDateTime::currentDateTime().addDays(-LeftHistory::DaysKept);
    QList<LeftHistory> kept;
    for (const QString &folder : abandonedFolders(historyStem())) {
        const QStringList files = historyFilesIn(folder);
        const QDateTime endedAt = files.isEmpty() ? oldest : QFileInfo(files.last()).lastModified();
        if (endedAt > oldest && std::any_of(files.begin(), files.end(), holdsMoreThanHeader))
            kept.append({folder, endedAt});
        else
            QDir(folder).removeRecursively();
    }
    std::sort(kept.begin(), kept.end(),
              [](const LeftHistory &a, const LeftHistory &b) { return a.endedAt > b.endedAt; });
    while (kept.size() > LeftHistory::MostKept)
        QDir(kept.takeLast().folder).removeRecursively();
    return kept;
}

QStringList historyFilesIn(const QString &folder)
{
    QStringList files;
    for (const QFileInfo &file : QDir(folder).entryInfoList(
             {u"[0-9]"_s.repeated(6) + ".hud.jsonl"_L1}, QDir::Files, QDir::Name))
        files.append(file.filePath());
    return files;
}

} // namespace hud

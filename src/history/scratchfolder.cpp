#include "scratchfolder.h"

#include "journal.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

namespace hud {
namespace {

constexpr QLatin1StringView LockName("lock");

void sweep(const QDir &parent, const QString &pattern, int leftoversToKeep)
{
    const QFileInfoList newestFirst = parent.entryInfoList({pattern}, QDir::Dirs, QDir::Time);
    for (const QFileInfo &info : newestFirst) {
        QDir folder(info.filePath());
        // A folder without a lock may belong to a run that is about to take it.
        if (!folder.exists(LockName)
            && info.lastModified().secsTo(QDateTime::currentDateTime()) < 60)
            continue;
        QLockFile lock(folder.filePath(LockName));
        lock.setStaleLockTime(0);
        if (!lock.tryLock(0))
            continue;
        lock.unlock();
        if (leftoversToKeep-- <= 0)
            folder.removeRecursively();
    }
}

/// Not the system's temporary folder if it can be helped, because that is often held in memory.
QString sweptTemplate(QStandardPaths::StandardLocation location, const QString &kind,
                      int leftoversToKeep)
{
    QDir parent(QStandardPaths::writableLocation(location));
    QString prefix = kind + u'-';
    if (!parent.mkpath(u"."_s) || !QFileInfo(parent.path()).isWritable()) {
        parent = QDir::temp();
        prefix.prepend("hudscope-"_L1);
    }
    sweep(parent, prefix + "??????"_L1, leftoversToKeep);
    return parent.filePath(prefix + "XXXXXX"_L1);
}

} // namespace

std::shared_ptr<ScratchFolder> ScratchFolder::forWork()
{
    return std::make_shared<ScratchFolder>(QStandardPaths::CacheLocation, u"work"_s, 0);
}

std::shared_ptr<ScratchFolder> ScratchFolder::forHistory()
{
    return std::make_shared<ScratchFolder>(QStandardPaths::AppLocalDataLocation, u"history"_s, 1);
}

ScratchFolder::ScratchFolder(QStandardPaths::StandardLocation location, const QString &kind,
                             int leftoversToKeep)
    : m_folder(sweptTemplate(location, kind, leftoversToKeep))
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

} // namespace hud

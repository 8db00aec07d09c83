#pragma once

#include <QLockFile>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <memory>

namespace hud {

/// A folder for one run's working files, deleted with this object. Making one also sweeps away the
/// folders of its kind that killed runs left behind.
class ScratchFolder
{
public:
    /// Indexes and converted files.
    static std::shared_ptr<ScratchFolder> forWork();
    /// The rolling history. The last killed run's is spared, as it may hold the moment of a crash.
    static std::shared_ptr<ScratchFolder> forHistory();

    ScratchFolder(QStandardPaths::StandardLocation location, const QString &kind,
                  int leftoversToKeep);

    /// Throws FileError if the folder could not be made.
    QString filePath(const QString &name) const;

private:
    QTemporaryDir m_folder;
    QLockFile m_lock;
};

} // namespace hud

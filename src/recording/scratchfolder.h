#pragma once

#include <QDateTime>
#include <QLockFile>
#include <QTemporaryDir>

#include <memory>
#include <optional>

namespace hud {

/// A folder for one run's working files, deleted with this object.
class ScratchFolder
{
public:
    /// Indexes and converted files. Making one sweeps away those that killed runs left behind.
    static std::shared_ptr<ScratchFolder> forWork();

    static std::shared_ptr<ScratchFolder> forHistory();

    /// The folder's path is `stem` and six letters.
    explicit ScratchFolder(const QString &stem);
    ~ScratchFolder();
    Q_DISABLE_COPY_MOVE(ScratchFolder)

    /// Throws FileError if the folder could not be made.
    QString filePath(const QString &name) const;

private:
    QString m_stem;
    std::optional<QTemporaryDir> m_folder;
    std::optional<QLockFile> m_lock;
};

/// The history of a run that crashed or was killed, which may hold the moment that matters.
struct LeftHistory
{
    static constexpr int MostKept = 5;
    static constexpr int DaysKept = 30;

    QString folder;
    QDateTime endedAt;
};

/// The newest first. It deletes those that are empty or past the limits.
QList<LeftHistory> leftHistories();

/// The files of a history's folder, in order; none for any other path.
QStringList historyFilesIn(const QString &folder);

} // namespace hud

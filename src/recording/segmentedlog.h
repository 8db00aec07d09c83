#pragma once

#include "journal.h"
#include "scratchfolder.h"

#include <QFile>
#include <QMutex>

#include <deque>

namespace hud {

/// Bytes on disk that grow at the end and are dropped from the front, a file at a time. One thread
/// writes; any may read.
class SegmentedLog : public Journal
{
public:
    SegmentedLog(std::shared_ptr<ScratchFolder> folder, QString suffix);

    /// Starts a file. Its `head` is on disk but is not part of the log. Throws FileError.
    void beginSegment(const QByteArray &head = {}, const Keyframe &origin = {});
    /// Returns where the bytes begin. Throws FileError.
    qint64 append(const QByteArray &bytes);
    /// Deletes the files that hold nothing from `offset` on.
    void dropBefore(qint64 offset);

    QByteArray read(qint64 offset, qint64 size) const override;
    qint64 size() const override;
    Keyframe origin() const override;

    /// The log as it is now, whose files last until the copy is gone.
    std::shared_ptr<const Journal> frozen() const;

    struct Span
    {
        qint64 offset = 0;
        qint64 bytesOnDisk = 0;
        Moment beginsAt{};
        qint64 weight = 0; ///< Of the state that it begins with, which is held in memory.
    };
    QList<Span> spans() const;

private:
    struct File;
    struct Segment
    {
        std::shared_ptr<File> file;
        qint64 offset = 0;
        qint64 size = 0;
        qint64 headSize = 0;
        Keyframe origin;
    };

    std::shared_ptr<ScratchFolder> m_folder;
    QString m_suffix;
    int m_filesMade = 0;
    mutable QMutex m_mutex;
    std::deque<Segment> m_segments; ///< Not a QList, which a frozen copy would share unlocked.
    qint64 m_size = 0;
};

} // namespace hud

#pragma once

#include "recorder.h"
#include "segmentedlog.h"

namespace hud {

struct HistoryLimits
{
    Moment length = 10min;
    qint64 bytes = qint64(512) << 20;
};

/// The last few minutes, kept on disk whether or not anyone records. Each of its files is a
/// recording in its own right, so what a killed run leaves behind can be opened.
class RollingHistory : public QObject
{
    Q_OBJECT

public:
    /// Throws FileError.
    RollingHistory(std::shared_ptr<ScratchFolder> folder, HistoryLimits limits,
                   QObject *parent = nullptr);

    /// `after` is the state once the entry is applied.
    void append(const Entry &entry, const State &after);
    /// Calls `then` on the disk's thread, with all that has been appended so far.
    void freeze(const std::function<void(std::shared_ptr<const Journal>)> &then);
    /// Waits for the disk.
    void flush();
    bool hasFailed() const { return m_hasFailed; }
    DiskQueue &disk() { return m_disk; }
    void setLimits(HistoryLimits limits);

    /// Any thread may read it.
    std::shared_ptr<const SegmentedLog> log() const { return m_log; }

Q_SIGNALS:
    void failed(const QString &message);

private:
    void trim();
    /// Skipped once one has failed.
    void post(std::function<void()> write, qint64 bytes = 0);

    std::shared_ptr<SegmentedLog> m_log;
    HistoryLimits m_limits;
    LineBuffer m_buffer;
    Bookmark m_end;
    Bookmark m_segmentStart;
    std::atomic_bool m_hasFailed = false;
    DiskQueue m_disk; ///< Last, so that its jobs end before the rest goes.
};

} // namespace hud

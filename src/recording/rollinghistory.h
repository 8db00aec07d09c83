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
    void flush() { m_buffer.flush(); }
    void setLimits(HistoryLimits limits);

    /// Any thread may read it.
    std::shared_ptr<const SegmentedLog> log() const { return m_log; }

Q_SIGNALS:
    void failed(const QString &message);

private:
    void beginSegment(const State &state);
    void trim();
    template<typename Write>
    void attempt(Write write);

    std::shared_ptr<SegmentedLog> m_log;
    HistoryLimits m_limits;
    LineBuffer m_buffer;
    Bookmark m_end;
    Bookmark m_segmentStart;
    bool m_hasFailed = false;
};

} // namespace hud

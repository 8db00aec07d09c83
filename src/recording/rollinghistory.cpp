#include "rollinghistory.h"

namespace hud {
namespace {

/// History is dropped a file at a time, so this is how finely it keeps to its limits.
constexpr int SegmentsPerHistory = 10;
/// The state that each file begins with stays in memory, so heavy states shorten the history.
constexpr qint64 MostHeldWeight = qint64(256) << 20;

void beginSegment(SegmentedLog &log, const Keyframe &origin)
{
    const Moment at = origin.bookmark.at;
    log.beginSegment(recordingHead(origin.state, at, at), origin);
}

void dropOldSegments(SegmentedLog &log, HistoryLimits limits, Moment now)
{
    // Room is left for the file being written to fill up.
    qint64 bytes = limits.bytes / SegmentsPerHistory;
    const QList<SegmentedLog::Span> spans = log.spans();
    qsizetype first = spans.size() - 1;
    qint64 weight = spans.last().weight;
    for (bytes += spans.last().bytesOnDisk; first > 0; --first) {
        bytes += spans.at(first - 1).bytesOnDisk;
        weight += spans.at(first - 1).weight;
        if (bytes > limits.bytes || weight > MostHeldWeight
            || spans.at(first).beginsAt <= now - limits.length)
            break;
    }
    log.dropBefore(spans.at(first).offset);
}

} // namespace

RollingHistory::RollingHistory(std::shared_ptr<ScratchFolder> folder, HistoryLimits limits,
                               QObject *parent)
    : QObject(parent)
    , m_log(std::make_shared<SegmentedLog>(std::move(folder), u".hud.jsonl"_s))
    , m_limits(limits)
    , m_buffer(
          [this](const QByteArray &lines) {
              post([this, lines] { m_log->append(lines); }, lines.size());
          },
          this)
{
    m_end.position.isAtStart = false;
    m_end.position.maxBytes = OwnLineBytes;
    m_segmentStart = m_end;
    beginSegment(*m_log, {m_end, {}});
}

void RollingHistory::append(const Entry &entry, const State &after)
{
    if (m_hasFailed)
        return;
    const QByteArray line = recordingLine(entry, entry.at);
    m_buffer.append(line);
    m_end.position.offset += line.size();
    ++m_end.position.line;
    ++m_end.row;
    m_end.at = entry.at;
    tally(m_end.connections, entry);

    if (m_end.at - m_segmentStart.at >= m_limits.length / SegmentsPerHistory
        || m_end.position.offset - m_segmentStart.position.offset
               >= m_limits.bytes / SegmentsPerHistory) {
        m_buffer.flush();
        m_segmentStart = m_end;
        post([this, origin = Keyframe{m_end, after}] { beginSegment(*m_log, origin); });
        trim();
    }
}

void RollingHistory::setLimits(HistoryLimits limits)
{
    m_limits = limits;
    trim();
}

void RollingHistory::freeze(const std::function<void(std::shared_ptr<const Journal>)> &then)
{
    m_buffer.flush();
    m_disk.post([this, then] { then(m_log->frozen()); });
}

void RollingHistory::flush()
{
    m_buffer.flush();
    m_disk.wait();
}

void RollingHistory::trim()
{
    post([this, limits = m_limits, now = m_end.at] { dropOldSegments(*m_log, limits, now); });
}

void RollingHistory::post(std::function<void()> write, qint64 bytes)
{
    const auto attempt = [this, write = std::move(write)] {
        const QString failure = m_hasFailed ? QString() : failureOf(write);
        if (failure.isEmpty())
            return;
        m_hasFailed = true;
        QMetaObject::invokeMethod(
            this, [this, failure] { Q_EMIT failed(tr("The history stopped: %1").arg(failure)); },
            Qt::QueuedConnection);
    };
    m_disk.post(attempt, bytes);
}

} // namespace hud

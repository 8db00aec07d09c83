#include "rollinghistory.h"

namespace hud {
namespace {

/// History is dropped a file at a time, so this is how finely it keeps to its limits.
constexpr int SegmentsPerHistory = 10;
/// The state that each file begins with stays in memory, so heavy states shorten the history.
constexpr qint64 MostHeldWeight = qint64(256) << 20;

} // namespace

RollingHistory::RollingHistory(std::shared_ptr<ScratchFolder> folder, HistoryLimits limits,
                               QObject *parent)
    : QObject(parent)
    , m_log(std::make_shared<SegmentedLog>(std::move(folder), u".hud.jsonl"_s))
    , m_limits(limits)
    , m_buffer([this](const QByteArray &lines) { attempt([&] { m_log->append(lines); }); }, this)
{
    m_end.position.isAtStart = false;
    m_end.position.maxBytes = OwnLineBytes;
    beginSegment({});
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
        flush();
        attempt([&] { beginSegment(after); });
        trim();
    }
}

void RollingHistory::setLimits(HistoryLimits limits)
{
    m_limits = limits;
    trim();
}

void RollingHistory::beginSegment(const State &state)
{
    m_segmentStart = m_end;
    m_log->beginSegment(recordingHead(state, m_end.at, m_end.at), {m_end, state});
}

void RollingHistory::trim()
{
    // Room is left for the file being written to fill up.
    qint64 bytes = m_limits.bytes / SegmentsPerHistory;
    const QList<SegmentedLog::Span> spans = m_log->spans();
    qsizetype first = spans.size() - 1;
    qint64 weight = spans.last().weight;
    for (bytes += spans.last().bytesOnDisk; first > 0; --first) {
        bytes += spans.at(first - 1).bytesOnDisk;
        weight += spans.at(first - 1).weight;
        if (bytes > m_limits.bytes || weight > MostHeldWeight
            || spans.at(first).beginsAt <= m_end.at - m_limits.length)
            break;
    }
    m_log->dropBefore(spans.at(first).offset);
}

template<typename Write>
void RollingHistory::attempt(Write write)
{
    try {
        if (!m_hasFailed)
            write();
    } catch (const FileError &error) {
        m_hasFailed = true;
        Q_EMIT failed(tr("The rolling history stopped: %1").arg(error.message()));
    }
}

} // namespace hud

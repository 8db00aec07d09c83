#include "segmentedlog.h"

#include "hud/userfiles.h"
#include "hud/weight.h"

namespace hud {

struct SegmentedLog::File
{
    explicit File(const QString &path)
        : file(path)
    {
        if (!file.open(QIODevice::ReadWrite | QIODevice::NewOnly | QIODevice::Unbuffered))
            fail();
    }
    ~File() { file.remove(); }
    Q_DISABLE_COPY_MOVE(File)

    void write(qint64 position, const QByteArray &bytes)
    {
        const QMutexLocker lock(&mutex);
        if (!file.seek(position) || file.write(bytes) != bytes.size())
            fail();
    }

    QByteArray read(qint64 position, qint64 size)
    {
        const QMutexLocker lock(&mutex);
        return file.seek(position) ? file.read(size) : QByteArray();
    }

    [[noreturn]] void fail() const { failToWrite(file.fileName(), causeOfFailedWrite()); }

    QMutex mutex;
    QFile file;
};

SegmentedLog::SegmentedLog(std::shared_ptr<ScratchFolder> folder, QString suffix)
    : m_folder(std::move(folder))
    , m_suffix(std::move(suffix))
{
}

void SegmentedLog::beginSegment(const QByteArray &head, const Keyframe &origin)
{
    const QString name = QString::number(++m_filesMade).rightJustified(6, u'0') + m_suffix;
    const auto file = std::make_shared<File>(m_folder->filePath(name));
    file->write(0, head);
    const QMutexLocker lock(&m_mutex);
    m_segments.push_back({file, m_size, 0, head.size(), origin});
}

qint64 SegmentedLog::append(const QByteArray &bytes)
{
    if (m_filesMade == 0)
        beginSegment();
    QMutexLocker lock(&m_mutex);
    const std::shared_ptr<File> file = m_segments.back().file;
    const qint64 position = m_segments.back().headSize + m_segments.back().size;
    lock.unlock();
    file->write(position, bytes);
    lock.relock();
    m_segments.back().size += bytes.size();
    return std::exchange(m_size, m_size + bytes.size());
}

void SegmentedLog::dropBefore(qint64 offset)
{
    QList<Segment> dropped; // Their files are deleted after the lock is let go of.
    const QMutexLocker lock(&m_mutex);
    while (m_segments.size() > 1 && m_segments.at(1).offset <= offset) {
        dropped.append(std::move(m_segments.front()));
        m_segments.pop_front();
    }
}

QByteArray SegmentedLog::read(qint64 offset, qint64 size) const
{
    QMutexLocker lock(&m_mutex);
    const auto segment = std::partition_point(
        m_segments.begin(), m_segments.end(),
        [offset](const Segment &candidate) { return candidate.offset + candidate.size <= offset; });
    if (segment == m_segments.end() || segment->offset > offset)
        return {};
    const std::shared_ptr<File> file = segment->file;
    const qint64 skipped = offset - segment->offset;
    const qint64 position = segment->headSize + skipped;
    size = std::min(size, segment->size - skipped);
    lock.unlock();
    return file->read(position, size);
}

qint64 SegmentedLog::size() const
{
    const QMutexLocker lock(&m_mutex);
    return m_size;
}

Keyframe SegmentedLog::origin() const
{
    const QMutexLocker lock(&m_mutex);
    return m_segments.empty() ? Keyframe() : m_segments.front().origin;
}

std::shared_ptr<const Journal> SegmentedLog::frozen() const
{
    auto copy = std::make_shared<SegmentedLog>(m_folder, m_suffix);
    const QMutexLocker lock(&m_mutex);
    copy->m_segments = m_segments;
    copy->m_size = m_size;
    return copy;
}

QList<SegmentedLog::Span> SegmentedLog::spans() const
{
    const QMutexLocker lock(&m_mutex);
    QList<Span> spans;
    for (const Segment &segment : m_segments) {
        spans.append({segment.offset, segment.headSize + segment.size, segment.origin.bookmark.at,
                      weightOf(segment.origin.state)});
    }
    return spans;
}

} // namespace hud

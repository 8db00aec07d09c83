#include "plainfile.h"

namespace hud {

PlainFile::PlainFile(std::unique_ptr<QFile> file)
    : m_file(std::move(file))
    , m_size(m_file->size())
    , m_modified(m_file->fileTime(QFile::FileModificationTime))
    , m_ends(ends())
{
}

QByteArray PlainFile::read(qint64 offset, qint64 size) const
{
    QMutexLocker lock(&m_mutex);
    const QByteArray bytes = readAt(offset, size);
    lock.unlock();
    return hasChanged() ? QByteArray() : bytes;
}

bool PlainFile::hasChanged() const
{
    const QMutexLocker lock(&m_mutex);
    // In this order, so that a write between the two looks like the growth that it is.
    const bool isModified = m_file->fileTime(QFile::FileModificationTime) != m_modified;
    const qint64 size = m_file->size();
    // Growing is no change, unless what was there has moved or been written over.
    m_hasChanged =
        m_hasChanged || size < m_size || (size == m_size && isModified) || ends() != m_ends;
    return m_hasChanged;
}

QByteArray PlainFile::readAt(qint64 offset, qint64 size) const
{
    return offset < m_size && m_file->seek(offset) ? m_file->read(std::min(size, m_size - offset))
                                                   : QByteArray();
}

QByteArray PlainFile::ends() const
{
    constexpr qint64 Bytes = 1024;
    return readAt(0, Bytes) + readAt(std::max<qint64>(0, m_size - Bytes), Bytes);
}

} // namespace hud

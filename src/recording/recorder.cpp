#include "recorder.h"

#include "hud/userfiles.h"

#include <QFileInfo>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace hud {
namespace {

/// Not merely moved, which does no harm. Windows deletes no file that is open.
bool isDeleted([[maybe_unused]] const QFile &file)
{
#ifdef Q_OS_UNIX
    struct stat status = {};
    return fstat(file.handle(), &status) == 0 && status.st_nlink == 0;
#else
    return false;
#endif
}

} // namespace

LineBuffer::LineBuffer(ByteSink write, QObject *parent)
    : QObject(parent)
    , m_write(std::move(write))
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(100ms);
    connect(&m_timer, &QTimer::timeout, this, &LineBuffer::flush);
}

void LineBuffer::append(const QByteArray &line)
{
    constexpr qsizetype FullBytes = qsizetype(64) * 1024;
    if (m_lines.isEmpty())
        m_lines.reserve(FullBytes + FullBytes / 8);
    m_lines += line;
    if (m_lines.size() >= FullBytes)
        flush();
    else if (!m_timer.isActive())
        m_timer.start();
}

void LineBuffer::flush()
{
    if (!m_lines.isEmpty())
        m_write(std::exchange(m_lines, {}));
}

Recorder::Recorder(const QString &path, const State &state, Moment now, QObject *parent)
    : QObject(parent)
    , m_file(path)
    , m_beginning(now)
    , m_buffer([this](const QByteArray &lines) { write(lines); }, this)
{
    createNew(m_file);
    const QByteArray head = recordingHead(state, now);
    if (m_file.write(head) != head.size()) {
        const QString cause = causeOfFailedWrite();
        m_file.remove(); // It would stand in the way of the next try.
        throw FileError(tr("Cannot record to %1: %2").arg(path, cause));
    }
}

Recorder::~Recorder()
{
    m_buffer.flush();
}

void Recorder::append(const Entry &entry)
{
    if (m_file.isOpen())
        m_buffer.append(recordingLine(entry, entry.at - m_beginning));
}

void Recorder::finish()
{
    m_buffer.flush();
    stopIfLost();
    if (!m_failure.isEmpty())
        throw FileError(m_failure);
}

void Recorder::write(const QByteArray &lines)
{
    stopIfLost();
    if (m_file.isOpen() && m_file.write(lines) != lines.size()) {
        stop(tr("The recording stopped: cannot write %1: %2. What was written so far still opens.")
                 .arg(m_file.fileName(), causeOfFailedWrite()));
    }
}

/// Writing to a file that has been deleted or emptied still succeeds.
void Recorder::stopIfLost()
{
    if (m_file.isOpen() && (isDeleted(m_file) || m_file.size() != m_file.pos()))
        stop(tr("The recording stopped: another program deleted or changed %1.")
                 .arg(m_file.fileName()));
}

void Recorder::stop(const QString &failure)
{
    m_failure = failure;
    m_file.close();
    Q_EMIT failed(failure);
}

void createNew(QFile &file)
{
    if (file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
        return;
    requireFreeName(file.fileName());
    throw FileError(Recorder::tr("Cannot create %1: %2").arg(file.fileName(), file.errorString()));
}

} // namespace hud

#include "recorder.h"

#include <QFileInfo>

namespace hud {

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
    if (m_file.write(head) != head.size())
        throw FileError(tr("Cannot record to %1: %2").arg(path, m_file.errorString()));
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

void Recorder::write(const QByteArray &lines)
{
    if (!m_file.isOpen() || m_file.write(lines) == lines.size())
        return;
    const QString message = tr("The recording stopped: cannot write %1: %2. What was written "
                               "so far still opens.")
                                .arg(m_file.fileName(), m_file.errorString());
    m_file.close();
    Q_EMIT failed(message);
}

void createNew(QFile &file)
{
    if (file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
        return;
    requireFreeName(file.fileName());
    throw FileError(Recorder::tr("Cannot create %1: %2").arg(file.fileName(), file.errorString()));
}

} // namespace hud

#pragma once

#include "diskqueue.h"
#include "journal.h"

#include <QFile>
#include <QTimer>

namespace hud {

/// Gathers lines, and hands them on within a tenth of a second or once there are many.
class LineBuffer : public QObject
{
    Q_OBJECT

public:
    LineBuffer(ByteSink write, QObject *parent);

    void append(const QByteArray &line);
    void flush();

private:
    ByteSink m_write;
    QByteArray m_lines;
    QTimer m_timer{this};
};

/// Writes entries to a new file, on a thread of its own, until it is destroyed or the disk refuses.
class Recorder : public QObject
{
    Q_OBJECT

public:
    enum Folder { MustExist, IsMade };

    /// Starts with the state as it is at `now`. It fails if the file exists.
    Recorder(const QString &path, const State &state, Moment now, Folder folder = MustExist);
    ~Recorder() override;
    Q_DISABLE_COPY_MOVE(Recorder)

    void append(const Entry &entry);
    /// Waits for the disk. Throws FileError unless the file holds all that was appended.
    void confirm();
    /// The same without waiting: `then` gets the failure or nothing, on this thread.
    void whenWritten(const std::function<void(const QString &failure)> &then);
    DiskQueue &disk() { return m_disk; }

Q_SIGNALS:
    /// Not for a failure to begin.
    void failed(const QString &message);

private:
    // These and the two members below them are for the disk's thread.
    void begin(const QByteArray &head, Folder folder);
    void write(const QByteArray &lines);
    void stopIfLost();
    void stop(const QString &failure);
    QFile m_file;
    QString m_failure;

    Moment m_beginning;
    LineBuffer m_buffer;
    DiskQueue m_disk; ///< Last, so that its jobs end before the rest goes.
};

} // namespace hud

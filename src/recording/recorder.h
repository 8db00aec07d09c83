#pragma once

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

/// Writes entries to a new file, until it is destroyed or the disk refuses.
class Recorder : public QObject
{
    Q_OBJECT

public:
    /// Starts with the state as it is at `now`. Throws FileError, also if the file exists.
    Recorder(const QString &path, const State &state, Moment now, QObject *parent = nullptr);
    ~Recorder() override;
    Q_DISABLE_COPY_MOVE(Recorder)

    void append(const Entry &entry);
    /// Writes what is left. Throws FileError unless the file holds all that was appended.
    void finish();

Q_SIGNALS:
    void failed(const QString &message);

private:
    void write(const QByteArray &lines);
    void stopIfLost();
    void stop(const QString &failure);

    QFile m_file;
    QString m_failure;
    Moment m_beginning;
    LineBuffer m_buffer;
};

/// Opens a file for writing that must not exist yet. Throws FileError.
void createNew(QFile &file);

} // namespace hud

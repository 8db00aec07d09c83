#pragma once

#include "inputfile.h"

#include <QElapsedTimer>
#include <QTimer>

namespace hud {

/// Plays a file as the messages that its games sent, each at its moment.
class Pacer : public QObject
{
    Q_OBJECT

public:
    Pacer(InputFile input, double speed, QObject *parent = nullptr);

    void start();
    /// While held it sends nothing; afterwards it catches up with its anchor.
    void setHeld(bool held);

Q_SIGNALS:
    void due(const QByteArray &message);
    void skipped(const QString &warning);
    void finished(qint64 messages);

private:
    void sendDue();
    QByteArray atSpeed(const QByteArray &message, const Row &row) const;

    InputFile m_input;
    Reader m_reader;
    double m_speed;
    Moment m_firstAt{};
    QElapsedTimer m_sinceStart;
    QTimer m_timer{this};
    bool m_isHeld = false;
    bool m_isFinished = false;
    qint64 m_sent = 0;
};

} // namespace hud

#pragma once

#include "games/gamelog.h"
#include "workingfile.h"

#include <QMutex>

namespace hud {

/// The adapter for a game's own log file; none if the text is no such log.
std::unique_ptr<LogAdapter> adapterForLog(const ByteSource &text);

/// A game's log as messages, line for line. It is translated only as far as anyone has read, so
/// the first picture of a long log takes no longer than that of a short one.
class TranslatedLog : public Journal
{
public:
    /// Throws FileError.
    TranslatedLog(std::shared_ptr<const Journal> text, std::unique_ptr<LogAdapter> adapter);

    QByteArray read(qint64 offset, qint64 size) const override;
    /// An estimate, until the end has been read.
    qint64 size() const override;
    bool hasChanged() const override;
    QString failure() const override;

    /// The time of day at its first moment.
    QTime beganAt() const { return m_beganAt; }

private:
    struct Translation
    {
        std::shared_ptr<const Journal> text; ///< Null once all of it is translated.
        std::unique_ptr<LogAdapter> adapter;
        LogOutput output;
        QByteArray lastLine; ///< As much of it as has been read.
        qint64 offset = 0;
        qint64 lines = 0;
        QString failure;

        bool isOver() const { return !text || !failure.isEmpty(); }
        QByteArray nextBlock();
        void translate(QByteArrayView line, bool isFinished);
    };

    mutable QMutex m_mutex;
    mutable Translation m_translation;
    mutable WorkingFile m_messages;
    QTime m_beganAt;
};

} // namespace hud

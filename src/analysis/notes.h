#pragma once

#include "hud/basics.h"

#include <QJsonObject>

// What a tester has noted in a file. It is kept in a file of its own, beside that one.
namespace hud {

struct Note
{
    static constexpr qsizetype Most = 1000;

    Moment at{};     ///< As the messages arrived.
    qint64 line = 0; ///< The last before it, which tells apart the messages of one moment.
    QString text;

    bool comesBefore(Moment arrival, qint64 ofLine) const
    {
        return std::pair(at, line) < std::pair(arrival, ofLine);
    }

    bool operator==(const Note &) const = default;
};

QString notesPathOf(const QString &file);
/// The file that such notes belong to. Any other path is returned as it is.
QString fileOfNotes(const QString &path);

/// In order; none if it has none. Throws FileError, also for the notes of an earlier file of the
/// same name.
QList<Note> loadNotes(const QString &file);
/// Throws FileError.
void storeNotes(const QString &file, const QList<Note> &notes);

/// Throws DecodeError.
QList<Note> readNotes(const QJsonObject &document);

} // namespace hud

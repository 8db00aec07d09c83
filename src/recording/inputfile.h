#pragma once

#include "reader.h"

namespace hud {

struct Feed;

/// "FILE:LINE: message".
QString lineWarning(const QString &file, qint64 line, const QString &message);

/// A file of any kind that Hudscope reads, as messages.
struct InputFile
{
    QString name; ///< As warnings give it.
    std::shared_ptr<const Journal> journal;
    bool isGameLog = false;
    bool isCutShort = false; ///< Whether it was packed, and could not be unpacked to its end.
    QString silentFeed;      ///< The feed that it was played through, if that sent nothing.
    Opening opening;
    qint64 size = 0; ///< Of the file itself, when it was opened.

    /// About the file as a whole; empty if there is nothing to say.
    QString warning() const;

    /// "FILE:LINE: message" for a row that was skipped; empty for any other.
    QString warningFor(const Row &row) const;
    /// Throws FileError if what has been read of it cannot be trusted.
    void requireWhole() const;
};

/// Tells the kind of file by its content. Plain UTF-8 messages are read in place, and a game's
/// log is translated as it is read. All else is converted first, which `isCancelled` can cut short.
/// "-" is standard input, and the folder of a history counts as one file. With a feed, it
/// is that game's captured data. Throws FileError.
InputFile openInput(const QString &path, const std::function<bool()> &isCancelled = {},
                    const Feed *feed = nullptr);

InputFile openDemo();

/// Throws FileError if there is a file that Hudscope can play, which no output may replace.
void requireNoRecordingAt(const QString &path);

} // namespace hud

#pragma once

#include "games/capturetimes.h"
#include "hud/userfiles.h"
#include "protocol/lines.h"

namespace hud {

/// How much of a file is read or written at a time.
constexpr qint64 BlockBytes = qint64(256) * 1024;

/// What one connection has sent to one source so far.
struct ConnectionTally
{
    qint64 connection = 0;
    QString source;
    qint64 messages = 0;
    qint64 refusals = 0;
    Moment lastAt{};
    bool isClosed = false;
    Moment windowStart{};
    qint64 inWindow = 0;
    qint64 inWindowBefore = 0;

    /// Messages a second, over the last few seconds.
    double rate(Moment now) const;
};

void tally(QList<ConnectionTally> &tallies, const Entry &entry);

/// A place between two entries, and all but the state that it takes to read on from there.
struct Bookmark
{
    JsonSplitter::Position position;
    qint64 row = 0;             ///< How many entries come before it.
    Moment at{};                ///< The moment of the last of them.
    Moment shift{};             ///< Added to the times of a recording that was joined to another.
    bool isOnGameClock = false; ///< Whether moments follow the game's `t` rather than arrival.
    Moment lead{};              ///< How far `at` is then ahead of that entry's arrival.
    QString source = DefaultSource;
    QList<ConnectionTally> connections;
    QStringList rerunScripts; ///< Those whose recorded actions give way to what they do now.

    Moment arrivedAt() const { return at - lead; }
};

struct Keyframe
{
    Bookmark bookmark;
    State state;
};

/// Entries as UTF-8 text: a file, or the history, whose beginning moves on.
class Journal : public ByteSource
{
public:
    /// The earliest place that can be read from.
    virtual Keyframe origin() const { return {}; }
    /// Whether another program has changed what was there. Reading then gives nothing.
    virtual bool hasChanged() const { return false; }
    /// Why reading ends before the end; empty if it does not.
    virtual QString failure() const;
};

QString changedText();

} // namespace hud

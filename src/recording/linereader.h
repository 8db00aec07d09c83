#pragma once

#include "diskqueue.h"
#include "journal.h"

namespace hud {

/// One entry as it was read, with all that it takes to read on after it.
struct DecodedLine : FileLine
{
    qint64 number = 0;
    JsonSplitter::Position end;
    QString source; ///< The default for those that follow.
};

/// Decodes a journal's lines. That needs no state, so it can run ahead of whoever applies them.
class LineReader
{
public:
    LineReader(std::shared_ptr<const Journal> journal, const Bookmark &from);

    /// Nothing at the end; a journal that has grown since gives more.
    std::optional<DecodedLine> next();
    qint64 offset() const { return m_splitter.position().offset; }

private:
    JsonSplitter m_splitter;
    QString m_source;
};

/// The same on a thread of its own, for a journal that does not grow and is read to its end.
class LinesAhead
{
public:
    explicit LinesAhead(LineReader reader);

    /// Null at the end. The line lasts until the next call.
    DecodedLine *next();

private:
    void decodeMore();

    LineReader m_reader;
    std::vector<DecodedLine> m_lines;
    size_t m_taken = 0;
    std::vector<DecodedLine> m_following; ///< The thread's, until it has been waited for.
    DiskQueue m_thread;
};

} // namespace hud

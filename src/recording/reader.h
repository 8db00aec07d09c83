#pragma once

#include "linereader.h"

namespace hud {

/// An entry in its place.
struct Row
{
    Entry entry;
    qint64 index = 0;
    qint64 line = 0;
    QList<Delta> deltas;
};

/// Reads a journal forwards, and keeps the state that its entries lead to.
class Reader
{
public:
    enum Detail { WithoutDeltas, WithDeltas };

    explicit Reader(const std::shared_ptr<const Journal> &journal);
    Reader(std::shared_ptr<const Journal> journal, Keyframe from);

    /// The moment of the next entry; nothing at the end.
    std::optional<Moment> nextAt();
    /// That entry, until the next step; null at the end.
    const Row *peek() { return nextAt() ? &*m_next : nullptr; }
    /// Applies the next entry.
    std::optional<Row> step(Detail detail = WithDeltas);
    /// The same, unless the next entry comes after `moment`.
    std::optional<Row> stepUntil(Moment moment, Detail detail = WithDeltas);

    /// From here on, lines are decoded on a second thread. It is for a reader that goes on to the
    /// end of a file, and is not copied.
    void readAhead() { m_ahead = std::make_shared<LinesAhead>(m_lines); }
    /// From here on, what these scripts did at the time has no effect.
    void supersede(const QStringList &scripts) { m_now.bookmark.rerunScripts = scripts; }
    /// Applies an entry that is not in the journal.
    void insert(const Entry &entry, QList<Delta> *deltas)
    {
        applyEntry(m_now.state, entry, deltas);
    }

    const State &state() const { return m_now.state; }
    const Bookmark &bookmark() const { return m_now.bookmark; }

private:
    Moment arrivalOf(const FileLine &line) const;
    void prepare(DecodedLine &line);

    LineReader m_lines;
    std::shared_ptr<LinesAhead> m_ahead;
    Keyframe m_now;
    std::optional<Row> m_next;
    JsonSplitter::Position m_endOfNext;
    QString m_sourceAfterNext;
    Moment m_shiftOfNext;
    Moment m_leadOfNext{};
};

/// The text by which a recording in a later format is refused.
QString newerFormatText(int format);

} // namespace hud

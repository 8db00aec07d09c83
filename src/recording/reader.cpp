#include "reader.h"

#include "gameclock.h"

namespace hud {

Reader::Reader(const std::shared_ptr<const Journal> &journal)
    : Reader(journal, journal->origin())
{
}

Reader::Reader(std::shared_ptr<const Journal> journal, Keyframe from)
    : m_lines(std::move(journal), from.bookmark)
    , m_now(std::move(from))
    , m_shiftOfNext(m_now.bookmark.shift)
{
}

std::optional<Moment> Reader::nextAt()
{
    if (m_next)
        return m_next->entry.at;
    if (DecodedLine *ready = m_ahead ? m_ahead->next() : nullptr)
        prepare(*ready);
    else if (std::optional<DecodedLine> line = m_ahead ? std::nullopt : m_lines.next())
        prepare(*line);
    return m_next ? std::optional(m_next->entry.at) : std::nullopt;
}

void Reader::prepare(DecodedLine &line)
{
    if (auto *header = std::get_if<RecordingHeader>(&line.entry.what);
        header && m_now.bookmark.row > 0
        && line.at.value_or(Moment()) + m_shiftOfNext < m_now.bookmark.arrivedAt()) {
        header->startsAfresh = true;
        line.at = line.at.value_or(Moment());
        m_shiftOfNext = m_now.bookmark.arrivedAt() + JoinGap - *line.at;
    }
    const Moment arrival = line.entry.at = arrivalOf(line);
    if (m_now.bookmark.isOnGameClock)
        moveToGameClock(line.entry, m_now);
    m_leadOfNext = line.entry.at - arrival;
    m_endOfNext = line.end;
    m_sourceAfterNext = std::move(line.source);
    m_next = Row{std::move(line.entry), m_now.bookmark.row, line.number, {}};
}

std::optional<Row> Reader::step(Detail detail)
{
    if (!nextAt())
        return {};
    std::optional<Row> row = std::exchange(m_next, std::nullopt);
    Entry &entry = row->entry;
    if (const auto *header = std::get_if<RecordingHeader>(&entry.what);
        header && header->format > limits::RecordingFormat)
        entry.refuse(Refusal::Invalid, {u"format"_s, newerFormatText(header->format)});
    if (const ScriptAction *action = entry.scriptAction();
        action && m_now.bookmark.rerunScripts.contains(action->script))
        entry.what = LocalAction(ScriptAction{action->script, {}, ScriptAction::Superseded()});
    vetEntry(m_now.state, entry);
    applyEntry(m_now.state, entry, detail == WithDeltas ? &row->deltas : nullptr);

    Bookmark &bookmark = m_now.bookmark;
    bookmark.position = m_endOfNext;
    bookmark.row = row->index + 1;
    bookmark.at = entry.at;
    bookmark.source.swap(m_sourceAfterNext);
    bookmark.shift = m_shiftOfNext;
    bookmark.lead = m_leadOfNext;
    tally(bookmark.connections, entry);
    return row;
}

std::optional<Row> Reader::stepUntil(Moment moment, Detail detail)
{
    const std::optional<Moment> next = nextAt();
    return next && *next <= moment ? step(detail) : std::nullopt;
}

Moment Reader::arrivalOf(const FileLine &line) const
{
    const Moment before = m_now.bookmark.arrivedAt();
    if (line.at)
        return std::clamp(*line.at + m_shiftOfNext, before, LatestMoment);
    const Message *message = line.entry.message();
    const Source *source = findById(m_now.state.sources, line.entry.source);
    if (!message || !message->time || !source)
        return before;
    return std::min(before + source->clock.delayUntil(*message->time, m_now.bookmark.at),
                    LatestMoment);
}

QString newerFormatText(int format)
{
    return u"recording format %1 is newer than this Hudscope, which reads up to format %2; "
           "update Hudscope"_s.arg(format)
               .arg(limits::RecordingFormat);
}

} // namespace hud

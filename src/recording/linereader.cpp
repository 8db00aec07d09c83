#include "linereader.h"

namespace hud {

LineReader::LineReader(std::shared_ptr<const Journal> journal, const Bookmark &from)
    : m_splitter(std::move(journal), from.position)
    , m_source(from.source)
{
}

std::optional<DecodedLine> LineReader::next()
{
    const std::optional<Piece> piece = m_splitter.next();
    if (!piece)
        return {};
    std::optional line = DecodedLine{readFileLine(*piece, m_source), piece->line};
    if (std::holds_alternative<RecordingHeader>(line->entry.what))
        m_splitter.setMaxBytes(OwnLineBytes);
    line->end = m_splitter.position();
    line->source = m_source;
    return line;
}

LinesAhead::LinesAhead(LineReader reader)
    : m_reader(std::move(reader))
{
    m_thread.post([this] { decodeMore(); });
}

DecodedLine *LinesAhead::next()
{
    if (m_taken == m_lines.size()) {
        m_thread.wait();
        m_lines.swap(m_following);
        m_taken = 0;
        m_thread.post([this] { decodeMore(); });
    }
    return m_lines.empty() ? nullptr : &m_lines[m_taken++];
}

void LinesAhead::decodeMore()
{
    constexpr size_t MostLines = 1024;
    const qint64 lastOffset = m_reader.offset() + BlockBytes;
    m_following.clear();
    while (m_following.size() < MostLines && m_reader.offset() < lastOffset) {
        std::optional<DecodedLine> line = m_reader.next();
        if (!line)
            break;
        m_following.push_back(std::move(*line));
    }
}

} // namespace hud

#include "translatedlog.h"

namespace hud {
namespace {

/// Files joined end to end have a byte-order mark at each seam.
std::string_view withoutPadding(QByteArrayView line)
{
    constexpr QByteArrayView ByteOrderMark("\xEF\xBB\xBF");
    line = line.sliced(line.startsWith(ByteOrderMark) ? ByteOrderMark.size() : 0).trimmed();
    return {line.data(), size_t(line.size())};
}

} // namespace

std::unique_ptr<LogAdapter> adapterForLog(const ByteSource &text)
{
    return makeLogAdapter(withoutPadding(text.read(0, BlockBytes)));
}

TranslatedLog::TranslatedLog(std::shared_ptr<const Journal> text,
                             std::unique_ptr<LogAdapter> adapter)
    : m_translation{std::move(text), std::move(adapter)}
{
    do
        m_messages.append(m_translation.nextBlock());
    while (!m_translation.isOver() && m_translation.adapter->beganAt().isNull());
    m_beganAt = m_translation.adapter->beganAt();
}

QByteArray TranslatedLog::read(qint64 offset, qint64 size) const
{
    const std::shared_ptr<const Journal> messages = m_messages.journal();
    // Whoever reads what is there does not wait for one who reads on.
    if (offset >= messages->size()) {
        const QMutexLocker lock(&m_mutex);
        while (offset >= messages->size() && !m_translation.isOver()) {
            if (QString failure = failureOf([&] { m_messages.append(m_translation.nextBlock()); });
                !failure.isEmpty())
                m_translation.failure = std::move(failure);
        }
    }
    return messages->read(offset, size);
}

qint64 TranslatedLog::size() const
{
    const QMutexLocker lock(&m_mutex);
    const qint64 written = m_messages.journal()->size();
    if (m_translation.isOver())
        return written;
    return qint64(double(written) * double(m_translation.text->size())
                  / double(m_translation.offset));
}

bool TranslatedLog::hasChanged() const
{
    const QMutexLocker lock(&m_mutex);
    return m_translation.text && m_translation.text->hasChanged();
}

QString TranslatedLog::failure() const
{
    const QMutexLocker lock(&m_mutex);
    return m_translation.failure;
}

QByteArray TranslatedLog::Translation::nextBlock()
{
    const QByteArray block = text->read(offset, BlockBytes);
    offset += block.size();
    const QByteArray bytes = lastLine + block;
    qsizetype start = 0;
    for (qsizetype end = 0; (end = bytes.indexOf('\n', start)) >= 0; start = end + 1)
        translate(QByteArrayView(bytes).sliced(start, end - start), true);
    // No real line is as long as a block. Of one that is, only the end can be of any use.
    lastLine = bytes.sliced(start).right(BlockBytes);

    if (block.isEmpty() || offset >= text->size()) {
        if (text->hasChanged())
            throw FileError(changedText());
        translate(lastLine, false);
        adapter->finish(output);
        text.reset();
    }
    return output.take();
}

void TranslatedLog::Translation::translate(QByteArrayView line, bool isFinished)
{
    ++lines;
    if (const std::string_view content = withoutPadding(line); !content.empty())
        adapter->read({content, lines, isFinished}, output);
}

} // namespace hud

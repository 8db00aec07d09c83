#include "journals.h"

#include "analysis/csv.h"

#include <QFile>

namespace {

class MemoryJournal : public hud::Journal
{
public:
    explicit MemoryJournal(QByteArray bytes)
        : m_bytes(std::move(bytes))
    {
    }

    QByteArray read(qint64 offset, qint64 size) const override { return m_bytes.mid(offset, size); }
    qint64 size() const override { return m_bytes.size(); }

private:
    QByteArray m_bytes;
};

} // namespace

JournalPointer journalOf(const QByteArray &singleQuoted)
{
    return journalOfBytes(json(singleQuoted));
}

JournalPointer journalOfBytes(const QByteArray &bytes)
{
    return std::make_shared<MemoryJournal>(bytes);
}

std::shared_ptr<hud::Timeline> indexed(const JournalPointer &journal)
{
    auto timeline = std::make_shared<hud::Timeline>(journal);
    hud::Indexer indexer(timeline, {});
    indexer.setKeyframeSpacing({1, 2});
    indexer.indexAll();
    return timeline;
}

QList<hud::Row> rowsOf(const JournalPointer &journal)
{
    QList<hud::Row> rows;
    hud::Reader reader(journal);
    while (const std::optional<hud::Row> row = reader.step())
        rows.append(*row);
    return rows;
}

hud::State stateAt(const JournalPointer &journal, hud::Moment moment)
{
    hud::Reader reader(journal);
    while (reader.stepUntil(moment)) {
    }
    return reader.state();
}

QByteArray cutOf(const JournalPointer &journal, const hud::ExportOptions &options)
{
    QByteArray out;
    hud::writeCut(journal, options, [&](const QByteArray &bytes) { out += bytes; });
    return out;
}

QByteArray csvOf(const JournalPointer &journal, const hud::ExportOptions &options)
{
    QByteArray out;
    hud::writeCsv(journal, options, [&](const QByteArray &bytes) { out += bytes; });
    return out;
}

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

hud::ValueKey attributeKey(const QString &name)
{
    return {u"game"_s, u"player"_s, hud::Section::Attributes, name, {}};
}

#include "export.h"

#include "anonymizer.h"
#include "hud/text.h"
#include "hud/values.h"
#include "recording/segmentedlog.h"

#include <QRegularExpression>

namespace hud {
namespace {

/// Gathers small writes, since the file beneath may be unbuffered.
template<typename Produce>
void writeInBlocks(const ByteSink &writeBlock, Produce produce)
{
    QByteArray block;
    produce([&](const QByteArray &bytes) {
        if ((block += bytes).size() >= BlockBytes)
            writeBlock(std::exchange(block, {}));
    });
    writeBlock(block);
}

template<typename Visit>
void readUntil(Reader &reader, Moment moment, const ExportOptions &options, Visit visit)
{
    while (std::optional<Row> row = reader.stepUntil(moment)) {
        options.observe(*row, reader.state());
        visit(*row);
    }
}

/// Leaves the reader just before the first entry of the range, and returns when the range begins.
Moment skipToRange(Reader &reader, const ExportOptions &options)
{
    const Moment from = std::max(options.from.value_or(Moment()), reader.bookmark().at);
    readUntil(reader, from - 1us, options, [](const Row &) {});
    return from;
}

/// The marks that were put in a range only after it had ended, as entries at its end.
QList<Entry> laterMarks(const std::shared_ptr<const Journal> &journal, const Bookmark &after,
                        Moment from, Moment to)
{
    QList<Entry> entries;
    QString source;
    JsonSplitter splitter(journal, after.position);
    while (const std::optional<Piece> piece = splitter.next()) {
        if (!piece->bytes.contains(R"("action":"mark")"))
            continue;
        const FileLine line = readFileLine(*piece, source);
        const Mark *mark = line.entry.mark();
        if (const Moment at = mark && line.at ? *line.at + after.shift - mark->age : LatestMoment;
            at >= from && at <= to)
            entries.append({to, {}, 0, LocalAction(Mark{mark->text, to - at}), {}});
    }
    return entries;
}

bool marksBefore(const Entry &entry, Moment from)
{
    return entry.mark() && entry.at - entry.mark()->age < from;
}

/// `keepsTimes` leaves moments as they are, rather than counting them from the cut.
void cutLines(const std::shared_ptr<const Journal> &journal, const ExportOptions &options,
              bool keepsTimes, const ByteSink &write)
{
    std::optional<Anonymizer> anonymizer;
    if (options.anonymizes)
        anonymizer.emplace(journal, options.keepsText);
    const auto writeLine = [&](const QByteArray &line, const Message *message = nullptr) {
        write(anonymizer ? anonymizer->rewrite(line, message) : line);
    };

    Reader reader(journal);
    const Moment from = skipToRange(reader, options);
    const Moment zero = keepsTimes ? Moment() : from;
    for (const QByteArray &line :
         recordingHead(reader.state(), from, from - zero).chopped(1).split('\n'))
        writeLine(line + '\n');
    readUntil(reader, options.to.value_or(LatestMoment), options, [&](Row &row) {
        if (std::holds_alternative<RecordingHeader>(row.entry.what)) {
            // A cut has one header, so the end of a joined recording's state is spelt out.
            for (const Delta &gone : std::as_const(row.deltas))
                writeLine(recordingLine(resetEntry(gone.id(), row.entry.at), row.entry.at - zero));
            return;
        }
        if (marksBefore(row.entry, from))
            return;
        normalizeMessage(row.entry);
        writeLine(recordingLine(row.entry, row.entry.at - zero), row.entry.message());
    });
    if (options.to && *options.to < LatestMoment) {
        for (const Entry &mark : laterMarks(journal, reader.bookmark(), from, *options.to))
            writeLine(recordingLine(mark, mark.at - zero));
    }
}

/// Whether a spreadsheet would show something else for it: a rounded id, a date, 7 for 007.
bool isAlteredBySpreadsheets(const QString &text)
{
    static const QRegularExpression numeric(uR"(^\s*\.?\d[\d.,:/eE%+ -]*$)"_s);
    static const QRegularExpression harmless(uR"(^(0|[1-9]\d{0,10})$)"_s);
    return text.contains(numeric) && !text.contains(harmless);
}

/// Quotes a text where CSV needs it, and keeps a spreadsheet from taking it for a formula.
QByteArray csvText(QString text, bool isForSpreadsheet)
{
    const QStringView start = QStringView(text).trimmed();
    if ((!start.isEmpty() && u"=+-@"_s.contains(start.front())) || text.startsWith(u'\t')
        || text.startsWith(u'\r') || (isForSpreadsheet && isAlteredBySpreadsheets(text)))
        text.prepend(u'\'');
    // Semicolons and tabs too, as some spreadsheets split on those.
    const auto needsQuotes = [](QChar c) { return u",;\"\t\r\n"_s.contains(c); };
    if (std::any_of(text.cbegin(), text.cend(), needsQuotes))
        text = u'"' + text.replace(u'"', "\"\""_L1) + u'"';
    return printableLines(text.toUtf8());
}

QByteArray csvRow(Moment at, const State &state, const ValueKey &key, const QString &kind,
                  const Value &value, bool isForSpreadsheet)
{
    const auto cell = [=](const QString &text) { return csvText(text, isForSpreadsheet); };
    const Source *source = findById(state.sources, key.source);
    const QString time =
        source ? numberText(std::round(source->clock.timeAt(at) * 1e6) / 1e6) : QString();
    const QString text = valueText(value);
    return QByteArrayList{numberText(toSeconds(at)).toLatin1(),
                          time.toLatin1(),
                          cell(key.source),
                          cell(key.actor),
                          kind.toLatin1(),
                          cell(key.item),
                          cell(key.field),
                          std::holds_alternative<QString>(value) ? cell(text) : text.toLatin1()}
               .join(',')
           + "\r\n";
}

/// A row for the amount, even without one, and one for each detail that the event has.
QByteArray csvEventRows(const Entry &entry, const GameEvent &event, const State &state,
                        bool isForSpreadsheet)
{
    const auto rowOf = [&](const QString &field, const Value &value) {
        return csvRow(entry.at, state, {entry.source, event.actor, {}, event.kind, field},
                      u"event"_s, value, isForSpreadsheet);
    };
    QByteArray rows = rowOf({}, event.amount ? Value(*event.amount) : Value());
    for (const auto &[field, text] :
         {std::pair(u"by"_s, event.by), std::pair(u"ability"_s, event.ability),
          std::pair(u"text"_s, event.text)}) {
        if (!text.isEmpty())
            rows += rowOf(field, text);
    }
    return rows;
}

} // namespace

void writeCut(const std::shared_ptr<const Journal> &journal, const ExportOptions &options,
              const ByteSink &out)
{
    writeInBlocks(out, [&](const ByteSink &write) { cutLines(journal, options, false, write); });
}

void writeCsv(const std::shared_ptr<const Journal> &journal, const ExportOptions &options,
              const ByteSink &out)
{
    if (options.anonymizes) {
        const auto cut = std::make_shared<SegmentedLog>(ScratchFolder::forWork(), u".jsonl"_s);
        writeInBlocks([&](const QByteArray &block) { cut->append(block); },
                      [&](const ByteSink &write) { cutLines(journal, options, true, write); });
        ExportOptions whole;
        whole.isForSpreadsheet = options.isForSpreadsheet;
        writeCsv(cut, whole, out);
        return;
    }

    writeInBlocks(out, [&](const ByteSink &write) {
        write(options.isForSpreadsheet ? "\xEF\xBB\xBF" : "");
        write("at,time,source,actor,kind,name,field,value\r\n");
        Reader reader(journal);
        const auto writeChanges = [&](Moment at, const QList<ValueChange> &changes) {
            for (const ValueChange &change : changes)
                write(csvRow(at, reader.state(), change.key, sectionName(change.key.section),
                             change.after, options.isForSpreadsheet));
        };
        const Moment from = skipToRange(reader, options);
        writeChanges(from, valuesOf(reader.state()));
        readUntil(reader, options.to.value_or(LatestMoment), options, [&](const Row &row) {
            writeChanges(row.entry.at, valueChanges(row.deltas));
            if (const Mark *mark = row.entry.mark()) {
                write(csvRow(row.entry.at - mark->age, reader.state(),
                             {row.entry.source, {}, {}, {}, {}}, u"mark"_s, mark->text,
                             options.isForSpreadsheet));
            } else if (const auto *event = row.entry.body<GameEvent>();
                       event && findById(reader.state().sources, row.entry.source)) {
                write(csvEventRows(row.entry, *event, reader.state(), options.isForSpreadsheet));
            }
        });
    });
}

} // namespace hud

#include "csv.h"

#include "hud/text.h"
#include "hud/values.h"

#include <QRegularExpression>

namespace hud {
namespace {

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

QByteArray csvCell(const Value &value, bool isForSpreadsheet)
{
    const QString text = valueText(value);
    return std::holds_alternative<QString>(value) ? csvText(text, isForSpreadsheet)
                                                  : text.toLatin1();
}

/// The columns `at`, `time`, `source` and `actor`.
QByteArrayList leadingCells(Moment at, const State &state, const ActorKey &owner,
                            bool isForSpreadsheet)
{
    const Source *source = findById(state.sources, owner.source);
    const QString time =
        source ? numberText(roundedToMicroseconds(source->clock.timeAt(at))) : QString();
    return {numberText(toSeconds(at)).toLatin1(), time.toLatin1(),
            csvText(owner.source, isForSpreadsheet), csvText(owner.actor, isForSpreadsheet)};
}

QByteArray csvRow(Moment at, const State &state, const ValueKey &key, const QString &kind,
                  const Value &value, bool isForSpreadsheet)
{
    QByteArrayList cells = leadingCells(at, state, {key.source, key.actor}, isForSpreadsheet);
    cells << kind.toLatin1() << csvText(key.item, isForSpreadsheet)
          << csvText(key.field, isForSpreadsheet) << csvCell(value, isForSpreadsheet);
    return cells.join(',') + "\r\n";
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

void writeLongTable(const std::shared_ptr<const Journal> &journal, const ExportOptions &options,
                    const ByteSink &write)
{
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
}

/// Empty for a detail, and for what only describes the HUD.
QString columnOf(const ValueKey &key)
{
    static const QStringList taken{u"at"_s, u"time"_s, u"source"_s, u"actor"_s};
    if (!key.field.isEmpty() || key.section == Section::Source || key.section == Section::Bars
        || key.section == Section::Slots || (key.section == Section::Pet && key.item == PulseItem))
        return {};
    // An attribute may be called anything, also what another column is.
    if (key.section == Section::Attributes && (taken.contains(key.item) || key.item.contains(u' ')))
        return "attribute "_L1 + key.item;
    return key.name();
}

void writeWideTable(const std::shared_ptr<const Journal> &journal, const ExportOptions &options,
                    const ByteSink &write)
{
    constexpr qsizetype MostColumns = 16000;
    const auto forEachChange = [&](const ExportOptions &pass, const auto &visit) {
        Reader reader(journal);
        const Moment from = skipToRange(reader, pass);
        visit(from, valuesOf(reader.state()), reader.state());
        readUntil(reader, pass.to.value_or(LatestMoment), pass, [&](const Row &row) {
            visit(row.entry.at, valueChanges(row.deltas), reader.state());
        });
    };

    QHash<QString, qsizetype> columns;
    QByteArrayList header{"at", "time", "source", "actor"};
    forEachChange(options, [&](Moment, const QList<ValueChange> &changes, const State &) {
        for (const ValueChange &change : changes) {
            if (const QString name = columnOf(change.key);
                !name.isEmpty() && !columns.contains(name)) {
                columns.insert(name, columns.size());
                header.append(csvText(name, options.isForSpreadsheet));
            }
        }
        if (columns.size() > MostColumns)
            throw FileError(
                u"there are more than %1 values, which is too wide for a spreadsheet"_s.arg(
                    MostColumns));
    });
    write(header.join(',') + "\r\n");

    QHash<ActorKey, QHash<qsizetype, QByteArray>> held;
    forEachChange({options.from, options.to}, [&](Moment at, const QList<ValueChange> &changes,
                                                  const State &state) {
        QList<ActorKey> owners;
        for (const ValueChange &change : changes) {
            const qsizetype column = columns.value(columnOf(change.key), -1);
            const ActorKey owner{change.key.source, change.key.actor};
            if (column < 0)
                continue;
            if (owners.isEmpty() || owners.last() != owner)
                owners.append(owner);
            if (change.after == Value())
                held[owner].remove(column);
            else
                held[owner].insert(column, csvCell(change.after, options.isForSpreadsheet));
        }
        for (const ActorKey &owner : std::as_const(owners)) {
            QByteArrayList cells = leadingCells(at, state, owner, options.isForSpreadsheet);
            const QHash<qsizetype, QByteArray> values = held.value(owner);
            for (qsizetype column = 0; column < columns.size(); ++column)
                cells.append(values.value(column));
            write(cells.join(',') + "\r\n");
            if (values.isEmpty())
                held.remove(owner);
        }
    });
}

} // namespace

void writeCsv(const std::shared_ptr<const Journal> &journal, const ExportOptions &options,
              const ByteSink &out)
{
    if (options.anonymizes || !options.notes.isEmpty()) {
        return writeCsv(excerptOf(journal, options),
                        {.isForSpreadsheet = options.isForSpreadsheet, .isWide = options.isWide},
                        out);
    }
    writeInBlocks(out, [&](const ByteSink &write) {
        write(options.isForSpreadsheet ? "\xEF\xBB\xBF" : "");
        (options.isWide ? writeWideTable : writeLongTable)(journal, options, write);
    });
}

} // namespace hud

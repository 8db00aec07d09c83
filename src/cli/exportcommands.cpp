#include "commands.h"

#include "analysis/csv.h"
#include "hud/view.h"
#include "report/report.h"
#include "scriptoptions.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace {

bool exportsCsv(const Invocation &call, const QString &path)
{
    if (call.has(u"format"_s))
        return call.choice(u"format"_s, {u"csv"_s, u"recording"_s}) == "csv"_L1;
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (path != "-"_L1 && suffix != "csv"_L1 && suffix != "jsonl"_L1)
        Invocation::reject(u"output"_s, u"a name that ends in .csv or .hud.jsonl, or --format"_s,
                           path);
    return suffix != "jsonl"_L1;
}

hud::ExportOptions rangeOptions(const Invocation &call)
{
    hud::ExportOptions options{call.moment(u"from"_s), call.moment(u"to"_s),
                               call.has(u"anonymize"_s), call.has(u"keep-text"_s)};
    if (options.keepsText && !options.anonymizes)
        throw CommandError(u"--keep-text goes with --anonymize; without that, all text is kept"_s);
    if (options.from && options.to && *options.to < *options.from)
        throw CommandError(u"--to comes before --from"_s);
    return options;
}

/// The window shows a fast run's times on the game's clock, and those lie far beyond its end.
void warnOfEmptyRange(const hud::InputFile &input, const hud::ExportOptions &options)
{
    if (!options.from)
        return;
    hud::Reader reader(input.journal);
    while (reader.stepUntil(*options.from - hud::Moment(1), hud::Reader::WithoutDeltas)) {
    }
    if (!reader.nextAt())
        printWarning(u"warning: --from lies after the last message, which arrived at %1"_s.arg(
            hud::clockText(reader.bookmark().at)));
}

/// What the file says, unless the call names a moment or a character.
hud::Opening openingOf(const Invocation &call, const hud::InputFile &input,
                       const hud::ExportOptions &options)
{
    hud::Opening opening = input.opening;
    if (const std::optional<hud::Moment> at = call.moment(u"at"_s)) {
        if (*at < options.from.value_or(*at) || *at > options.to.value_or(*at))
            throw CommandError(u"--at lies outside --from and --to"_s);
        opening.at = at;
    }
    if (!call.has(u"actor"_s))
        return opening;
    hud::Reader reader(input.journal);
    const hud::Moment at = opening.at.value_or(options.to.value_or(hud::LatestMoment));
    while (reader.stepUntil(at, hud::Reader::WithoutDeltas)) {
    }
    const std::optional<hud::ActorKey> actor =
        hud::buildView(reader.state(), {}, reader.bookmark().at).findActor(call.text(u"actor"_s));
    if (!actor)
        throw CommandError(
            u"--actor: there is no character \"%1\" at that time"_s.arg(call.text(u"actor"_s)));
    opening.actor = *actor;
    return opening;
}

} // namespace

QList<hud::Note> notesOf(const hud::InputFile &input)
{
    QList<hud::Note> notes;
    printProblem({}, hud::failureOf([&] { notes = hud::loadNotes(input.name); }));
    return notes;
}

int runExport(const Invocation &call)
{
    const QString path = call.output();
    const bool isCsv = exportsCsv(call, path);
    hud::ExportOptions options = rangeOptions(call);
    options.isForSpreadsheet = call.has(u"excel"_s);
    options.isWide = call.has(u"wide"_s);
    if (isCsv ? call.has(u"at"_s) || call.has(u"actor"_s) : options.isWide)
        throw CommandError(u"--wide goes with CSV, and --at and --actor go with a cut"_s);

    const hud::InputFile input = call.input();
    RowWarnings warnings(input);
    warnings.requireUsableLine();
    warnOfEmptyRange(input, options);
    options.notes = notesOf(input);
    options.opening = openingOf(call, input, options);
    options.observe = [&](const hud::Row &row, const hud::State &after) {
        warnings.see(row, after);
    };
    const hud::ByteProducer produce = [&](const hud::ByteSink &write) {
        (isCsv ? hud::writeCsv : hud::writeCut)(input.journal, options, write);
        input.requireWhole();
    };
    // A table can always be made again, so only a cut is never replaced.
    if (path == "-"_L1)
        produce(printOut);
    else if (isCsv)
        hud::replaceFile(path, produce);
    else
        hud::createFile(path, produce);
    return Success;
}

int runReport(const Invocation &call)
{
    const bool isJson = call.has(u"format"_s)
                            ? call.choice(u"format"_s, {u"html"_s, u"json"_s}) == "json"_L1
                            : call.text(u"output"_s).endsWith(".json"_L1, Qt::CaseInsensitive);
    const QString path = isJson && !call.has(u"output"_s) ? u"-"_s : call.output();
    hud::ReportOptions options{rangeOptions(call), {}, scriptFiles(call)};
    const hud::InputFile input = call.input();
    RowWarnings(input).requireUsableLine();
    warnOfEmptyRange(input, options.range);
    options.title = QFileInfo(input.name).fileName();
    options.range.notes = notesOf(input);
    const hud::ByteProducer produce = [&](const hud::ByteSink &write) {
        (isJson ? hud::writeReportJson : hud::writeReportPage)(input.journal, options, write);
        input.requireWhole();
    };
    if (path == "-"_L1)
        produce(printOut);
    else
        hud::replaceFile(path, produce);
    return Success;
}

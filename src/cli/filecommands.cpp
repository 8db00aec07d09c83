#include "commands.h"

#include "analysis/checker.h"
#include "analysis/export.h"
#include "analysis/report.h"
#include "analysis/scriptreview.h"
#include "app/profiles.h"
#include "protocol/viewjson.h"
#include "scriptoptions.h"

#include <QFileInfo>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace {

QList<hud::Check> disabledChecks(const Invocation &call)
{
    QList<hud::Check> disabled;
    for (const QString &id : call.texts(u"disable"_s).join(u',').split(u',', Qt::SkipEmptyParts)) {
        const hud::CheckInfo *info = hud::findCheck(id.trimmed());
        if (!info)
            Invocation::reject(u"disable"_s, u"an id from `hudscope check --list`"_s, id);
        if (!disabled.contains(info->check))
            disabled.append(info->check);
    }
    return disabled;
}

void listChecks()
{
    for (const hud::CheckInfo &info : hud::allChecks()) {
        printOut(QString(QString(info.id).leftJustified(22)
                         + hud::severityName(info.severity).leftJustified(9) + info.summary + u'\n')
                     .toUtf8());
    }
}

/// A report that is one document takes the log in, so that it can still be parsed.
void reportOutput(const hud::ScriptOutput &output, hud::Report &report, bool isDocument)
{
    if (const std::optional<hud::Finding> failure = hud::findingOf(output))
        report.add({*failure});
    else if (output.log() && isDocument)
        report.addLog(*output.log());
    else if (output.log())
        printLog({*output.log()});
}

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

} // namespace

std::pair<hud::State, hud::Moment> readUpTo(const hud::InputFile &input,
                                            std::optional<hud::Moment> at)
{
    hud::Reader reader(input.journal);
    RowWarnings warnings(input);
    while (const auto row =
               reader.stepUntil(at.value_or(hud::LatestMoment), hud::Reader::WithoutDeltas))
        warnings.see(*row, reader.state());
    input.requireUnchanged();
    warnings.requireUsableLine();
    return {reader.state(), at.value_or(reader.bookmark().at)};
}

int runDump(const Invocation &call)
{
    const std::optional<hud::Moment> wanted = call.moment(u"at"_s);
    // The user's own profile only on request, so that a script gets the same on every machine.
    hud::Library library;
    QString profileName;
    if (call.has(u"profile"_s)) {
        Preferences preferences;
        Profiles profiles(preferences);
        chooseProfile(profiles, call);
        library = profiles.library();
        profileName = profiles.active();
    }
    awaitPictures(library);
    const hud::Profile profile = library.profile(profileName);
    const auto [state, at] = readUpTo(call.input(), wanted);
    printOut(QJsonDocument(hud::viewToJson(hud::buildView(state, profile, at))).toJson());
    return Success;
}

int runCheck(const Invocation &call)
{
    if (call.has(u"list"_s)) {
        listChecks();
        return Success;
    }
    const QString format = call.choice(u"format"_s, {u"text"_s, u"json"_s, u"junit"_s});
    const bool failsOnWarning =
        call.choice(u"fail-on"_s, {u"error"_s, u"warning"_s}) == "warning"_L1;
    const QList<hud::Check> disabled = disabledChecks(call);
    const QList<hud::ScriptFile> scripts = scriptFiles(call);
    const hud::InputFile input = call.input();

    hud::Report report(input.name, disabled,
                       failsOnWarning ? hud::Severity::Warning : hud::Severity::Error);
    hud::Reader reader(input.journal);
    hud::Checker checker(hud::builtInProfile());
    reader.supersede(hud::namesOf(scripts));
    hud::ScriptReview review(scripts, input.journal, hud::builtInProfile(),
                             [&](const hud::ScriptOutput &output) {
                                 reportOutput(output, report, format != "text"_L1);
                             });
    RowWarnings warnings(input, false);
    while (const std::optional<hud::Row> row = checker.read(reader)) {
        warnings.see(*row, reader.state());
        report.add(checker.takeFindings());
    }
    checker.finish(reader.state());
    report.add(checker.takeFindings());
    review.readTo(reader.bookmark().row);
    review.finish();
    input.requireUnchanged();
    if (input.isCutShort) {
        const hud::Bookmark &end = reader.bookmark();
        report.add({{hud::Check::DamagedLine,
                     {end.at, end.row, end.position.line},
                     {},
                     u"the gzip data ends here, too soon"_s}});
    }

    if (format == "text"_L1)
        printOut(report.text());
    else
        printOut(format == "json"_L1 ? report.json() : report.junit());
    warnings.requireUsableLine();
    return report.fails() ? ChecksFailed : Success;
}

int runExport(const Invocation &call)
{
    const QString path = call.output();
    const bool isCsv = exportsCsv(call, path);
    hud::ExportOptions options{call.moment(u"from"_s), call.moment(u"to"_s),
                               call.has(u"anonymize"_s), call.has(u"keep-text"_s),
                               call.has(u"excel"_s)};
    if (options.keepsText && !options.anonymizes)
        throw CommandError(u"--keep-text goes with --anonymize; without that, all text is kept"_s);
    if (options.from && options.to && *options.to < *options.from)
        throw CommandError(u"--to comes before --from"_s);

    const hud::InputFile input = call.input();
    RowWarnings warnings(input);
    warnings.requireUsableLine();
    options.observe = [&](const hud::Row &row, const hud::State &after) {
        warnings.see(row, after);
    };
    const hud::ByteProducer produce = [&](const hud::ByteSink &write) {
        (isCsv ? hud::writeCsv : hud::writeCut)(input.journal, options, write);
        input.requireUnchanged();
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

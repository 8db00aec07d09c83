#include "commands.h"

#include "analysis/checker.h"
#include "analysis/checkreport.h"
#include "analysis/scriptreview.h"
#include "profiles/library.h"
#include "recording/scratchfolder.h"
#include "scriptoptions.h"

#include <QDirIterator>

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
void reportOutput(const hud::ScriptOutput &output, hud::CheckReport &report, bool isDocument)
{
    if (const std::optional<hud::Finding> failure = hud::findingOf(output))
        report.add({*failure});
    else if (output.log() && isDocument)
        report.addLog(*output.log());
    else if (output.log())
        printLog({*output.log()});
}

/// That of a history counts as one file.
bool isFolderOfFiles(const QString &path)
{
    return QFileInfo(path).isDir() && hud::historyFilesIn(path).isEmpty();
}

QStringList filesAt(const QString &path)
{
    static const QStringList names{u"*.jsonl"_s, u"*.jsonl.gz"_s, u"*CombatLog*.txt"_s,
                                   u"*CombatLog*.txt.gz"_s};
    if (!isFolderOfFiles(path))
        return {path};
    QStringList files;
    for (QDirIterator found(path, names, QDir::Files, QDirIterator::Subdirectories);
         found.hasNext();)
        files.append(found.next());
    if (files.isEmpty())
        throw CommandError(
            u"%1: it is a folder with no file called %2"_s.arg(path, names.join(" or "_L1)));
    files.sort();
    return files;
}

void checkFile(const hud::InputFile &input, const QList<hud::ScriptFile> &scripts,
               hud::CheckReport &report, bool isDocument)
{
    hud::Reader reader(input.journal);
    hud::Checker checker(hud::builtInProfile());
    reader.supersede(hud::namesOf(scripts));
    hud::ScriptReview review(
        scripts, input.journal, hud::builtInProfile(),
        [&](const hud::ScriptOutput &output) { reportOutput(output, report, isDocument); });
    while (checker.read(reader))
        report.add(checker.takeFindings());
    checker.finish(reader.state());
    report.add(checker.takeFindings());
    review.readTo(reader.bookmark().row);
    review.finish();
    input.requireWhole();
    if (input.isCutShort) {
        const hud::Bookmark &end = reader.bookmark();
        report.add({{hud::Check::DamagedLine,
                     {end.at, end.row, end.position.line},
                     {},
                     u"the gzip data ends here, too soon"_s}});
    }
}

} // namespace

int runCheck(const Invocation &call)
{
    using hud::CheckReport;
    if (call.has(u"list"_s)) {
        listChecks();
        return Success;
    }
    const QString format = call.choice(u"format"_s, {u"text"_s, u"json"_s, u"junit"_s});
    const hud::Severity failOn =
        call.choice(u"fail-on"_s, {u"error"_s, u"warning"_s}) == "warning"_L1
            ? hud::Severity::Warning
            : hud::Severity::Error;
    const QList<hud::Check> disabled = disabledChecks(call);
    const QList<hud::ScriptFile> scripts = scriptFiles(call);
    const bool isText = format == "text"_L1;
    const bool isJson = format == "json"_L1;

    if (call.arguments().size() <= 1 && !isFolderOfFiles(call.argument())) {
        const hud::InputFile input = call.input();
        CheckReport report(input.name, disabled, failOn);
        checkFile(input, scripts, report, !isText);
        printOut(isText ? report.text() : isJson ? report.json() : report.junit());
        RowWarnings(input).requireUsableLine();
        return report.fails() ? ChecksFailed : Success;
    }

    QStringList files;
    for (const QString &path : call.arguments())
        files += filesAt(path);
    files.removeDuplicates();
    QList<CheckReport> reports;
    ExitStatus status = Success;
    for (const QString &file : std::as_const(files)) {
        CheckReport &report = reports.emplaceBack(file, disabled, failOn);
        const QString problem = hud::failureOf([&] {
            const hud::InputFile input = call.inputAt(file);
            RowWarnings(input).requireUsableLine();
            checkFile(input, scripts, report, !isText);
        });
        report.setProblem(problem);
        printProblem({}, isText ? QString() : problem);
        status = std::max(status, !problem.isEmpty() ? WrongCall
                                  : report.fails()   ? ChecksFailed
                                                     : Success);
    }
    printOut(isText   ? CheckReport::text(reports)
             : isJson ? CheckReport::json(reports)
                      : CheckReport::junit(reports));
    return status;
}

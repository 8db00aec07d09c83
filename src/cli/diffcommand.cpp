#include "commands.h"

#include "analysis/diff.h"
#include "hud/text.h"
#include "protocol/sections.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace {

void readTolerance(const Invocation &call, hud::DiffOptions &options)
{
    for (const QString &text : call.texts(u"tolerance"_s)) {
        const bool isShare = text.endsWith(u'%');
        bool isNumber = false;
        const double value = text.chopped(isShare ? 1 : 0).toDouble(&isNumber);
        if (!isNumber || !std::isfinite(value) || value < 0)
            Invocation::reject(u"tolerance"_s, u"a number such as 0.5, or a share such as 2%"_s,
                               text);
        (isShare ? options.relativeTolerance : options.tolerance) = isShare ? value / 100 : value;
    }
}

/// Warns of what is skipped, and finds the first mark or note with that text, if one is wanted.
std::optional<hud::Place> survey(const hud::InputFile &input, const std::optional<QString> &mark)
{
    QList<hud::Note> notes = mark ? notesOf(input) : QList<hud::Note>();
    notes.removeIf([&](const hud::Note &note) { return note.text != mark; });
    std::optional<hud::Place> place;
    hud::Reader reader(input.journal);
    RowWarnings warnings(input);
    while (const std::optional<hud::Row> row = reader.step(hud::Reader::WithoutDeltas)) {
        warnings.see(*row, reader.state());
        const hud::Entry &entry = row->entry;
        if (!place && !notes.isEmpty() && notes.first().comesBefore(entry.at, row->line))
            place = {entry.at, row->index - 1};
        else if (!place && entry.mark() && entry.mark()->text == mark)
            place = {entry.at - entry.mark()->age, row->index};
    }
    warnings.requireUsableLine();
    if (mark && !place)
        throw CommandError(u"%1: it has no mark \"%2\""_s.arg(input.name, *mark));
    return place;
}

QJsonObject differenceToJson(const hud::Difference &difference)
{
    const auto toJson = [](const hud::Value &value) {
        return std::visit(hud::Overloaded{[](std::monostate) { return QJsonValue(); },
                                          [](const auto &it) { return QJsonValue(it); }},
                          value);
    };
    const hud::ValueKey &key = difference.key;
    return {{u"time"_s, hud::roundedToMicroseconds(difference.time)},
            {u"at"_s, hud::toSeconds(difference.at)},
            {u"source"_s, key.source},
            {u"actor"_s, key.actor.isEmpty() ? QJsonValue() : key.actor},
            {u"name"_s, key.name()},
            {u"a"_s, toJson(difference.a)},
            {u"b"_s, toJson(difference.b)}};
}

QByteArray comparisonAsText(const hud::Comparison &comparison)
{
    const auto shown = [](const hud::Value &value) {
        if (std::holds_alternative<QString>(value))
            return QString(u'"' + hud::valueText(value) + u'"');
        return value == hud::Value() ? u"nothing"_s : hud::valueText(value);
    };
    QString text;
    for (const auto &[key, at, time, a, b] : comparison.differences) {
        text += hud::printable(u"t %1: %2: %3 is %4 in A and %5 in B"_s.arg(
                    hud::numberText(hud::roundedToMicroseconds(time)),
                    key.actor.isEmpty() ? key.source : QString(key.source + u'/' + key.actor),
                    key.name(), shown(a), shown(b)))
                + u'\n';
    }
    const qsizetype count = comparison.differences.size();
    text += count == 0 ? u"The runs are the same.\n"_s
            : count == 1
                ? u"1 value differs.\n"_s
                : u"%1%2 values differ.\n"_s.arg(comparison.isCutShort ? u"At least "_s : QString())
                      .arg(count);
    return text.toUtf8();
}

} // namespace

int runDiff(const Invocation &call)
{
    const bool isJson = call.choice(u"format"_s, {u"text"_s, u"json"_s}) == "json"_L1;
    if (call.arguments().size() != 2)
        throw CommandError(u"expected two files, A and B"_s);
    hud::DiffOptions options{
        .slack = call.number(u"slack"_s, 0, 86400).value_or(0),
        .ignored = call.texts(u"ignore"_s).join(u',').split(u',', Qt::SkipEmptyParts)};
    for (QString &pattern : options.ignored)
        pattern = pattern.trimmed();
    readTolerance(call, options);
    const auto mark = call.has(u"mark"_s) ? std::optional(call.text(u"mark"_s)) : std::nullopt;
    const hud::InputFile a = call.inputAt(call.arguments().first());
    const hud::InputFile b = call.inputAt(call.arguments().last());
    options.starts = {survey(a, mark), survey(b, mark)};

    const hud::Comparison comparison = hud::compareRuns(a.journal, b.journal, options);
    a.requireWhole();
    b.requireWhole();
    if (!comparison.hasCompared)
        throw CommandError(u"neither file has a value to compare; did the game connect?"_s);
    for (const QString &pattern : comparison.idlePatterns)
        printWarning(u"warning: --ignore %1 fits no value"_s.arg(pattern));

    const QJsonArray values = hud::writeList(comparison.differences, differenceToJson);
    const QJsonObject json{{u"same"_s, values.isEmpty()},
                           {u"first"_s, values.isEmpty() ? QJsonValue() : values.first()},
                           {u"values"_s, values}};
    printOut(isJson ? QJsonDocument(json).toJson() : comparisonAsText(comparison));
    return values.isEmpty() ? Success : ChecksFailed;
}

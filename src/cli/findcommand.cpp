#include "commands.h"

#include "analysis/export.h"
#include "analysis/search.h"
#include "hud/text.h"
#include "protocol/json.h"

using namespace Qt::StringLiterals;

namespace {

/// What the state said when a hit began, and the game's time at its end.
struct HitSetting
{
    double time = 0;
    qint64 line = 0;
    QString name;
    std::optional<double> endTime;
};

/// Whether it goes by that id or name, or nobody in particular is wanted.
bool isWanted(const hud::Source &source, const QString &id, const QString &wanted)
{
    const hud::Actor &actor = source.actors.at(source.indexOfActor(id));
    return wanted.isEmpty() || id == wanted || hud::sameName(actor.name, wanted)
           || hud::sameName(actor.player, wanted);
}

QByteArray hitAsJson(const hud::Hit &hit, const HitSetting &setting)
{
    return hud::compactJson({{u"at"_s, hud::toSeconds(hit.at)},
                             {u"until"_s, hud::toSeconds(hit.until)},
                             {u"time"_s, setting.time},
                             {u"line"_s, setting.line},
                             {u"source"_s, hit.subject.source},
                             {u"actor"_s, hit.subject.actor},
                             {u"name"_s, setting.name}});
}

QByteArray hitAsText(const QString &file, const hud::Hit &hit, const HitSetting &setting)
{
    const QString text = u"%1 from %2 to %3 (t %4 to %5)"_s.arg(
        setting.name, hud::clockText(hit.at), hud::clockText(hit.until),
        hud::numberText(setting.time),
        setting.endTime ? hud::numberText(*setting.endTime) : u"the end"_s);
    return hud::printable(hud::lineWarning(file, setting.line, text)).toUtf8() + '\n';
}

template<typename Job>
void blameExpression(Job job)
{
    if (const QString mistake = hud::failureOf(job); !mistake.isEmpty())
        throw CommandError("in the expression: "_L1 + mistake);
}

} // namespace

int runFind(const Invocation &call)
{
    const bool isJson = call.choice(u"format"_s, {u"text"_s, u"json"_s}) == "json"_L1;
    const QStringList arguments = call.arguments();
    if (arguments.size() != (call.has(u"demo"_s) ? 1 : 2))
        throw CommandError(
            u"expected a FILE, and one EXPRESSION in quotes, such as 'Health < 20'"_s);
    std::optional<hud::Finder> finder;
    blameExpression([&] { finder.emplace(arguments.last()); });
    const hud::InputFile input =
        call.has(u"demo"_s) ? hud::openDemo() : call.inputAt(arguments.first());

    const QString wanted = call.text(u"actor"_s);
    bool hasMetWanted = false;
    hud::HitList hits;
    QList<HitSetting> settings;
    hud::Reader reader(input.journal);
    RowWarnings warnings(input);
    while (const std::optional<hud::Row> row = reader.step()) {
        const hud::State &state = reader.state();
        warnings.see(*row, state);
        const QList<hud::ValueChange> changes = hud::valueChanges(row->deltas);
        hasMetWanted =
            hasMetWanted || std::any_of(changes.begin(), changes.end(), [&](const auto &it) {
                return it.key.section == hud::Section::Actor
                       && (it.key.actor == wanted
                           || hud::sameName(hud::valueText(it.after), wanted));
            });
        finder->see(changes, state);
        QList<hud::Finder::Turn> turns;
        blameExpression([&] { turns = finder->settle(); });
        for (const hud::Finder::Turn &turn : std::as_const(turns)) {
            const hud::Source *source = hud::findById(state.sources, turn.subject.source);
            const double time =
                source ? hud::roundedToMicroseconds(source->clock.stampAt(row->entry.at)) : 0;
            if (turn.holds && !isWanted(*source, turn.subject.actor, wanted))
                continue;
            const qsizetype hit = hits.take(turn, row->entry.at, row->index);
            if (turn.holds)
                settings.append({time, row->line, hud::nameIn(*source, turn.subject.actor), {}});
            else if (hit >= 0 && source)
                settings[hit].endTime = time;
        }
    }
    hits.finish(reader.bookmark().at);
    input.requireWhole();
    warnings.requireUsableLine();
    if (!wanted.isEmpty() && !hasMetWanted)
        throw CommandError(u"--actor: there is no character \"%1\""_s.arg(wanted));
    for (const hud::Finder::Doubt &doubt : finder->doubts()) {
        if (doubt.isMistake(!settings.isEmpty()))
            throw CommandError("in the expression: "_L1 + doubt.text);
        printWarning("warning: "_L1 + doubt.text);
    }

    hud::writeInBlocks(printOut, [&](const hud::ByteSink &write) {
        write(isJson ? "[" : "");
        for (qsizetype i = 0; i < settings.size(); ++i) {
            const hud::Hit &hit = hits.hits().at(i);
            write(isJson ? QByteArray((i > 0 ? ",\n" : "") + hitAsJson(hit, settings.at(i)))
                         : hitAsText(input.name, hit, settings.at(i)));
        }
        write(isJson ? "]\n" : settings.isEmpty() ? "It never holds.\n" : "");
    });
    return settings.isEmpty() ? ChecksFailed : Success;
}

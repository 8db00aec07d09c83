#include "console.h"

#include "protocol/contract.h"

#include <QProcess>
#include <QRegularExpression>

#include <array>

namespace hud {
namespace {

constexpr double DefaultEffectSeconds = 10;

ConsoleResult failure(const QString &message)
{
    return {message, true, {}};
}

QList<EffectUiTable> tablesFor(const ConsoleContext &context)
{
    const Source *source = findById(context.state.sources, context.target().source);
    return {context.profile.effectUi, source ? source->effectUi : EffectUiTable()};
}

/// A whole tag as it is; a bare name as the example, or else the entry, that ends with it.
QString resolveTag(QString name, const QList<EffectUiTable> &tables)
{
    if (name.startsWith("Pulse.StatusHUD.Example."_L1, Qt::CaseInsensitive))
        name = lastPart(name);
    for (const EffectUiTable &table : tables) {
        for (const EffectUi &entry : table.entries()) {
            if (sameName(entry.tag, name) || sameName(lastPart(entry.tag), name))
                return entry.tag;
        }
    }
    return name.contains(u'.') ? name : ExampleTagPrefix + name;
}

ConsoleResult apply(const QStringList &arguments, const ConsoleContext &context)
{
    bool isNumber = true;
    const double seconds = arguments.value(1, u"0"_s).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(seconds) || std::abs(seconds) > 1e9)
        return failure(u"seconds: expected a number, got \"%1\""_s.arg(arguments.at(1)));
    const int stacks = arguments.value(2, u"1"_s).toInt(&isNumber);
    if (!isNumber || stacks < 1)
        return failure(
            u"stacks: expected a whole number from 1, got \"%1\""_s.arg(arguments.at(2)));

    const QList<EffectUiTable> tables = tablesFor(context);
    const LocalEffect effect{context.target(),
                             resolveTag(arguments.first(), tables),
                             {},
                             seconds == 0 ? DefaultEffectSeconds : seconds,
                             stacks};
    QString output = u"Applied %1 x%2 %3."_s.arg(
        effect.tag, QString::number(stacks),
        seconds < 0 ? u"until cleared"_s : u"for %1 s"_s.arg(numberText(effect.duration)));
    if (!matchEffectUi({effect.tag}, tables).ui)
        output += " It has no UI entry, so the HUD hides it."_L1;
    return {output, false, effect};
}

ConsoleResult clear(const QStringList &, const ConsoleContext &context)
{
    const qsizetype count =
        context.state.local.effectsOf(context.target(), context.view.at, 0).size();
    return {u"Cleared the console's effects: %1."_s.arg(count), false,
            ClearEffects{context.target()}};
}

ConsoleResult addBar(const QStringList &arguments, const ConsoleContext &context)
{
    BarSpec spec;
    spec.attribute = arguments.first();
    spec.id = lastPart(spec.attribute);
    spec.name = arguments.size() > 2 ? arguments.sliced(2).join(u' ') : spec.id;
    spec.hideWithoutAttribute = false;
    spec.looseNames = true;
    const QString max = arguments.value(1);
    bool isNumber = false;
    if (const double number = max.toDouble(&isNumber); isNumber && std::isfinite(number))
        spec.maxValue = number;
    else if (!sameName(max, u"none"))
        spec.maxAttribute = max;

    QString output = u"Added the bar %1."_s.arg(spec.id);
    const ActorView *actor = context.view.actor(context.target());
    if (!actor || !actor->attributes.findLoosely(spec.attribute))
        output += " There is no such attribute yet, so it has no value."_L1;
    return {output, false, LocalBar{context.target(), spec}};
}

ConsoleResult removeBar(const QStringList &arguments, const ConsoleContext &context)
{
    const QString &id = arguments.first();
    if (context.state.local.indexOfBar(context.target(), id) < 0)
        return failure(u"No bar \"%1\" was added from the console."_s.arg(id));
    return {u"Removed the bar %1."_s.arg(id), false, RemoveBar{context.target(), id}};
}

ConsoleResult info(const QStringList &, const ConsoleContext &context)
{
    const ActorView *actor = context.view.actor(context.target());
    if (!actor)
        return {u"No character, so no effects and no bars."_s, false, {}};
    QStringList lines{u"%1: %2 effects, %3 bars"_s.arg(
        actor->name, QString::number(actor->effects.entries.size()),
        QString::number(actor->bars.bars.size()))};
    for (const EffectEntry &entry : actor->effects.entries) {
        lines << u"  effect %1 x%2, %3"_s.arg(entry.ui.name, QString::number(entry.stacks),
                                              entry.remaining ? formatRemaining(*entry.remaining)
                                                              : u"no known end"_s);
    }
    for (const Bar &bar : actor->bars.bars) {
        lines << u"  bar %1: %2%3"_s.arg(
            bar.spec.id, bar.value ? numberText(*bar.value) : u"no value"_s,
            bar.max ? QString(" / "_L1 + numberText(*bar.max)) : QString());
    }
    return {lines.join(u'\n'), false, {}};
}

ConsoleResult mark(const QStringList &arguments, const ConsoleContext &)
{
    return {u"Marked."_s, false, Mark{arguments.join(u' ')}};
}

/// The line is not split into words for this command.
ConsoleResult evaluate(const QStringList &arguments, const ConsoleContext &)
{
    return {{}, false, {}, arguments.first()};
}

ConsoleResult help(const QStringList &arguments, const ConsoleContext &context);

struct Command
{
    QLatin1StringView name;
    QLatin1StringView longName;
    QLatin1StringView parameters;
    QLatin1StringView summary;
    qsizetype fewestArguments;
    qsizetype mostArguments;
    ConsoleResult (*run)(const QStringList &, const ConsoleContext &);

    QString usage() const { return QString(name + u' ' + parameters).trimmed(); }
};

constexpr qsizetype Many = 100;
// clang-format off
constexpr std::array Commands{
    Command{"apply"_L1, "PulseStatusHUDApply"_L1, "TAG [SECONDS] [STACKS]"_L1, "adds an effect; 0 s is 10 s, a negative time lasts until cleared"_L1, 1, 3, apply},
    Command{"clear"_L1, "PulseStatusHUDClear"_L1, ""_L1, "removes the effects applied here"_L1, 0, 0, clear},
    Command{"bar"_L1, "PulseStatusHUDBar"_L1, "ATTRIBUTE [MAXIMUM|none] [NAME]"_L1, "adds an attribute bar"_L1, 1, Many, addBar},
    Command{"bar-remove"_L1, "PulseStatusHUDBarRemove"_L1, "ID"_L1, "removes a bar added here"_L1, 1, 1, removeBar},
    Command{"info"_L1, "PulseStatusHUDInfo"_L1, ""_L1, "lists the effects and bars on show"_L1, 0, 0, info},
    Command{"mark"_L1, "mark"_L1, "[TEXT]"_L1, "puts a mark on the timeline"_L1, 0, Many, mark},
    Command{"lua"_L1, "lua"_L1, "CODE"_L1, "evaluates Lua at the cursor's moment; = is short for it"_L1, 1, 1, evaluate},
    Command{"help"_L1, "help"_L1, ""_L1, "lists these commands"_L1, 0, Many, help},
};
// clang-format on

ConsoleResult help(const QStringList &, const ConsoleContext &)
{
    QStringList lines;
    for (const Command &command : Commands)
        lines << command.usage() + ": "_L1 + command.summary;
    return {lines.join(u'\n'), false, {}};
}

const Command *findCommand(const QString &word)
{
    const auto *found = std::find_if(Commands.begin(), Commands.end(), [&](const Command &command) {
        return sameName(word, QString(command.name)) || sameName(word, QString(command.longName));
    });
    return found == Commands.end() ? nullptr : found;
}

QStringList candidatesFor(const QStringList &before, const QString &word,
                          const ConsoleContext &context)
{
    QStringList names;
    const Command *command = findCommand(before.value(0));
    const ActorView *actor = context.view.actor(context.target());
    if (before.isEmpty()) {
        for (const Command &known : Commands)
            names << (word.startsWith(u'p', Qt::CaseInsensitive) ? known.longName : known.name);
    } else if (command && command->run == apply && before.size() == 1) {
        for (const EffectUiTable &table : tablesFor(context)) {
            for (const EffectUi &entry : table.entries())
                names << (entry.tag.startsWith(ExampleTagPrefix) ? lastPart(entry.tag) : entry.tag);
        }
    } else if (command && command->run == addBar && before.size() <= 2 && actor) {
        for (const Attribute &attribute : actor->attributes.list())
            names << attribute.name;
    } else if (command && command->run == removeBar && before.size() == 1) {
        for (const BarSpec &bar : context.state.local.barsOf(context.target()))
            names << bar.id;
    }
    return names;
}

} // namespace

ConsoleResult runCommand(const QString &line, const ConsoleContext &context)
{
    if (line.size() > limits::StringCharacters / 2)
        return failure(u"That line is too long."_s);
    static const QRegularExpression luaLine(u"^\\s*(?:=|lua\\s)\\s*(\\S.*)$"_s,
                                            QRegularExpression::CaseInsensitiveOption
                                                | QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch lua = luaLine.match(line);
    QStringList arguments =
        lua.hasMatch() ? QStringList{u"lua"_s, lua.captured(1)} : QProcess::splitCommand(line);
    if (arguments.isEmpty())
        return {};
    const QString word = arguments.takeFirst();
    const Command *command = findCommand(word);
    if (!command)
        return failure(u"Unknown command \"%1\". Type help for the list."_s.arg(word));
    if (arguments.size() < command->fewestArguments || arguments.size() > command->mostArguments)
        return failure(u"Usage: %1"_s.arg(command->usage()));
    return command->run(arguments, context);
}

QStringList completeCommand(const QString &line, const ConsoleContext &context)
{
    const QString head = line.left(line.lastIndexOf(u' ') + 1);
    const QString word = line.sliced(head.size());
    QStringList lines;
    for (const QString &name : candidatesFor(QProcess::splitCommand(head), word, context)) {
        if (name.startsWith(word, Qt::CaseInsensitive))
            lines << head + (name.contains(u' ') ? QString(u'"' + name + u'"') : name);
    }
    return lines;
}

} // namespace hud

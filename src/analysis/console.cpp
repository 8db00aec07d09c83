#include "console.h"

#include "protocol/contract.h"
#include "protocol/field.h"

#include <QCoreApplication>
#include <QProcess>
#include <QRegularExpression>

#include <array>

namespace hud {
namespace {

struct ConsoleWords
{
    Q_DECLARE_TR_FUNCTIONS(Console)
};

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

/// A whole tag as it is; a bare name as the entry that ends with it, or else as an example.
QString resolveTag(const QString &name, const QList<EffectUiTable> &tables)
{
    QStringList tags;
    for (const EffectUiTable &table : tables) {
        for (const EffectUi &entry : table.entries())
            tags.append(entry.tag);
    }
    std::stable_partition(tags.begin(), tags.end(),
                          [](const QString &tag) { return !tag.startsWith(ExampleTagPrefix); });
    const auto known = [&](const auto &fits) {
        return tags.value(std::find_if(tags.cbegin(), tags.cend(), fits) - tags.cbegin());
    };
    const bool isExample = name.startsWith("Pulse.StatusHUD.Example."_L1, Qt::CaseInsensitive);
    const QString example = ExampleTagPrefix + lastPart(name);
    for (const QString &tag : {known([&](const QString &it) { return sameName(it, name); }),
                               known([&](const QString &it) {
                                   return isExample ? sameName(it, example)
                                                    : sameName(lastPart(it), name);
                               })}) {
        if (!tag.isEmpty())
            return tag;
    }
    return isExample || !name.contains(u'.') ? example : name;
}

ConsoleResult apply(const QStringList &arguments, const ConsoleContext &context)
{
    bool isNumber = true;
    const double seconds = arguments.value(1, u"0"_s).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(seconds) || std::abs(seconds) > 1e9)
        return failure(
            ConsoleWords::tr("seconds: expected a number, got \"%1\"").arg(arguments.at(1)));
    const int stacks = arguments.value(2, u"1"_s).toInt(&isNumber);
    if (!isNumber || stacks < 1)
        return failure(ConsoleWords::tr("stacks: expected a whole number from 1, got \"%1\"")
                           .arg(arguments.at(2)));

    const QList<EffectUiTable> tables = tablesFor(context);
    const LocalEffect effect{context.target(),
                             resolveTag(arguments.first(), tables),
                             {},
                             seconds == 0 ? DefaultEffectSeconds : seconds,
                             stacks};
    const QString count = QString::number(stacks);
    QString output = seconds < 0
                         ? ConsoleWords::tr("Applied %1 x%2 until cleared.").arg(effect.tag, count)
                         : ConsoleWords::tr("Applied %1 x%2 for %3 s.")
                               .arg(effect.tag, count, numberText(effect.duration));
    if (!matchEffectUi({effect.tag}, tables).ui)
        output += u' ' + ConsoleWords::tr("It has no UI entry, so the HUD hides it.");
    return {output, false, effect};
}

ConsoleResult clear(const QStringList &, const ConsoleContext &context)
{
    const qsizetype count =
        context.state.local.effectsOf(context.target(), context.view.at, 0).size();
    return {ConsoleWords::tr("Cleared the console's effects: %1.").arg(count), false,
            ClearEffects{context.target()}};
}

ConsoleResult addBar(const QStringList &arguments, const ConsoleContext &context)
{
    BarSpec spec;
    spec.attribute = arguments.first();
    spec.id = lastPart(spec.attribute);
    spec.name = arguments.size() > 2 ? arguments.sliced(2).join(u' ') : spec.id;

    spec.looseNames = true;
    const QString max = arguments.value(1);
    // Read as a recording of it will be.
    if (const Field sent{QJsonValue(max)}; sent.isNumeric())
        spec.maxValue = sent.number();
    else if (!sameName(max, u"none"))
        spec.maxAttribute = max;

    QString output = ConsoleWords::tr("Added the bar %1.").arg(spec.id);
    const ActorView *actor = context.view.actor(context.target());
    if (!actor || !actor->attributes.findLoosely(spec.attribute)) {
        const bool isText =
            actor
            && (actor->attributes.findText(spec.attribute) || actor->attributes.findText(spec.id));
        output +=
            u' '
            + (isText ? ConsoleWords::tr("It stays hidden while that attribute is a text.")
                      : ConsoleWords::tr("It stays hidden until there is such an attribute."));
    }
    return {output, false, LocalBar{context.target(), spec}};
}

ConsoleResult removeBar(const QStringList &arguments, const ConsoleContext &context)
{
    const QString &id = arguments.first();
    if (context.state.local.indexOfBar(context.target(), id) < 0)
        return failure(ConsoleWords::tr("No bar \"%1\" was added from the console.").arg(id));
    return {ConsoleWords::tr("Removed the bar %1.").arg(id), false,
            RemoveBar{context.target(), id}};
}

QString infoLine(const EffectEntry &entry)
{
    const QString stacks = QString::number(entry.stacks);
    if (!entry.remaining)
        return ConsoleWords::tr("effect %1 x%2, no known end").arg(entry.ui.name, stacks);
    return ConsoleWords::tr("effect %1 x%2, %3")
        .arg(entry.ui.name, stacks, formatRemaining(*entry.remaining));
}

QString infoLine(const Bar &bar)
{
    const QString line =
        bar.value ? ConsoleWords::tr("bar %1: %2").arg(bar.spec.id, numberText(*bar.value))
                  : ConsoleWords::tr("bar %1: no value").arg(bar.spec.id);
    return bar.max ? QString(line + " / "_L1 + numberText(*bar.max)) : line;
}

ConsoleResult info(const QStringList &, const ConsoleContext &context)
{
    const ActorView *actor = context.view.actor(context.target());
    if (!actor)
        return {ConsoleWords::tr("No character, so no effects and no bars."), false, {}};
    QStringList lines{ConsoleWords::tr("%1: %2 effects, %3 bars")
                          .arg(actor->name, QString::number(actor->effects.entries.size()),
                               QString::number(actor->bars.bars.size()))};
    for (const EffectEntry &entry : actor->effects.entries)
        lines << "  "_L1 + infoLine(entry);
    for (const Bar &bar : actor->bars.bars)
        lines << "  "_L1 + infoLine(bar);
    return {lines.join(u'\n'), false, {}};
}

ConsoleResult mark(const QStringList &arguments, const ConsoleContext &)
{
    return {ConsoleWords::tr("Marked."), false, Mark{arguments.join(u' ')}};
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
    const char *parameters;
    const char *summary;
    qsizetype fewestArguments;
    qsizetype mostArguments;
    ConsoleResult (*run)(const QStringList &, const ConsoleContext &);

    QString usage() const { return QString(name + u' ' + ConsoleWords::tr(parameters)).trimmed(); }
};

constexpr qsizetype Many = 100;
// clang-format off
constexpr std::array Commands{
    Command{"apply"_L1, "PulseStatusHUDApply"_L1, QT_TRANSLATE_NOOP("Console", "TAG [SECONDS] [STACKS]"), QT_TRANSLATE_NOOP("Console", "adds an effect; 0 s is 10 s, a negative time lasts until cleared"), 1, 3, apply},
    Command{"clear"_L1, "PulseStatusHUDClear"_L1, "", QT_TRANSLATE_NOOP("Console", "removes the effects applied here"), 0, 0, clear},
    Command{"bar"_L1, "PulseStatusHUDBar"_L1, QT_TRANSLATE_NOOP("Console", "ATTRIBUTE [MAXIMUM|none] [NAME]"), QT_TRANSLATE_NOOP("Console", "adds an attribute bar"), 1, Many, addBar},
    Command{"bar-remove"_L1, "PulseStatusHUDBarRemove"_L1, QT_TRANSLATE_NOOP("Console", "ID"), QT_TRANSLATE_NOOP("Console", "removes a bar added here"), 1, 1, removeBar},
    Command{"info"_L1, "PulseStatusHUDInfo"_L1, "", QT_TRANSLATE_NOOP("Console", "lists the effects and bars on show"), 0, 0, info},
    Command{"mark"_L1, "mark"_L1, QT_TRANSLATE_NOOP("Console", "[TEXT]"), QT_TRANSLATE_NOOP("Console", "puts a mark on the timeline"), 0, Many, mark},
    Command{"lua"_L1, "lua"_L1, QT_TRANSLATE_NOOP("Console", "CODE"), QT_TRANSLATE_NOOP("Console", "evaluates Lua at the cursor's moment; = is short for it"), 1, 1, evaluate},
    Command{"help"_L1, "help"_L1, "", QT_TRANSLATE_NOOP("Console", "lists these commands"), 0, Many, help},
};
// clang-format on

ConsoleResult help(const QStringList &, const ConsoleContext &)
{
    QStringList lines;
    for (const Command &command : Commands)
        lines << command.usage() + ": "_L1 + ConsoleWords::tr(command.summary);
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
        return failure(ConsoleWords::tr("That line is too long."));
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
        return failure(
            ConsoleWords::tr("Unknown command \"%1\". Type help for the list.").arg(word));
    if (arguments.size() < command->fewestArguments || arguments.size() > command->mostArguments)
        return failure(ConsoleWords::tr("Usage: %1").arg(command->usage()));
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

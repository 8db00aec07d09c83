#include "commands.h"

#include "desktop/desktop.h"
#include "desktop/terminal.h"
#include "games/catalog.h"

#include <QApplication>
#include <QFileInfo>
#include <QQuickWindow>

using namespace Qt::StringLiterals;

namespace {

enum class Needs { NoGraphics, Offscreen, Display };

struct Command
{
    QString name;
    QString argument;
    QString summary;
    Needs needs;
    int (*run)(const Invocation &);
    QList<QCommandLineOption> options;
};

QList<Command> commands()
{
    const QCommandLineOption profile(u"profile"_s, u"Use this profile, whatever the game."_s,
                                     u"NAME"_s);
    const QCommandLineOption port(u"port"_s, u"Hudscope's port, if it is not 7483."_s, u"N"_s);
    const QCommandLineOption script(u"script"_s, u"Run this Lua script. Repeatable."_s, u"FILE"_s);
    const QCommandLineOption feed(u"feed"_s, u"Read a game's captured data through this feed."_s,
                                  u"FEED"_s);
    QList<QCommandLineOption> linkOptions{
        {u"demo"_s, u"Play a scripted party fight."_s},
        {u"port"_s, u"Listen on this port rather than 7483; 0 picks a free one."_s, u"N"_s},
        {u"listen"_s, u"Listen on this address too; 0.0.0.0 is all of them."_s, u"ADDRESS"_s},
        {u"require-token"_s, u"Ask programs on this machine for a token too."_s},
        {u"connect"_s, u"Dial a game or relay, and redial for ever. Repeatable."_s, u"URL"_s},
        {u"feed"_s, u"Follow a feed, by id or path; FEED=ADDRESS moves its inputs. Repeatable."_s,
         u"FEED"_s},
        {u"record"_s, u"Record to a new file."_s, u"FILE"_s},
        {u"history-minutes"_s, u"Keep this much history; 0 keeps none."_s, u"N"_s},
        {u"history-megabytes"_s, u"Keep the history within this size."_s, u"N"_s},
        {u"no-animations"_s, u"Draw every change at once."_s},
        profile,
        script,
        {u"on-air"_s, u"Pin this source to the overlay."_s, u"SOURCE"_s},
        {u"phone"_s, u"Listen on the network, and print a QR code for a phone."_s},
    };
    for (const hud::Game &game : hud::Catalog::all()) {
        if (!game.inputOption.isEmpty())
            linkOptions.append({game.inputOption, game.inputOptionHelp, u"FILE"_s});
    }
    const QCommandLineOption demo(u"demo"_s, u"Use one round of the demo instead of a FILE."_s);
    const QCommandLineOption at(u"at"_s, u"The moment; by default the last line's."_s, u"TIME"_s);
    const QCommandLineOption textOrJson(u"format"_s, u"text (the default) or json."_s, u"FORMAT"_s);
    const QList<QCommandLineOption> rangeOptions{
        demo,
        feed,
        {u"from"_s, u"Where to begin."_s, u"TIME"_s},
        {u"to"_s, u"Where to end."_s, u"TIME"_s},
        {u"anonymize"_s, u"Replace names, ids and free text, and drop unknown fields."_s},
        {u"keep-text"_s, u"Keep free text, but for the names that the file knows."_s}};
    const auto output = [](const QString &text) {
        return QCommandLineOption({u"o"_s, u"output"_s}, text, u"OUT"_s);
    };

    return {
        {{},
         u"[FILE]"_s,
         u"Show a game's HUD outside the game."_s,
         Needs::Display,
         runWindow,
         linkOptions
             + QList<
                 QCommandLineOption>{{u"overlay"_s, u"Open the overlay: capture, game or hide."_s,
                                      u"MODE"_s},
                                     {u"minimized"_s, u"Start with the window minimised."_s},
                                     {u"tray"_s,
                                      u"Start in the tray, and stay there when the window is closed."_s}}},
        {u"serve"_s, u"[FILE]"_s, u"Take in games and serve the pages, with no window."_s,
         Needs::NoGraphics, runServe, linkOptions},
        {u"dump"_s,
         u"FILE"_s,
         u"Print a file's view as JSON."_s,
         Needs::NoGraphics,
         runDump,
         {demo, feed, at, profile}},
        {u"render"_s,
         u"FILE"_s,
         u"Draw a file's view as an image, or its overlay as a clip."_s,
         Needs::Offscreen,
         runRender,
         {demo,
          feed,
          at,
          {u"size"_s, u"The image's size; by default 1280x720."_s, u"WxH"_s},
          {u"view"_s, u"monitor (the default), overlay or inspector."_s, u"VIEW"_s},
          profile,
          {u"actor"_s, u"The character to show, by id or name."_s, u"ACTOR"_s},
          {u"source"_s, u"The source that the overlay shows."_s, u"SOURCE"_s},
          {u"widgets"_s, u"Only these of the overlay's, by id or kind."_s, u"A,B"_s},
          {u"preset"_s, u"Draw the overlay in this built-in layout."_s, u"NAME"_s},
          {u"theme"_s, u"Draw the overlay in this theme."_s, u"NAME"_s},
          {u"from"_s, u"Where a clip begins."_s, u"TIME"_s},
          {u"to"_s, u"Where a clip ends."_s, u"TIME"_s},
          {u"fps"_s, u"A clip's frames a second; by default 30."_s, u"N"_s},
          output(u"A PNG file; for a clip a folder, or a .webm or .mov file."_s)}},
        {u"replay"_s,
         u"FILE"_s,
         u"Push a recording over a WebSocket."_s,
         Needs::NoGraphics,
         runReplay,
         {demo,
          feed,
          {u"to"_s, u"Where to push it, such as ws://127.0.0.1:7483/push."_s, u"URL"_s},
          {u"speed"_s, u"How many times faster than it was recorded."_s, u"X"_s}}},
        {u"check"_s,
         u"FILE..."_s,
         u"List what is wrong in recordings, or in folders of them."_s,
         Needs::NoGraphics,
         runCheck,
         {demo,
          feed,
          script,
          {u"format"_s, u"text (the default), json or junit."_s, u"FORMAT"_s},
          {u"fail-on"_s, u"Exit with 1 on an error (the default) or on a warning."_s,
           u"SEVERITY"_s},
          {u"disable"_s, u"Turn a check off. Repeatable, or separated by commas."_s, u"ID"_s},
          {u"list"_s, u"List the checks instead."_s}}},
        {u"export"_s, u"FILE"_s, u"Write values as CSV, or cut a recording."_s, Needs::NoGraphics,
         runExport,
         rangeOptions
             + QList<
                 QCommandLineOption>{output(
                                         u"OUT.csv, or OUT.hud.jsonl for a cut; - is standard output."_s),
                                     {u"format"_s,
                                      u"csv or recording, where the name of OUT does not tell."_s,
                                      u"FORMAT"_s},
                                     {u"excel"_s,
                                      u"Start CSV with the mark by which Excel knows UTF-8."_s},
                                     {u"wide"_s, u"Give CSV a column for each value."_s},
                                     {u"at"_s, u"The moment of FILE at which a cut opens."_s,
                                      u"TIME"_s},
                                     {u"actor"_s,
                                      u"The character on which a cut opens, by id or name."_s,
                                      u"ACTOR"_s}}},
        {u"find"_s,
         u"FILE EXPRESSION"_s,
         u"List when something holds of a character, such as 'Health < 20'."_s,
         Needs::NoGraphics,
         runFind,
         {demo,
          feed,
          textOrJson,
          {u"actor"_s, u"Only this character, by id or name."_s, u"ACTOR"_s}}},
        {u"diff"_s,
         u"FILE FILE"_s,
         u"List the values that differ between two runs."_s,
         Needs::NoGraphics,
         runDiff,
         {feed,
          textOrJson,
          {u"tolerance"_s, u"Let numbers differ by so much, such as 0.5 or 2%."_s, u"AMOUNT"_s},
          {u"slack"_s, u"Let values differ for this long on the game's clock."_s, u"SECONDS"_s},
          {u"ignore"_s, u"Leave out values; * stands for any text. Repeatable."_s, u"VALUE"_s},
          {u"mark"_s, u"Line the runs up at the first mark with this text."_s, u"TEXT"_s}}},
        {u"report"_s, u"FILE"_s, u"Write a page about a recording that any browser opens."_s,
         Needs::NoGraphics, runReport,
         rangeOptions
             + QList<QCommandLineOption>{output(u"The file to write; - is standard output."_s),
                                         script,
                                         {u"format"_s, u"html (the default) or json."_s,
                                          u"FORMAT"_s}}},
        {u"overlay"_s,
         u"ACTION"_s,
         u"Tell a running Hudscope: toggle-lock, lock, unlock, toggle, capture, game or hide."_s,
         Needs::NoGraphics,
         runOverlay,
         {port}},
        {u"widget"_s,
         u"ACTION ID"_s,
         u"Tell a running Hudscope to show, hide or toggle a widget on air."_s,
         Needs::NoGraphics,
         runWidget,
         {port}},
        {u"timer"_s,
         u"NAME"_s,
         u"Tell a running Hudscope to start one of your timers, or to stop it."_s,
         Needs::NoGraphics,
         runTimer,
         {port}},
        {u"quit"_s,
         {},
         u"Tell a running Hudscope to quit, and wait until it has."_s,
         Needs::NoGraphics,
         runQuit,
         {port}},
        {u"page"_s,
         {},
         u"Write a local file for OBS that waits for the overlay."_s,
         Needs::NoGraphics,
         runPage,
         {port,
          profile,
          {u"theme"_s, u"Use this theme."_s, u"NAME"_s},
          {u"source"_s, u"Show this source, whatever is on air."_s, u"SOURCE"_s},
          {u"actor"_s, u"Show this character, by id or name."_s, u"ACTOR"_s},
          {u"widgets"_s, u"Show only these, by id or kind."_s, u"A,B"_s},
          output(u"The HTML file to write."_s)}},
        {u"profile"_s,
         u"ACTION"_s,
         u"list, import FILE or export NAME."_s,
         Needs::NoGraphics,
         runProfile,
         {output(u"The file to export to; NAME.hudlook takes the overlay's look."_s)}},
        {u"setup"_s,
         u"[GAME]"_s,
         u"Connect a game, or list those that can be."_s,
         Needs::NoGraphics,
         runSetup,
         {{u"dir"_s, u"The game's folder, or the Steam library that holds it."_s, u"DIR"_s},
          port,
          {u"require-token"_s, u"Give the game the push token."_s},
          {u"address"_s, u"Another host and port, or folder, for a feed's inputs."_s, u"ADDRESS"_s},
          {u"dry-run"_s, u"Show what would be done, and change nothing."_s},
          {u"remove"_s, u"Remove what was installed, or turn a feed off."_s},
          {u"wait"_s, u"Wait this long for the game; exit with 1 if it is silent."_s, u"SECONDS"_s},
          {u"no-wait"_s, u"Do not wait for the game, even on a terminal."_s}}},
        {u"token"_s,
         u"push|watch|overlay"_s,
         u"Print a token."_s,
         Needs::NoGraphics,
         runToken,
         {{u"renew"_s, u"Replace it first, so that the old one stops working."_s}}},
    };
}

QString helpText(const Command &command, const QCommandLineParser &parser)
{
    const QString options = parser.helpText().section(u'\n', 1).trimmed();
    QString text = u"Usage: %1 %2 [options]\n%3\n\n%4\n"_s.arg(
        QString("hudscope "_L1 + command.name).trimmed(), command.argument, command.summary,
        options);
    if (!command.name.isEmpty())
        return text;
    text += "\nCommands, each with its own --help:\n"_L1;
    for (const Command &other : commands().sliced(1))
        text += u"  %1%2\n"_s.arg(QString(other.name + u' ' + other.argument).leftJustified(26),
                                  other.summary);
    return text;
}

/// The window's FILE is where a misspelt or misplaced command ends up.
void rejectStrayCommand(const QString &word)
{
    if (word.isEmpty() || QFileInfo::exists(word)
        || !std::all_of(word.begin(), word.end(), [](QChar c) { return c.isLetter(); }))
        return;
    const QList<Command> all = commands();
    if (std::any_of(all.begin(), all.end(), [&](const Command &it) { return it.name == word; }))
        throw CommandError(u"the command \"%1\" must come first, before any option"_s.arg(word));
    throw CommandError(u"there is no command or file \"%1\""_s.arg(word));
}

int run(const Command &command, int argc, char **argv)
{
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOptions(
        {{{u"h"_s, u"help"_s}, u"Show this help."_s}, {u"version"_s, u"Show the version."_s}});

    // The arguments are read before any window system is touched, which aborts where there is none.
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    if (!command.name.isEmpty())
        arguments.removeAt(1);
    const bool isParsed = parser.parse(arguments);
    if (command.name.isEmpty() && !parser.isSet(u"help"_s))
        rejectStrayCommand(isParsed ? parser.positionalArguments().value(0) : arguments.value(1));
    if (!isParsed)
        throw CommandError(parser.errorText());
    if (parser.isSet(u"help"_s) || parser.isSet(u"version"_s)) {
        printOut(parser.isSet(u"help"_s) ? helpText(command, parser).toUtf8()
                                         : "hudscope " HUDSCOPE_VERSION "\n");
        return Success;
    }

    if (command.needs == Needs::Display && !desktop::hasDisplay())
        throw CommandError(
            u"there is no display to open the window on; `hudscope serve` runs without one"_s);
    // Emulated OpenGL draws the same picture with several times the memory and processor time.
    if (command.needs == Needs::Display && !desktop::mayHaveGraphicsHardware()
        && !qEnvironmentVariableIsSet("QT_QUICK_BACKEND")
        && !qEnvironmentVariableIsSet("QSG_RHI_BACKEND"))
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0) && defined(Q_OS_LINUX)
    // The default of later versions. GStreamer plays nothing without plugins that few have.
    if (!qEnvironmentVariableIsSet("QT_MEDIA_BACKEND"))
        qputenv("QT_MEDIA_BACKEND", "ffmpeg");
#endif
    if (command.needs == Needs::Offscreen) {
        desktop::drawOffscreen();
        // An image has the size that was asked for, however the desktop is scaled.
        for (const char *name : {"QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI"})
            qunsetenv(name);
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    }
    if (command.needs != Needs::NoGraphics) {
        application.reset();
        // Widgets are for the tray's menu alone.
        application = command.needs == Needs::Display
                          ? std::make_unique<QApplication>(argc, argv)
                          : std::make_unique<QGuiApplication>(argc, argv);
    }
    return command.run(Invocation(parser));
}

} // namespace

int main(int argc, char **argv)
{
    QCoreApplication::setApplicationName(u"hudscope"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(HUDSCOPE_VERSION));
    desktop::prepareStreams();

    const QList<Command> all = commands();
    const QString first = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    const auto named = std::find_if(all.begin() + 1, all.end(),
                                    [&](const Command &it) { return it.name == first; });
    const Command &command = named == all.end() ? all.first() : *named;
    QString failure;
    try {
        return run(command, argc, argv);
    } catch (const CommandError &error) {
        const QString program = QString("hudscope "_L1 + command.name).trimmed();
        printWarning(program + ": "_L1 + error.message());
        printWarning(u"See `%1 --help`."_s.arg(program));
        failure = error.message();
    } catch (const hud::FileError &error) {
        printWarning(failure = error.message());
    }
    if (command.needs == Needs::Display)
        desktop::showIfUnheard(failure);
    return WrongCall;
}

#include "commands.h"

#include "app/air/loaderfile.h"
#include "app/mainwindow.h"
#include "app/presence.h"
#include "app/session.h"
#include "desktop/desktop.h"
#include "desktop/resident.h"
#include "desktop/terminal.h"
#include "games/catalog.h"
#include "models/hud/animationclock.h"
#include "net/addresses.h"
#include "scriptoptions.h"

#include <QCoreApplication>
#include <QDir>
#include <QQuickWindow>

using namespace Qt::StringLiterals;

namespace {

RunOptions runOptions(const Invocation &call)
{
    RunOptions options;
    options.file = call.argument();
    options.playsDemo = call.has(u"demo"_s);
    options.requiresToken = call.has(u"require-token"_s);
    for (const hud::Game &game : hud::Catalog::all()) {
        if (!game.inputOption.isEmpty() && call.has(game.inputOption))
            options.inputPlaces.insert(game.id, call.required(game.inputOption));
    }
    if (call.has(u"record"_s))
        options.record = call.required(u"record"_s);
    if (!scriptFiles(call).isEmpty())
        options.scripts = call.texts(u"script"_s);
    options.port = call.port();
    if (call.has(u"phone"_s))
        options.address = QHostAddress::AnyIPv4;
    if (const QString address = call.text(u"listen"_s);
        call.has(u"listen"_s) && address != "localhost"_L1 && !options.address.setAddress(address))
        Invocation::reject(u"listen"_s, u"an IP address such as 0.0.0.0"_s, address);
    for (const QString &url : call.texts(u"connect"_s))
        options.connect.append(call.webSocketUrl(u"connect"_s, url));
    // With a file, the first feed is what that is read through.
    options.feeds = call.feeds().mid(options.file.isEmpty() ? 0 : 1);

    options.history = Preferences().historyLimits();
    if (const std::optional<double> minutes = call.number(u"history-minutes"_s, 0, 10080))
        options.history.length = hud::toMoment(*minutes * 60);
    if (const std::optional<double> megabytes = call.number(u"history-megabytes"_s, 1, 1000000))
        options.history.bytes = qint64(*megabytes * (1 << 20));
    return options;
}

void printProblems(const IntakeThread &live, const Profiles &profiles)
{
    QObject::connect(&live, &IntakeThread::recordingFailed, &live, printWarning);
    QObject::connect(&live, &IntakeThread::problem, &live, printProblem);
    QObject::connect(&live, &IntakeThread::refused, &live, printProblem);
    QObject::connect(&live, &IntakeThread::warned, &live, printProblem);
    QObject::connect(&profiles, &Profiles::problem, &profiles, printProblem);
}

void printProblems(const Scripts &scripts)
{
    QObject::connect(&scripts, &Scripts::problem, &scripts, printProblem);
    QObject::connect(&scripts, &Scripts::failed, &scripts,
                     [](const hud::ScriptAction &it) { printWarning(it.failureText()); });
}

/// A reader that has gone away is no reason to stop serving.
void printLogIfRead(const QStringList &lines)
{
    try {
        printLog(lines);
    } catch (const hud::FileError &) {
    }
}

void printPhoneLink(const LinkStart &link, const QHostAddress &address)
{
    const QList<QHostAddress> hosts = hud::reachableAddresses(address);
    if (hosts.isEmpty()) {
        printWarning(u"--phone: this machine has no address that a phone could reach"_s);
        return;
    }
    const QString text = hud::addressOf(hosts.first(), link.port, "/monitor"_L1,
                                        storedTokens().required(hud::Access::Watch));
    printEscapes(QString(hud::qrText(text) + text + u'\n').toUtf8());
}

void judge(const LinkStart &link, bool needsPort)
{
    if (!link.portProblem.isEmpty() && needsPort)
        throw hud::FileError(link.portProblem);
    if (!link.recordingProblem.isEmpty())
        throw hud::FileError(link.recordingProblem);
    for (const QString &problem : {link.portProblem, link.historyProblem}) {
        if (!problem.isEmpty())
            printWarning(problem);
    }
}

void announce(const Invocation &call, const LinkStart &link, const QHostAddress &address)
{
    if (link.port == 0)
        return;
    QString text = u"listening on 127.0.0.1:%1\n"_s.arg(link.port);
    if (address != QHostAddress::LocalHost) {
        const bool isVersion6 = address.protocol() == QAbstractSocket::IPv6Protocol;
        text += (isVersion6 ? u"also on [%1]:%2\n"_s : u"also on %1:%2\n"_s)
                    .arg(address.toString())
                    .arg(link.port);
    }
    printOut(text.toUtf8());
    if (call.has(u"phone"_s))
        printPhoneLink(link, address);
}

/// Runs until it is told to quit, and then takes in what games have sent by then.
int runToEnd(IntakeThread &live, Scripts &scripts)
{
    const int status = QCoreApplication::exec();
    const QString unread = live.call([](Intake &intake) { intake.catchUp(); });
    scripts.finish();
    const QString unwritten = live.call([](Intake &intake) { intake.stopRecording(); });
    QCoreApplication::sendPostedEvents(&live, QEvent::MetaCall); // The last refusals and warnings.
    if (!unread.isEmpty() || !unwritten.isEmpty())
        throw hud::FileError(unwritten.isEmpty() ? unread : unwritten);
    return status;
}

void printLeftHistories()
{
    for (const hud::LeftHistory &history : hud::leftHistories()) {
        printWarning(
            u"Hudscope did not quit properly at %1. Its last minutes are kept in %2, which opens "
            u"and exports like a recording. "
            "Delete that folder to end this message."_s.arg(
                history.endedAt.toString(Qt::ISODate), QDir::toNativeSeparators(history.folder)));
    }
}

std::optional<hud::InputFile> usableInput(const Invocation &call)
{
    if (call.argument().isEmpty())
        return {};
    hud::InputFile input = call.input();
    RowWarnings(input).requireUsableLine();
    return input;
}

} // namespace

int runWindow(const Invocation &call)
{
    RunOptions options = runOptions(call);
    const std::optional<hud::InputFile> input = usableInput(call);
    desktop::quitOnSignals();
    Session session(options.requiresToken);
    Preferences &preferences = *session.preferences();
    if (call.has(u"profile"_s))
        session.profiles()->force(call.required(u"profile"_s));
    if (call.has(u"on-air"_s))
        session.overlayOutput()->pin(call.required(u"on-air"_s));
    if (preferences.isOpenToNetwork() && !call.has(u"listen"_s))
        options.address = QHostAddress::AnyIPv4;
    printProblems(session.live(), *session.profiles());
    printProblems(*session.scripts());
    QObject::connect(&preferences, &Preferences::problem, &session, printProblem);
    QObject::connect(&session.alertRunner(), &AlertRunner::problem, &session, printProblem);
    QObject::connect(session.alertNotifier(), &AlertNotifier::problem, &session, printProblem);
    QObject::connect(&session.feeds(), &Feeds::problem, &session, printProblem);
    QObject::connect(session.voice(), &Voice::problem, &session, printProblem);
    QObject::connect(session.summaries(), &Summaries::problem, &session, printProblem);
    QObject::connect(session.overlay(), &OverlayControl::problem, &session, printProblem);
    QObject::connect(session.recordings(), &Recordings::lineSkipped, &session, printWarning);
    if (call.has(u"no-animations"_s))
        preferences.suspendAnimations();
    desktop::whenMotionIsReduced(&preferences, [&] { preferences.preferStillness(); });
    const LinkStart link = session.start(options);
    // Started with nothing of its own to do, as from the Start menu.
    if (link.port == 0 && desktop::canBeResident() && !call.hasAnythingBut(u"tray"_s)) {
        desktop::yieldForeground();
        if (call.has(u"tray"_s) || asksToShow(hud::DefaultPort))
            return Success;
    }
    // A second window is still good for opening files, unless it was told to listen or record.
    judge(link, options.port || call.has(u"listen"_s) || !options.record.isEmpty());

    const MainWindow main(session, {{u"visible"_s, false}});
    std::optional<AnimationClock> animationClock;
    if (main.window()->rendererInterface()->graphicsApi() == QSGRendererInterface::Software)
        animationClock.emplace();
    Presence presence(session, *main.window(),
                      call.has(u"tray"_s)        ? Presence::InTray
                      : call.has(u"minimized"_s) ? Presence::Minimized
                                                 : Presence::Shown);
    if (link.port != 0)
        session.residence()->grabKeys();
    if (call.has(u"overlay"_s))
        session.overlay()->perform(call.choice(u"overlay"_s, {u"capture"_s, u"game"_s, u"hide"_s}));
    else if (link.port != 0) // A second Hudscope leaves the overlay to the first.
        session.overlay()->restore();
    if (input) {
        if (!call.has(u"feed"_s))
            preferences.addRecentFile(options.file);
        session.recordings()->present(*input);
    }
    announce(call, link, options.address);
    return runToEnd(session.live(), *session.scripts());
}

int runServe(const Invocation &call)
{
    const RunOptions options = runOptions(call);
    const std::optional<hud::InputFile> input = usableInput(call);
    desktop::quitOnSignals();
    Preferences preferences;
    if (call.has(u"no-animations"_s))
        preferences.suspendAnimations();
    Language language;
    Profiles profiles(preferences);
    profiles.setLanguage(language.use(preferences.language()));
    if (call.has(u"profile"_s))
        profiles.force(call.required(u"profile"_s));

    IntakeThread live(hud::Gate(storedTokens(), options.requiresToken), profiles.library());
    printProblems(live, profiles);
    QObject::connect(&profiles, &Profiles::changed, &live, [&] {
        live.post([library = profiles.library()](Intake &it) { it.outputs().setLibrary(library); });
    });
    AlertRunner alerts(live, profiles);
    QObject::connect(&alerts, &AlertRunner::problem, &alerts, printProblem);
    Summaries summaries(live, profiles, preferences);
    QObject::connect(&summaries, &Summaries::problem, &summaries, printProblem);
    profiles.watch();
    live.call([&](Intake &intake) {
        intake.outputs().setChoice({.source = call.text(u"on-air"_s), .isDemoAStandIn = true});
    });
    Scripts scripts(live, profiles, Scripts::WithoutWindow);
    printProblems(scripts);
    QObject::connect(&scripts, &Scripts::logged, &scripts, printLogIfRead);
    const LinkStart link = startLink(live, options, scripts.prepare(options.scripts));
    judge(link, true);
    Feeds feeds(live);
    QObject::connect(&feeds, &Feeds::problem, &feeds, printProblem);
    feeds.start(options.feeds);
    if (input)
        live.call([&](Intake &intake) { intake.play(*input); });
    printLeftHistories();
    announce(call, link, options.address);
    return runToEnd(live, scripts);
}

int runToken(const Invocation &call)
{
    for (const hud::Access access : hud::TokenKinds) {
        if (call.argument() == hud::tokenName(access)) {
            printOut((call.has(u"renew"_s) ? renewToken(access) : storedTokens().required(access))
                     + '\n');
            return Success;
        }
    }
    throw CommandError(u"say which token: push, watch or overlay"_s);
}

#include "commands.h"

#include "app/mainwindow.h"
#include "app/session.h"
#include "quitsignals.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace {

RunOptions runOptions(const Invocation &call)
{
    RunOptions options;
    options.file = call.argument();
    options.playsDemo = call.has(u"demo"_s);
    options.requiresToken = call.has(u"require-token"_s);
    if (call.has(u"record"_s))
        options.record = call.required(u"record"_s);
    if (const std::optional<double> port = call.number(u"port"_s, 0, 65535)) {
        options.port = quint16(*port);
        if (*options.port != *port)
            Invocation::reject(u"port"_s, u"a whole number"_s, call.text(u"port"_s));
    }
    if (const QString address = call.text(u"listen"_s);
        call.has(u"listen"_s) && address != "localhost"_L1 && !options.address.setAddress(address))
        Invocation::reject(u"listen"_s, u"an IP address such as 0.0.0.0"_s, address);
    for (const QString &url : call.texts(u"connect"_s))
        options.connect.append(call.webSocketUrl(u"connect"_s, url));

    options.history = Preferences().historyLimits();
    if (const std::optional<double> minutes = call.number(u"history-minutes"_s, 0, 10080))
        options.history.length = hud::toMoment(*minutes * 60);
    if (const std::optional<double> megabytes = call.number(u"history-megabytes"_s, 1, 1000000))
        options.history.bytes = qint64(*megabytes * (1 << 20));
    return options;
}

void printProblems(const LiveFeed &live)
{
    QObject::connect(&live, &LiveFeed::recordingFailed, &live, printWarning);
    QObject::connect(&live, &LiveFeed::problem, &live, [](const QString &, const QString &text) {
        if (!text.isEmpty())
            printWarning(text);
    });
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

void announce(const LinkStart &link, const QHostAddress &address)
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

int runDashboard(const Invocation &call)
{
    const RunOptions options = runOptions(call);
    const std::optional<hud::InputFile> input = usableInput(call);
    quitOnSignals();
    Session session(options.requiresToken);
    printProblems(session.live());
    QObject::connect(session.recordings(), &Recordings::lineSkipped, &session, printWarning);
    if (call.has(u"no-animations"_s))
        session.preferences()->suspendAnimations();
    const LinkStart link = session.start(options);
    // A second window is still good for opening files, unless it was told to listen or record.
    judge(link, options.port || call.has(u"listen"_s) || !options.record.isEmpty());

    const MainWindow window(session);
    if (!window.window())
        throw hud::FileError(
            u"the interface could not be loaded; `./run build` installs what it needs"_s);
    if (input) {
        session.preferences()->addRecentFile(options.file);
        session.recordings()->show(*input);
        session.transport()->playback().play();
    }
    announce(link, options.address);
    return QCoreApplication::exec();
}

int runServe(const Invocation &call)
{
    const RunOptions options = runOptions(call);
    const std::optional<hud::InputFile> input = usableInput(call);
    quitOnSignals();
    LiveFeed live(hud::Gate(storedTokens(), options.requiresToken), defaultProfile());
    printProblems(live);
    const LinkStart link = startLink(live, options);
    judge(link, true);
    if (input)
        live.call([&](Intake &intake) { intake.play(*input); });
    announce(link, options.address);
    return QCoreApplication::exec();
}

int runToken(const Invocation &call)
{
    if (call.argument() != "push"_L1 && call.argument() != "watch"_L1)
        throw CommandError(u"say which token: push or watch"_s);
    const hud::Access access =
        call.argument() == "push"_L1 ? hud::Access::Push : hud::Access::Watch;
    const hud::Tokens tokens = storedTokens();
    const QByteArray token = call.has(u"renew"_s) ? tokens.renew(access) : tokens.token(access);
    if (token.isEmpty())
        throw hud::FileError(u"cannot write %1"_s.arg(tokens.path(access)));
    printOut(token + '\n');
    return Success;
}

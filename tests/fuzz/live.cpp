#include "checks.h"
#include "targets.h"

#include "analysis/console.h"
#include "net/livestatestream.h"
#include "net/routes.h"

namespace fuzz {
namespace {

/// Longer than jitter, so that the clock's rules all come into play.
constexpr Moment BetweenFrames = 1500ms;

/// No line of a reply's head may come from the request.
void checkReply(const HttpResponse &reply)
{
    for (const auto &[name, value] : reply.headers)
        require(!value.contains('\r') && !value.contains('\n'), "a header is one line", value);
    require(reply.serialize(true).startsWith("HTTP/1.1 "), "a reply has a status line");
}

/// Reads as `HttpConnection` does. Returns whether another request could follow.
bool answerNext(QByteArrayView &bytes, Routes &routes, const Gate &gate)
{
    HttpParser parser;
    bytes = bytes.sliced(parser.put(bytes));
    if (!parser.failure() && !parser.hasHead())
        return false;
    HttpRequest request = parser.head();
    require(gate.accessOf(request) == Access::None, "a peer that is not local needs a token");
    request.peer = QHostAddress::LocalHost;

    std::optional<HttpResponse> reply = parser.failure() ? std::nullopt : routes.screen(request);
    while (!reply && !request.isUpgrade && !parser.failure() && !parser.isDone()) {
        const qsizetype used = bytes.isEmpty() ? 0 : parser.put(bytes);
        if (used == 0 && !parser.failure())
            return false;
        bytes = bytes.sliced(used);
    }
    if (parser.failure())
        reply = routes.turnDown(request, *parser.failure());
    if (reply)
        checkReply(*reply);
    if (reply || request.isUpgrade)
        return false;
    request.body = parser.body();
    checkReply(routes.respond(request));
    return request.keepsAlive;
}

} // namespace

void messages(const QByteArray &input)
{
    Session session;
    Sender sender = session.liveState().openConnection();
    for (qsizetype from = 0, to = 0; to >= 0; from = to + 2) {
        to = input.indexOf("\n\n", from);
        session.liveState().push(sender, input.mid(from, to < 0 ? -1 : to - from));
        session.wait(BetweenFrames);
    }
    if (input.endsWith('\n'))
        session.liveState().closeConnection(sender);
    session.finish();
}

void console(const QByteArray &input)
{
    Session session;
    LiveState &liveState = session.liveState();
    // The console also works before any game has spoken.
    if (Sender game; !input.startsWith('\n'))
        liveState.push(game, fullGame());
    for (const QString &line : QString::fromUtf8(input).split(u'\n', Qt::SkipEmptyParts)) {
        const View view = buildView(liveState.state(), fullProfile(), liveState.now());
        const ConsoleContext context{liveState.state(), view, fullProfile()};
        completeCommand(line, context);
        const ConsoleResult result = runCommand(line, context);
        require(!result.isError || (!result.action && !result.output.isEmpty()),
                "a command that fails does nothing, and says why", line.toUtf8());
        if (result.action)
            liveState.act(*result.action);
        session.wait(BetweenFrames);
    }
    session.finish();
}

void http(const QByteArray &input)
{
    // No tokens can be saved below a file, so none that the fuzzer makes up is right.
    static const Gate gate(Tokens(writeScratchFile(u"file"_s, {}) + "/tokens"_L1), false);
    Session session;
    LiveStateStream stream(session.liveState());
    Outputs outputs(stream, {});
    Inputs inputs(session.liveState());
    Routes routes(inputs, outputs, gate);
    for (QByteArrayView rest = input; !rest.isEmpty() && answerNext(rest, routes, gate);)
        session.wait(BetweenFrames);
    session.finish();
}

} // namespace fuzz

#include "routes.h"

#include "hud/text.h"
#include "keepalive.h"
#include "output/wholeview.h"
#include "pages.h"
#include "protocol/json.h"
#include "protocol/sections.h"
#include "protocol/viewjson.h"
#include "pushqueue.h"
#include "watch.h"
#include "websockets.h"

#include <QFileInfo>
#include <QUuid>

#include <array>

namespace hud {
namespace {

struct Route
{
    QLatin1StringView path;
    QByteArrayView method;
    Access needs;
};

constexpr QByteArrayView WebSocketMethod("WebSocket");
constexpr QLatin1StringView PicturePath("/picture/NAME");
constexpr QLatin1StringView FontPath("/font/NAME");

constexpr std::array RouteTable{
    Route{"/"_L1, WebSocketMethod, Access::Push},
    Route{"/push"_L1, WebSocketMethod, Access::Push},
    Route{"/push"_L1, "POST", Access::Push},
    Route{"/gsi"_L1, "POST", Access::Push},
    Route{"/json"_L1, WebSocketMethod, Access::Push},
    Route{"/json"_L1, "POST", Access::Push},
    Route{"/state"_L1, "GET", Access::Watch},
    Route{"/relay"_L1, WebSocketMethod, Access::Watch},
    Route{"/watch"_L1, WebSocketMethod, Access::Watch},
    Route{"/overlay"_L1, "GET", Access::Overlay},
    Route{"/monitor"_L1, "GET", Access::Watch},
    Route{PicturePath, "GET", Access::Overlay},
    Route{FontPath, "GET", Access::Overlay},
    Route{"/control"_L1, "POST", Access::Push},
};

QString routePath(const HttpRequest &request)
{
    if (request.path.isEmpty())
        return u"/"_s;
    if (request.path.startsWith(AssetRoute::PicturePrefix))
        return PicturePath;
    if (request.path.startsWith(AssetRoute::FontPrefix))
        return FontPath;
    return request.path.size() > 1 && request.path.endsWith(u'/') ? request.path.chopped(1)
                                                                  : request.path;
}

const Route *findRoute(const HttpRequest &request)
{
    const QByteArray httpMethod = request.method == "HEAD" ? "GET" : request.method;
    const QByteArrayView method = request.isUpgrade ? WebSocketMethod : QByteArrayView(httpMethod);
    const QString path = routePath(request);
    const auto *found = std::find_if(RouteTable.begin(), RouteTable.end(), [&](const Route &route) {
        return route.path == path && route.method == method;
    });
    return found == RouteTable.end() ? nullptr : found;
}

std::optional<Screen> pageAt(const QString &path)
{
    if (path == "/overlay"_L1)
        return Screen::Overlay;
    return path == "/monitor"_L1 ? std::optional(Screen::Phone) : std::nullopt;
}

Access accessNeededFor(const HttpRequest &request)
{
    const Route *route = findRoute(request);
    if (route && route->path == "/watch"_L1 && pageAskedBy(request.query) == Screen::Overlay)
        return Access::Overlay;
    return route ? route->needs : Access::Watch;
}

HttpResponse noSuchRoute(const HttpRequest &request)
{
    QStringList all;
    bool isKnownPath = false;
    for (const Route &route : RouteTable) {
        all.append(QString::fromLatin1(route.method) + u' ' + route.path);
        isKnownPath = isKnownPath || (route.path == routePath(request) && route.path != "/"_L1);
    }
    return HttpResponse::error(isKnownPath ? 405 : 404,
                               u"Hudscope answers %1"_s.arg(all.join(", "_L1)));
}

HttpResponse forbidden(Access needed)
{
    return HttpResponse::error(403,
                               u"this needs the %1 token, as ?token= or Authorization: Bearer; "
                               "`hudscope token %1` prints it"_s.arg(tokenName(needed)));
}

HttpResponse withCors(HttpResponse response, const HttpRequest &request)
{
    if (const QByteArray origin = request.headers.value("origin"); !origin.isEmpty())
        response.headers << std::pair("Access-Control-Allow-Origin", origin)
                         << std::pair("Vary", "Origin");
    return response;
}

HttpResponse replyTo(const Receipt &receipt)
{
    const auto list = [](const QList<Receipt::Remark> &remarks, QLatin1StringView type) {
        return writeList(remarks,
                         [type](const Receipt::Remark &it) { return remarkToJson(it, type); });
    };
    return HttpResponse::json(receipt.errors.isEmpty() ? 200 : 400,
                              {{u"accepted"_s, receipt.accepted},
                               {u"errors"_s, list(receipt.errors, "error"_L1)},
                               {u"warnings"_s, list(receipt.warnings, "warning"_L1)}});
}

} // namespace

QByteArray instanceId()
{
    static const QByteArray id = QUuid::createUuid().toByteArray(QUuid::Id128);
    return id;
}

Routes::Routes(Inputs &inputs, Outputs &outputs, Gate gate, QObject *parent)
    : QObject(parent)
    , m_inputs(inputs)
    , m_liveState(inputs.liveState())
    , m_outputs(outputs)
    , m_control(m_liveState, outputs, this)
    , m_gate(std::move(gate))
{
    for (const Access access : TokenKinds)
        m_liveState.keepSecret(m_gate.tokens().token(access));
    if (QFileInfo::exists(m_gate.tokens().folder()))
        m_tokenWatcher.addPath(m_gate.tokens().folder());
    connect(&m_tokenWatcher, &QFileSystemWatcher::directoryChanged, this, &Routes::learnTokens);
}

Access Routes::accessOf(const HttpRequest &request) const
{
    const Access access = m_gate.accessOf(request);
    // An overlay's address must keep its promises in OBS on this machine too, also once its token
    // has been revoked or mistyped.
    return accessNeededFor(request) == Access::Overlay && m_gate.hasWrongToken(request)
               ? std::min(access, Access::Overlay)
               : access;
}

std::optional<HttpResponse> Routes::screen(const HttpRequest &head)
{
    if (head.method == "OPTIONS" && !head.isUpgrade)
        return {};
    const Route *route = findRoute(head);
    if (route && route->path == "/gsi"_L1)
        return {}; // Its token may be in the body.

    const Access needed = accessNeededFor(head);
    if (accessOf(head) < needed) {
        const std::optional<Screen> page = pageAt(routePath(head));
        return page && head.headers.value("accept").contains("text/html") ? refusalPage(*page)
                                                                          : forbidden(needed);
    }
    if (!route)
        return withCors(noSuchRoute(head), head);
    if (head.headers.value(InstanceHeader.toByteArray()) == instanceId())
        return HttpResponse::error(508, u"Hudscope cannot connect to itself"_s);
    return {};
}

bool Routes::takesMessages(const HttpRequest &head) const
{
    const Route *route = findRoute(head);
    return route && route->needs == Access::Push && route->path != "/control"_L1;
}

bool Routes::holdsBack(const HttpRequest &head, const QObject *asker,
                       const std::function<void()> &resume)
{
    if (!m_liveState.areSendersHeld() || !takesMessages(head))
        return false;
    // Queued, since one that resumes may fill the disk's queue again.
    connect(&m_liveState, &LiveState::sendersHeldChanged, asker, resume,
            Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
    return true;
}

bool Routes::respondsLater(const HttpRequest &request, const QObject *asker,
                           const std::function<void(const HttpResponse &)> &reply)
{
    const Route *route = findRoute(request);
    const bool isLongPush = route && route->path == "/push"_L1 && PushQueue::isLong(request.body)
                            && !request.body.trimmed().isEmpty();
    const bool isAsset = route && (route->path == PicturePath || route->path == FontPath);
    if (!(isLongPush || isAsset) || screen(request))
        return false;
    const auto answer = [reply, head = HttpRequest{.headers = request.headers}](
                            const HttpResponse &response) { reply(withCors(response, head)); };
    if (isAsset) {
        m_assets.answer(request, m_outputs.library().pictureStore, asker, answer);
        return true;
    }
    auto *queue = new PushQueue(m_liveState, {});
    connect(
        queue, &PushQueue::taken, asker,
        [answer](const Receipt &receipt) { answer(replyTo(receipt)); }, Qt::QueuedConnection);
    queue->add(request.body);
    queue->finish();
    return true;
}

HttpResponse Routes::respond(const HttpRequest &request)
{
    if (request.method == "OPTIONS")
        return answerPreflight(request);
    const QString path = routePath(request);
    if (path == "/gsi"_L1)
        return receiveGsi(request);
    // Its token may have been revoked while the body was on its way.
    if (const std::optional<HttpResponse> refusal = screen(request))
        return *refusal;
    if (path == "/state"_L1)
        return withCors(HttpResponse::json(200, viewToJson(wholeView(m_outputs))), request);
    if (path == PicturePath || path == FontPath) // These are answered later.
        return withCors(noSuchRoute(request), request);
    if (path == "/control"_L1)
        return withCors(m_control.respond(request), request);
    if (const std::optional<Screen> page = pageAt(path)) {
        return withCors(
            pageResponse(m_outputs, outputOptions(*page, request.query, accessOf(request))),
            request);
    }

    if (request.body.trimmed().isEmpty()) {
        const Complaint empty{{}, u"the body is empty; expected a message"_s};
        return withCors(replyTo({0, 0, {{0, empty}}}), request);
    }
    Sender sender;
    if (path == "/json"_L1)
        return withCors(replyTo(m_inputs.receiveJson(sender, request.body)), request);
    return withCors(replyTo(m_liveState.push(sender, request.body)), request);
}

HttpResponse Routes::turnDown(const HttpRequest &head, const HttpResponse &reply)
{
    return accessOf(head) == Access::None ? reply : withCors(reply, head);
}

void Routes::adopt(const HttpRequest &request, QWebSocket *socket)
{
    socket->setParent(this);
    limitIncoming(*socket);
    m_admitted.insert(socket, {request, new KeepAlive(socket)});
    if (routePath(request) == "/relay"_L1)
        relayTo(socket, m_liveState);
    else if (routePath(request) == "/watch"_L1)
        serveWatch(socket, m_liveState, m_outputs, request.query, accessOf(request));
    else if (routePath(request) == "/json"_L1)
        receivePushes(socket, m_liveState, false, std::bind_front(&Inputs::receiveJson, &m_inputs));
    else
        receivePushes(socket, m_liveState, request.headers.contains(ReplayHeader.toByteArray()));

    connect(
        socket, &QWebSocket::disconnected, this,
        [this, socket] {
            m_admitted.remove(socket);
            socket->deleteLater();
        },
        Qt::SingleShotConnection);
}

void Routes::closeRemoteSockets()
{
    for (QWebSocket *socket : m_admitted.keys()) {
        if (!socket->peerAddress().isLoopback())
            socket->close(QWebSocketProtocol::CloseCodeGoingAway);
    }
}

void Routes::pingSockets()
{
    // A copy, since a socket that cannot be written to leaves at once.
    for (const Admission &admission : m_admitted.values())
        admission.keepAlive->ping();
}

bool Routes::dropSilentSocket(std::chrono::milliseconds patience)
{
    QWebSocket *chosen = nullptr;
    std::pair<bool, std::chrono::milliseconds> chosenRank;
    for (const auto &[socket, admission] : std::as_const(m_admitted).asKeyValueRange()) {
        if (m_liveState.areSendersHeld() && takesMessages(admission.request))
            continue; // Its answer is not being read.
        const std::pair rank(findRoute(admission.request)->needs == Access::Watch,
                             admission.keepAlive->silence());
        if (admission.keepAlive->hasIgnoredPingFor(patience) && rank >= chosenRank) {
            chosen = socket;
            chosenRank = rank;
        }
    }
    if (chosen)
        chosen->abort();
    return chosen != nullptr;
}

void Routes::learnTokens()
{
    for (const Access access : TokenKinds)
        m_liveState.keepSecret(m_gate.tokens().saved(access));
    const QHash<QWebSocket *, Admission> admitted = m_admitted;
    for (auto it = admitted.begin(); it != admitted.end(); ++it) {
        if (accessOf(it->request) < accessNeededFor(it->request))
            it.key()->close(QWebSocketProtocol::CloseCodePolicyViolated,
                            u"the token was revoked"_s);
    }
}

HttpResponse Routes::answerPreflight(const HttpRequest &request) const
{
    // A preflight never carries the Authorization header that it asks to send. The request that
    // follows does, and is checked like any other.
    const QByteArray headers = request.headers.value("access-control-request-headers");
    if (accessOf(request) == Access::None && !headers.toLower().contains("authorization"))
        return forbidden(Access::Watch);
    HttpResponse response{204, {}, {}, {}};
    response.headers = {{"Access-Control-Allow-Methods", "GET, POST, OPTIONS"},
                        {"Access-Control-Allow-Headers",
                         headers.isEmpty() ? "Authorization, Content-Type" : headers},
                        {"Access-Control-Allow-Private-Network", "true"},
                        {"Access-Control-Max-Age", "600"}};
    return withCors(response, request);
}

HttpResponse Routes::receiveGsi(const HttpRequest &request)
{
    const auto parsed = parsePost({asUtf8(request.body).trimmed()});
    const auto *post = std::get_if<QJsonObject>(&parsed);
    const QByteArray token =
        post ? (*post)["auth"_L1]["token"_L1].toString().toUtf8() : QByteArray();
    if (m_gate.accessOf(request, token) < Access::Push)
        return forbidden(Access::Push);
    return withCors(replyTo(m_inputs.receivePost(parsed)), request);
}

} // namespace hud

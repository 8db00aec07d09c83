#include "access.h"

#include <QRegularExpression>

namespace hud {
namespace {

/// A proxy on this machine makes every visitor's connection a local one.
bool isForwarded(const HttpRequest &request)
{
    return std::any_of(request.headers.keyBegin(), request.headers.keyEnd(),
                       [](const QByteArray &name) {
                           return name == "forwarded" || name == "via" || name == "x-real-ip"
                                  || name.startsWith("x-forwarded-");
                       });
}

/// A page that is served from elsewhere shows in `Origin`; one that has pointed its own name at
/// this machine shows in `Host`. Browsers always send that, so only a program leaves it out.
bool isTrustedLocal(const HttpRequest &request)
{
    return request.peer.isLoopback() && !isForwarded(request)
           && (!request.headers.contains("host") || namesLoopback(request.headers.value("host")))
           && (request.headers.value("origin").isEmpty()
               || namesLoopback(request.headers.value("origin")));
}

QByteArray bearerToken(const HttpRequest &request)
{
    const QByteArray scheme = "bearer ";
    const QByteArray header = request.headers.value("authorization");
    return header.toLower().startsWith(scheme) ? header.sliced(scheme.size()).trimmed()
                                               : QByteArray();
}

} // namespace

Gate::Gate(Tokens tokens, bool requiresToken)
    : m_tokens(std::move(tokens))
    , m_requiresToken(requiresToken)
{
}

Access Gate::accessOf(const HttpRequest &request, const QByteArray &bodyToken) const
{
    const Access byToken = std::max(accessByToken(request), m_tokens.accessFor(bodyToken));

    return byToken != Access::Overlay && !m_requiresToken && isTrustedLocal(request) ? Access::Push
                                                                                     : byToken;
}

bool Gate::hasWrongToken(const HttpRequest &request) const
{
    return request.query.hasQueryItem(u"token"_s) && accessByToken(request) == Access::None;
}

Access Gate::accessByToken(const HttpRequest &request) const
{
    return std::max(m_tokens.accessFor(request.query.queryItemValue(u"token"_s).toUtf8()),
                    m_tokens.accessFor(bearerToken(request)));
}

bool namesLoopback(const QByteArray &header)
{
    static const QRegularExpression form(QRegularExpression::anchoredPattern(
        uR"((?:[a-z][a-z0-9+.-]*://)?(?:\[([0-9a-f:.]+)\]|([a-z0-9.-]+))(?::\d+)?(?:/[^,]*)?)"_s));
    const QRegularExpressionMatch match = form.match(QString::fromLatin1(header).toLower());
    const QString host = match.captured(1) + match.captured(2);
    return host == "localhost"_L1 || host == "localhost."_L1 || host.endsWith(".localhost"_L1)
           || QHostAddress(host).isLoopback();
}

} // namespace hud

#pragma once

#include "hud/basics.h"

#include <QHash>
#include <QHostAddress>
#include <QJsonObject>
#include <QUrlQuery>

#include <memory>

namespace hud {

struct HttpRequest
{
    QHostAddress peer;
    QByteArray method;
    QString path;
    QUrlQuery query;
    QHash<QByteArray, QByteArray> headers; ///< By lower-case name; repeats are joined by commas.
    QByteArray body;
    bool isUpgrade = false;
    bool keepsAlive = false;
};

struct HttpResponse
{
    int status = 200;
    QByteArray contentType;
    QByteArray body;
    QList<std::pair<QByteArray, QByteArray>> headers;

    static HttpResponse json(int status, const QJsonObject &body);
    static HttpResponse error(int status, const QString &message);

    QByteArray serialize(bool keepAlive, bool withBody = true) const;
};

/// Reads one request, and keeps Boost.Beast out of every other file.
class HttpParser
{
public:
    HttpParser();
    ~HttpParser();
    Q_DISABLE_COPY_MOVE(HttpParser)

    /// Returns how many bytes it used. It stops after the head, so that an upgrade can be handed
    /// on.
    qsizetype put(QByteArrayView bytes);

    bool hasHead() const;
    bool isDone() const;
    /// The reply to a request that cannot be read.
    const std::optional<HttpResponse> &failure() const { return m_failure; }

    /// After a failure, as much of it as could be read.
    HttpRequest head() const;
    QByteArray body() const;

    static constexpr qsizetype MostHeadBytes = qsizetype(16) * 1024;

private:
    struct Beast;

    std::unique_ptr<Beast> m_beast;
    std::optional<HttpResponse> m_failure;
};

} // namespace hud

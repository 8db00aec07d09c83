#include "http.h"

#include "hud/text.h"
#include "protocol/lines.h"

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

namespace hud {
namespace {

namespace http = boost::beast::http;

QByteArray toBytes(boost::beast::string_view text)
{
    return {text.data(), qsizetype(text.size())};
}

} // namespace

HttpResponse HttpResponse::json(int status, const QJsonObject &body)
{
    return {status, "application/json", printableLines(compactJson(body)) + '\n', {}};
}

HttpResponse HttpResponse::error(int status, const QString &message)
{
    return json(status, {{u"type"_s, u"error"_s}, {u"message"_s, message}});
}

QByteArray HttpResponse::serialize(bool keepAlive, bool withBody) const
{
    QByteArray text = "HTTP/1.1 " + QByteArray::number(status) + ' '
                      + toBytes(http::obsolete_reason(http::status(status))) + "\r\n";
    const auto add = [&](const QByteArray &name, const QByteArray &value) {
        text += name + ": " + value + "\r\n";
    };
    if (!contentType.isEmpty())
        add("Content-Type", contentType);
    add("Content-Length", QByteArray::number(body.size()));
    add("Cache-Control", "no-store");
    add("X-Content-Type-Options", "nosniff");
    add("Connection", keepAlive ? "keep-alive" : "close");
    for (const auto &[name, value] : headers)
        add(name, value);
    return text + "\r\n" + (withBody ? body : QByteArray());
}

struct HttpParser::Beast
{
    http::request_parser<http::string_body> parser;
};

HttpParser::HttpParser()
    : m_beast(std::make_unique<Beast>())
{
    m_beast->parser.header_limit(MostHeadBytes);
    m_beast->parser.body_limit(limits::MessageBytes);
}

HttpParser::~HttpParser() = default;

qsizetype HttpParser::put(QByteArrayView bytes)
{
    boost::beast::error_code error;
    const bool isHead = !hasHead();
    const size_t used = m_beast->parser.put(boost::asio::buffer(bytes.data(), bytes.size()), error);
    // Beast gives the request line and the fields a limit each.
    if (isHead
        && (error == http::error::need_more ? bytes.size() : qsizetype(used)) > MostHeadBytes)
        error = http::error::header_limit;
    if (error == http::error::body_limit)
        m_failure = HttpResponse::error(413, u"the body is over the limit of 4 MiB"_s);
    else if (error == http::error::header_limit)
        m_failure = HttpResponse::error(431, u"the headers are over the limit of 16 KiB"_s);
    else if (error && error != http::error::need_more)
        m_failure = HttpResponse::error(
            400, u"not a valid HTTP request: %1"_s.arg(QString::fromStdString(error.message())));
    return qsizetype(used);
}

bool HttpParser::hasHead() const
{
    return m_beast->parser.is_header_done();
}

bool HttpParser::isDone() const
{
    return m_beast->parser.is_done();
}

HttpRequest HttpParser::head() const
{
    const auto &message = m_beast->parser.get();
    HttpRequest request;
    request.method = toBytes(message.method_string());
    const QUrl target = QUrl::fromEncoded(toBytes(message.target()));
    request.path = target.path();
    request.query = QUrlQuery(target);
    for (const auto &field : message) {
        const QByteArray name = toBytes(field.name_string()).toLower();
        const QByteArray value = toBytes(field.value());
        request.headers[name] = request.headers.contains(name)
                                    ? QByteArray(request.headers.value(name) + ',' + value)
                                    : value;
    }
    if (!hasHead())
        return request;
    request.isUpgrade = m_beast->parser.upgrade()
                        && request.headers.value("upgrade").toLower().contains("websocket");
    request.keepsAlive = m_beast->parser.keep_alive();
    return request;
}

QByteArray HttpParser::body() const
{
    return QByteArray::fromStdString(m_beast->parser.get().body());
}

} // namespace hud

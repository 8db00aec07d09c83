#pragma once

#include "access.h"
#include "httpconnection.h"
#include "hub.h"

#include <QFileSystemWatcher>

namespace hud {

/// The header by which a Hudscope knows that it has dialled itself.
inline constexpr QByteArrayView InstanceHeader("x-hudscope-instance");
QByteArray instanceId();

/// The endpoints of the public contract.
class Routes : public QObject, public HttpHandler
{
    Q_OBJECT

public:
    Routes(Hub &hub, Gate gate, std::function<QJsonObject()> view, QObject *parent = nullptr);

    std::optional<HttpResponse> screen(const HttpRequest &head) override;
    HttpResponse respond(const HttpRequest &request) override;
    HttpResponse turnDown(const HttpRequest &head, const HttpResponse &reply) override;
    void adopt(const HttpRequest &request, QWebSocket *socket) override;

    qsizetype webSocketCount() const { return m_webSocketCount; }

private:
    void learnTokens();
    HttpResponse answerPreflight(const HttpRequest &request) const;
    HttpResponse receiveGsi(const HttpRequest &request);

    Hub &m_hub;
    Gate m_gate;
    std::function<QJsonObject()> m_view;
    qsizetype m_webSocketCount = 0;
    QFileSystemWatcher m_tokenWatcher{this};
};

} // namespace hud

#pragma once

#include "access.h"
#include "assetroute.h"
#include "controlroute.h"
#include "httpconnection.h"
#include "inputs.h"
#include "output/outputs.h"

#include <QFileSystemWatcher>
#include <QPointer>

namespace hud {

class KeepAlive;

/// The header by which a Hudscope knows that it has dialled itself.
inline constexpr QByteArrayView InstanceHeader("x-hudscope-instance");
QByteArray instanceId();

/// The endpoints of the public contract.
class Routes : public QObject, public HttpHandler
{
    Q_OBJECT

public:
    Routes(Inputs &inputs, Outputs &outputs, Gate gate, QObject *parent = nullptr);

    std::optional<HttpResponse> screen(const HttpRequest &head) override;
    bool takesMessages(const HttpRequest &head) const override;
    bool holdsBack(const HttpRequest &head, const QObject *asker,
                   const std::function<void()> &resume) override;
    bool respondsLater(const HttpRequest &request, const QObject *asker,
                       const std::function<void(const HttpResponse &)> &reply) override;
    HttpResponse respond(const HttpRequest &request) override;
    HttpResponse turnDown(const HttpRequest &head, const HttpResponse &reply) override;
    void adopt(const HttpRequest &request, QWebSocket *socket) override;

    ControlRoute &control() { return m_control; }
    qsizetype webSocketCount() const { return m_admitted.size(); }
    void closeRemoteSockets();
    void pingSockets();
    /// Drops a socket that has ignored its ping for that long: a viewer if there is one, and the
    /// one silent longest. Returns whether there was any.
    bool dropSilentSocket(std::chrono::milliseconds patience);

private:
    struct Admission
    {
        HttpRequest request;
        KeepAlive *keepAlive = nullptr;
    };

    Access accessOf(const HttpRequest &request) const;
    void learnTokens();
    HttpResponse answerPreflight(const HttpRequest &request) const;
    HttpResponse receiveGsi(const HttpRequest &request);

    Inputs &m_inputs;
    LiveState &m_liveState;
    Outputs &m_outputs;
    ControlRoute m_control;
    Gate m_gate;
    QHash<QWebSocket *, Admission> m_admitted;
    QFileSystemWatcher m_tokenWatcher{this};
    AssetRoute m_assets{this};
};

} // namespace hud

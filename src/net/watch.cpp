#include "watch.h"

#include "backlog.h"
#include "output/wholeview.h"
#include "pages.h"
#include "protocol/json.h"
#include "protocol/lines.h"
#include "protocol/viewjson.h"

#include <QTcpSocket>

namespace hud {

void serveWatch(QWebSocket *socket, Outputs &outputs, const QUrlQuery &query, Access access)
{
    if (const std::optional<OutputOptions::Page> page = pageAskedBy(query))
        new PageWatcher(socket, outputs, outputOptions(*page, query, access));
    else
        new ViewWatcher(socket, outputs);
}

Watcher::Watcher(QWebSocket *socket)
    : QObject(socket)
    , m_socket(socket)
{
    // The system would otherwise queue megabytes of old states for a viewer that lags.
    constexpr int SendBufferBytes = 64 * 1024;
    if (auto *tcp = socket->findChild<QTcpSocket *>())
        tcp->setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, SendBufferBytes);
    connect(socket, &QWebSocket::bytesWritten, this, &Watcher::sendIfReady, Qt::QueuedConnection);
}

void Watcher::outdate()
{
    m_isOutdated = true;
    sendIfReady();
}

void Watcher::sendIfReady()
{
    if (m_isOutdated && m_socket->isValid() && m_socket->bytesToWrite() == 0 && isReady()) {
        m_isOutdated = false;
        sendLatest();
    }
}

void Watcher::send(const QJsonObject &message)
{
    m_socket->sendTextMessage(QString::fromUtf8(compactJson(message)));
    shareBacklog(*m_socket);
}

ViewWatcher::ViewWatcher(QWebSocket *socket, Outputs &outputs)
    : Watcher(socket)
    , m_outputs(outputs)
{
    connect(&outputs, &Outputs::reconfigured, this, &ViewWatcher::reconfigure);
    reconfigure();
    for (const ViewUpdater *viewer : {&m_live, &m_replay})
        connect(viewer, &ViewUpdater::refreshed, this, &ViewWatcher::outdate);
}

void ViewWatcher::reconfigure()
{
    // Each source may have another profile, and any of them may show a countdown.
    Profile everyEntry = m_outputs.library().profile(m_outputs.library().chosen);
    for (const Profile &profile : m_outputs.library().profiles)
        everyEntry.effectUi.add(profile.effectUi.entries());
    for (const auto &[viewer, stream] :
         {std::pair(&m_live, &m_outputs.live()), std::pair(&m_replay, m_outputs.replay())}) {
        const QSignalBlocker blocker(viewer);
        viewer->setPace(Moment(1s) / OverlayOptions().frameCap);
        viewer->setProfile(everyEntry);
        viewer->setStream(stream);
    }
    outdate();
}

void ViewWatcher::sendLatest()
{
    send(viewToJson(wholeView(m_outputs)));
}

PageWatcher::PageWatcher(QWebSocket *socket, Outputs &outputs, const OutputOptions &options)
    : Watcher(socket)
    , m_page(options.page)
    , m_output(outputs, options, this)
{
    connect(&m_output, &Output::changed, this, &PageWatcher::outdate);
    connect(socket, &QWebSocket::textMessageReceived, this, &PageWatcher::receive);
    // A page cannot see the protocol's own pings, and has to tell a still state from a dead link.
    m_ping.setInterval(10s);
    connect(&m_ping, &QTimer::timeout, this, [this, socket] {
        if (socket->bytesToWrite() == 0)
            send({{u"type"_s, u"ping"_s}});
    });
    outdate();
}

void PageWatcher::receive(const QString &text)
{
    if (text == "next"_L1) {
        m_undrawnScenes = std::max(0, m_undrawnScenes - 1);
        sendIfReady();
    } else if (m_page == OutputOptions::Monitor) {
        // Each costs a scene, so only the last of those that arrive together is heeded.
        const QString key = jsonObject(text.toUtf8()).value("follow"_L1).toString();
        if (!std::exchange(m_tapped, key)) {
            QMetaObject::invokeMethod(
                this, [this] { m_output.follow(std::exchange(m_tapped, {}).value_or(QString())); },
                Qt::QueuedConnection);
        }
    }
}

bool PageWatcher::isReady() const
{
    constexpr int MostUndrawnScenes = 2;
    return m_undrawnScenes < MostUndrawnScenes;
}

void PageWatcher::sendLatest()
{
    if (std::exchange(m_look, m_output.look()) != m_output.look())
        send(lookMessage(*m_look, pagesBuild()));
    Assets used{{u"ui/trend-up"_s, u"ui/trend-down"_s, u"ui/warning"_s}, {}};
    const QJsonObject scene = m_page == OutputOptions::Overlay
                                  ? sceneMessage(m_output.overlayScene(), used)
                                  : sceneMessage(m_output.monitorScene(), used);
    if (std::exchange(m_scene, scene) == scene)
        return;
    sendAssets(used);
    send(scene);
    ++m_undrawnScenes;
    m_ping.start();
}

void PageWatcher::sendAssets(Assets used)
{
    used.icons.subtract(m_sent.icons).remove({});
    used.sounds.subtract(m_sent.sounds).remove({});
    if (used.icons.isEmpty() && used.sounds.isEmpty())
        return;
    m_sent.icons.unite(used.icons);
    m_sent.sounds.unite(used.sounds);
    send(assetsMessage(used));
}

} // namespace hud

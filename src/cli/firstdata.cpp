#include "firstdata.h"

#include "app/feeds/feeds.h"
#include "app/startup.h"
#include "desktop/terminal.h"
#include "net/addresses.h"
#include "output.h"
#include "protocol/json.h"

#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

/// Asks for `/state` again and again, and ends the event loop when it knows enough.
class DataWatcher : public QObject
{
public:
    DataWatcher(hud::Game game, hud::Link link)
        : m_game(std::move(game))
        , m_link(std::move(link))
    {
        m_network.setProxy(QNetworkProxy::NoProxy);
        m_network.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
        m_network.setAutoDeleteReplies(true);
        connect(&m_network, &QNetworkAccessManager::finished, this, &DataWatcher::see);
        ask();
    }

    bool hasHeard() const { return m_hasHeard; }
    const QString &failure() const { return m_failure; }

private:
    void ask()
    {
        QNetworkRequest request(
            QUrl(hud::addressOf(QHostAddress::LocalHost, m_link.port, "/state"_L1)));
        request.setTransferTimeout(10'000);
        if (!m_link.token.isEmpty())
            request.setRawHeader("Authorization",
                                 "Bearer " + storedTokens().token(hud::Access::Watch));
        m_network.get(request);
    }

    void see(QNetworkReply *reply)
    {
        const QJsonValue sources = hud::jsonObject(reply->readAll()).value("sources"_L1);
        if (sources.isArray())
            m_hasHeard = hasGame(sources.toArray());
        else if (reply->error() == QNetworkReply::ConnectionRefusedError)
            listen();
        else if (reply->error() == QNetworkReply::ContentAccessDenied && m_link.token.isEmpty())
            m_failure = u"the Hudscope on port %1 asks for a token; run this again with "
                        "--require-token"_s.arg(m_link.port);
        else if (++m_oddAnswers > 2) // A Hudscope that quits may cut one short.
            m_failure = u"what listens on port %1 does not answer as your Hudscope; choose another "
                        "with --port"_s.arg(m_link.port);

        if (m_hasHeard || !m_failure.isEmpty())
            QCoreApplication::exit();
        else
            QTimer::singleShot(200ms, this, &DataWatcher::ask);
    }

    bool hasGame(const QJsonArray &sources) const
    {
        return std::any_of(sources.begin(), sources.end(), [this](const QJsonValue &source) {
            return m_game.feeds(source["id"_L1].toString()) && !source["stale"_L1].toBool()
                   && !source["replay"_L1].toBool();
        });
    }

    void listen()
    {
        RunOptions options;
        options.history.length = {};
        // A store or a feed needs no port, so the window may still be opened on this one.
        const bool isFed = m_game.kind == hud::Game::Feed && m_game.id != hud::JsonInput::Source;
        const bool needsPort = m_game.kind != hud::Game::Addon && !isFed;
        options.port = needsPort ? m_link.port : 0;
        m_live.emplace(hud::Gate(storedTokens(), !m_link.token.isEmpty()), hud::Library());
        connect(&*m_live, &IntakeThread::problem, this, printProblem);
        const LinkStart start = startLink(*m_live, options, [](Intake &) {});
        if (isFed)
            m_feeds.emplace(*m_live).start({});
        m_failure = start.portProblem;
        m_link.port = start.port;
        if (needsPort && m_failure.isEmpty())
            printWarning(
                u"Hudscope is not running, so this command holds port %1 until it ends."_s.arg(
                    start.port));
    }

    hud::Game m_game;
    hud::Link m_link;
    std::optional<IntakeThread> m_live;
    std::optional<Feeds> m_feeds;
    QNetworkAccessManager m_network;
    int m_oddAnswers = 0;
    bool m_hasHeard = false;
    QString m_failure;
};

} // namespace

bool awaitFirstData(const hud::Game &game, const hud::Link &link,
                    std::optional<std::chrono::milliseconds> patience)
{
    desktop::quitOnSignals();
    const DataWatcher watcher(game, link);
    printOut(u"\nWaiting for the game. Ctrl+C stops waiting, and leaves it set up.\n"_s.toUtf8());
    if (patience)
        QTimer::singleShot(*patience, &watcher, [] { QCoreApplication::exit(); });
    QCoreApplication::exec();
    if (!watcher.failure().isEmpty())
        throw hud::FileError(u"cannot wait for the game: %1"_s.arg(watcher.failure()));
    return watcher.hasHeard();
}

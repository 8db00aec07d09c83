#include "sharing.h"

#include "app/startup.h"
#include "loaderfile.h"
#include "net/addresses.h"
#include "net/pages.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace {

QUrlQuery queryOf(const QString &typed)
{
    return QUrlQuery(typed.section(u'?', -1).trimmed());
}

QByteArray watchToken()
{
    return storedTokens().token(hud::Access::Watch);
}

} // namespace

Sharing::Sharing(IntakeThread &live, Preferences &preferences, Notices &notices, QObject *parent)
    : QObject(parent)
    , m_live(live)
    , m_preferences(preferences)
    , m_notices(notices)

{
}

void Sharing::setListening(const QHostAddress &address, quint16 port)
{
    m_listened = address;
    m_port = port;
    Q_EMIT changed();
}

void Sharing::setOpen(bool open)
{
    const auto finish =
        m_live.replyTo(this, [this](const QHostAddress &address, const QString &problem) {
            if (std::exchange(m_listened, address) != address)
                m_preferences.setOpenToNetwork(isOpen());
            m_notices.showProblem(u"network"_s, problem);
            Q_EMIT changed(); // In any case, as the network or a token may be another by now.
        });
    m_live.post([open, finish](Intake &intake) {
        hud::Server &server = intake.server();
        const bool wasOpen = server.port() != 0 && !server.address().isLoopback();
        const QString problem =
            open == wasOpen ? QString()
                            : server.moveTo(open ? QHostAddress::AnyIPv4 : QHostAddress::LocalHost);
        finish(server.address(), problem);
    });
}

QStringList Sharing::hosts() const
{
    QStringList names;
    for (const QHostAddress &address : hud::reachableAddresses(m_listened))
        names.append(address.toString());
    return names;
}

QString Sharing::host() const
{
    const QStringList known = hosts();
    return known.contains(m_host) ? m_host : known.value(0);
}

void Sharing::setHost(const QString &host)
{
    m_host = host;
    Q_EMIT changed();
}

QString Sharing::phoneAddress() const
{
    return hud::addressOf(QHostAddress(host()), m_port, "/monitor"_L1);
}

QString Sharing::pushAddress() const
{
    return hud::addressOf(QHostAddress(host()), m_port, "/push"_L1);
}

QString Sharing::widgetParameters(const QString &id)
{
    return "widgets=id:"_L1 + QString::fromLatin1(QUrl::toPercentEncoding(id));
}

QString Sharing::parameterProblem(const QString &parameters)
{
    for (const auto &[name, value] : queryOf(parameters).queryItems()) {
        if (!hud::pageParameters().contains(name) || value.isEmpty())
            return tr("Write each as NAME=VALUE, with & between them. The names are: %1")
                .arg(hud::pageParameters().join(", "_L1));
    }
    return {};
}

QString Sharing::overlayAddress(const QString &parameters) const
{
    return ::overlayAddress(m_port, queryOf(parameters), {});
}

QString Sharing::overlayLink(const QString &parameters) const
{
    return ::overlayAddress(m_port, queryOf(parameters),
                            storedTokens().token(hud::Access::Overlay));
}

QString Sharing::phoneLink() const
{
    return hud::addressOf(QHostAddress(host()), m_port, "/monitor"_L1, watchToken());
}

QString Sharing::pushToken() const
{
    return QString::fromLatin1(storedTokens().token(hud::Access::Push));
}

void Sharing::revokeWatchToken()
{
    revoke(hud::Access::Watch);
}

void Sharing::revokePushToken()
{
    revoke(hud::Access::Push);
}

void Sharing::revokeOverlayToken()
{
    revoke(hud::Access::Overlay);
}

QString Sharing::saveLoader(const QString &parameters)
{
    QString path;
    m_notices.showProblem(u"loader"_s,
                          hud::failureOf([&] { path = keepLoader(m_port, queryOf(parameters)); }));
    return QDir::toNativeSeparators(path);
}

void Sharing::revoke(hud::Access access)
{
    try {
        renewToken(access);
        m_notices.showNews(u"token"_s, tr("The old token no longer works."));
    } catch (const hud::FileError &error) {
        m_notices.showProblem(u"token"_s, error.message());
    }
    Q_EMIT changed();
}

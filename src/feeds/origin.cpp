#include "origin.h"

#include "hud/userfiles.h"

#include <QDir>
#include <QHostAddress>
#include <QRegularExpression>

namespace hud {
namespace {

struct Scheme
{
    QLatin1StringView name;
    Origin::Kind kind;
};

constexpr std::array Schemes{
    Scheme{"http"_L1, Origin::Poll},    Scheme{"https"_L1, Origin::Poll},
    Scheme{"ws"_L1, Origin::WebSocket}, Scheme{"wss"_L1, Origin::WebSocket},
    Scheme{"tcp"_L1, Origin::Tcp},      Scheme{"udp"_L1, Origin::Udp}};

constexpr std::array Examples{"http://127.0.0.1:8111/state"_L1, "ws://127.0.0.1:9000"_L1,
                              "127.0.0.1:9000"_L1, "9000"_L1};

bool hasScheme(const QString &text)
{
    return text.contains("://"_L1);
}

std::optional<Origin::Kind> kindOfScheme(const QUrl &url)
{
    const auto *found = std::find_if(Schemes.begin(), Schemes.end(),
                                     [&](const Scheme &it) { return it.name == url.scheme(); });
    return found == Schemes.end() ? std::nullopt : std::optional(found->kind);
}

/// A bare port is one of this machine.
QUrl urlWithScheme(QString text, const QString &scheme)
{
    static const QRegularExpression barePort(u"^:?(\\d+)$"_s);
    text.replace(barePort, u"127.0.0.1:\\1"_s);
    return {hasScheme(text) ? text : QString(scheme + "://"_L1 + text), QUrl::TolerantMode};
}

Origin onNetwork(Origin origin, const QString &asGiven)
{
    const QUrl &url = origin.url;
    const bool needsPort = origin.kind == Origin::Tcp || origin.kind == Origin::Udp;
    if (!url.isValid() || url.host().isEmpty() || kindOfScheme(url) != origin.kind
        || url.port(needsPort ? 0 : 1) == 0)
        throw FileError(Origin::tr("expected an address such as %1, got \"%2\"")
                            .arg(Examples.at(origin.kind), asGiven.section(u'?', 0, 0)));
    return origin;
}

} // namespace

Origin Origin::declared(Kind kind, const QString &place)
{
    Origin origin{kind};
    if (origin.isOnDisk()) {
        origin.path = QString(place).replace(u'\\', u'/');
        if (QFileInfo(origin.path).fileName().isEmpty())
            throw FileError(tr("expected the path of a file, got \"%1\"").arg(place));
        return origin;
    }
    const auto *usual = std::find_if(Schemes.begin(), Schemes.end(),
                                     [&](const Scheme &it) { return it.kind == kind; });
    origin.url = urlWithScheme(place, usual->name);
    return onNetwork(origin, place);
}

Origin Origin::typed(const QString &address)
{
    static const QRegularExpression hostAndPort(uR"(^(([\w.-]{2,}|\[.*\]):\d+(/.*)?|:?\d+)$)"_s);
    static const QRegularExpression logName(uR"(\*|\.(log|jsonl|ndjson)$)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    const QUrl url(address);
    if (hasScheme(address) || hostAndPort.match(address).hasMatch())
        return declared(kindOfScheme(url).value_or(Poll), address);
    const QString path = typedPath(address);
    return declared(QFileInfo(path).fileName().contains(logName) ? Log : File, path);
}

Origin Origin::movedTo(const QString &address) const
{
    Origin moved = *this;
    if (isOnDisk()) {
        const QFileInfo given(typedPath(address));
        if (hasScheme(address))
            throw FileError(tr("expected a folder, got \"%1\"").arg(address.section(u'?', 0, 0)));
        const QDir folder = given.isFile() ? given.dir() : QDir(given.filePath());
        moved.path = folder.filePath(QFileInfo(path).fileName());
        return moved;
    }
    const QUrl given = urlWithScheme(address, url.scheme());
    if (!given.isValid())
        return onNetwork({.kind = kind}, address); // Which says what is expected.
    moved.kind = kindOfScheme(given).value_or(kind);
    moved.url.setScheme(given.scheme());
    moved.url.setAuthority(given.authority());
    moved.url.setPort(given.port(url.port()));
    if (given.path().size() > 1)
        moved.url.setPath(given.path());
    if (given.hasQuery())
        moved.url.setQuery(given.query());
    moved.checksCertificate = checksCertificate || !moved.isOnThisMachine();
    return onNetwork(moved, address);
}

bool Origin::isOnThisMachine() const
{
    if (isOnDisk())
        return !path.startsWith("//"_L1); // Windows would open another machine's share.
    return url.host() == "localhost"_L1 || QHostAddress(url.host()).isLoopback();
}

QString Origin::place() const
{
    if (isOnDisk())
        return QDir::toNativeSeparators(path);
    return publicText(url);
}

QString Origin::description() const
{
    switch (kind) {
    case Poll:
        return checksCertificate ? tr("Asks %1 every %2 s").arg(place(), numberText(every))
                                 : tr("Asks %1 every %2 s, and accepts any certificate there")
                                       .arg(place(), numberText(every));
    case WebSocket:
    case Tcp:
        return tr("Connects to %1, and sends nothing").arg(place());
    case Udp:
        return tr("Listens on %1").arg(place());
    case File:
        return tr("Reads the file %1").arg(place());
    case Log:
        return tr("Reads the newest file that fits %1").arg(place());
    }
    return {};
}

QString publicText(const QUrl &url)
{
    return url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

} // namespace hud

#include "gamefiles.h"

#include "games/havenstore.h"
#include "hud/basics.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTextStream>

namespace hud::setup {
namespace {

/// As it stands in the bridges, which also work when they are copied by hand.
constexpr QByteArrayView BridgeAddress("127.0.0.1:7483");

QString addressOf(const Link &link)
{
    return u"127.0.0.1:%1"_s.arg(link.port);
}

QList<GameFile> bridgeFiles(const Game &game, const QString &target, const Link &link)
{
    const QDir bridge(":/bridges/"_L1 + game.id);
    const QByteArray address = addressOf(link).toUtf8();
    const QByteArray token = link.token.toUtf8();
    QList<GameFile> files;
    for (QDirIterator each(bridge.path(), QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();) {
        QFile file(each.next());
        QByteArray content = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        content.replace(BridgeAddress, address);
        const QByteArray endpoint = address + "/push";
        const bool needsToken = !token.isEmpty() && content.contains(endpoint);
        if (needsToken)
            content.replace(endpoint, endpoint + "?token=" + token);
        files.append(
            {target + u'/' + bridge.relativeFilePath(file.fileName()), content, needsToken});
    }
    std::sort(files.begin(), files.end(),
              [](const GameFile &a, const GameFile &b) { return a.path < b.path; });
    return files;
}

/// Java's properties files write "C\:\\Games" and "\u00e4".
QString withoutJavaEscapes(QString text)
{
    for (qsizetype at = text.indexOf(u'\\'); at >= 0; at = text.indexOf(u'\\', at + 1)) {
        if (text.mid(at + 1, 1) == u'u')
            text.replace(at, 6, QChar(text.mid(at + 2, 4).toUShort(nullptr, 16)));
        else
            text.remove(at, 1);
    }
    return text;
}

/// One of the Brodgar client's folders, which a property may have moved.
QString brodgarFolder(const QString &client, const QString &property, const QString &usualName)
{
    const QRegularExpression line(
        uR"(^\h*%1\h*[=:]\h*(\S.*?)\s*$)"_s.arg(QRegularExpression::escape(property)),
        QRegularExpression::MultilineOption);
    QFile file(client + "/haven-config.properties"_L1);
    const QString text = file.open(QIODevice::ReadOnly) ? QTextStream(&file).readAll() : QString();
    QString name = usualName;
    for (const QRegularExpressionMatch &match : line.globalMatch(text))
        name = withoutJavaEscapes(match.captured(1));
    return QDir::cleanPath(QDir(client).absoluteFilePath(QDir::fromNativeSeparators(name)));
}

QList<GameFile> addonFiles(const Game &game, const QString &client, const Link &link)
{
    const QString addons = brodgarFolder(client, u"haven.addondir"_s, u"addons"_s);
    const QString store = brodgarFolder(client, u"haven.savedatadir"_s, u"savedata"_s)
                          + "/hudscope/hudscope.sqlite"_L1;
    return bridgeFiles(game, addons + "/hudscope"_L1, link)
           << GameFile{havenPointerPath(), store.toUtf8() + '\n'};
}

} // namespace

QList<GameFile> filesFor(const Game &game, const QString &folder, const Link &link)
{
    switch (game.kind) {
    case Game::GsiConfig:
        return {{QDir(folder).filePath(gsiConfigPath(game)), gsiConfig(game, link).toUtf8(),
                 !link.token.isEmpty()}};
    case Game::Mod:
        return bridgeFiles(game, QDir(folder).filePath(game.target), link);
    case Game::Addon:
        return addonFiles(game, folder, link);
    case Game::Log:
    case Game::Sender:
        break;
    }
    return {};
}

QString gsiConfig(const Game &game, const Link &link)
{
    QString sections;
    for (const QString &section : game.gsiSections)
        sections += u"    \"%1\" \"1\"\n"_s.arg(section);
    return uR"("Hudscope"
{
  "uri" "http://%1/gsi"
%2  "timeout" "5.0"
  "buffer" "0.1"
  "throttle" "0.1"
  "heartbeat" "5.0"
  "data"
  {
%3  }
}
)"_s.arg(addressOf(link),
         link.token.isEmpty() ? QString() : u"  \"auth\" { \"token\" \"%1\" }\n"_s.arg(link.token),
         sections);
}

QString gsiConfigPath(const Game &game)
{
    return game.target + "/gamestate_integration_hudscope.cfg"_L1;
}

bool isSameButForPort(const QByteArray &a, const QByteArray &b)
{
    static const QRegularExpression address(uR"(127\.0\.0\.1:\d+)"_s);
    return QString::fromLatin1(a).remove(address) == QString::fromLatin1(b).remove(address);
}

} // namespace hud::setup

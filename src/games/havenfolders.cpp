#include "havenfolders.h"

#include "havenstore.h"
#include "hud/basics.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextStream>

namespace hud {
namespace {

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

} // namespace

AddonPlaces placeHavenAddon(const QString &client)
{
    const QString store = brodgarFolder(client, u"haven.savedatadir"_s, u"savedata"_s)
                          + "/hudscope/hudscope.sqlite"_L1;
    return {brodgarFolder(client, u"haven.addondir"_s, u"addons"_s) + "/hudscope"_L1,
            havenPointerPath(), store.toUtf8() + '\n'};
}

} // namespace hud

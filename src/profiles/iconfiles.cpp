#include "iconfiles.h"

#include "hud/basics.h"
#include "names.h"

#include <QDir>
#include <QStandardPaths>

namespace hud {
namespace {

QStringList iconFolders()
{
    return {userIconFolder(), u":/icons/hud"_s};
}

/// Icons are sent to whoever watches, so a link must not lead to any other file of the user's.
bool isFileIn(const QFileInfo &file, const QString &folder)
{
    return file.isFile()
           && (!file.isSymLink()
               || file.canonicalFilePath().startsWith(QDir(folder).canonicalPath() + u'/'));
}

} // namespace

QString userIconFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/icons"_L1;
}

QSet<QString> iconNames()
{
    QSet<QString> names;
    for (const QString &folder : iconFolders()) {
        const QDir::Filters filters = QDir::Files | QDir::CaseSensitive;
        for (const QFileInfo &file :
             QDir(folder).entryInfoList({u"*.svg"_s, u"*.png"_s}, filters)) {
            if (isPlainName(file.completeBaseName()) && isFileIn(file, folder))
                names.insert(file.completeBaseName());
        }
    }
    return names;
}

QString iconFile(const QString &name)
{
    if (name.startsWith("ui/"_L1))
        return isPlainName(name.sliced(3)) ? u":/icons/%1.svg"_s.arg(name) : QString();
    for (const QString &folder : isPlainName(name) ? iconFolders() : QStringList()) {
        for (const QLatin1StringView suffix : {".svg"_L1, ".png"_L1}) {
            if (QString path = folder + u'/' + name + suffix; isFileIn(QFileInfo(path), folder))
                return path;
        }
    }
    return {};
}

} // namespace hud

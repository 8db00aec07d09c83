#include "userfiles.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace hud {

QString configPath(const QString &name)
{
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)).filePath(name);
}

QString typedPath(const QString &typed, const QString &base)
{
    QString path = QDir::fromNativeSeparators(typed);
    if (path == u"~" || path.startsWith(u"~/"))
        path.replace(0, 1, QDir::homePath());
    return QDir::cleanPath(QDir(base).absoluteFilePath(path));
}

QString replaceFile(const QString &path, const QByteArray &bytes, Readers readers)
{
    QSaveFile file(path);
    const bool isOpen = file.open(QIODevice::WriteOnly);
    if (isOpen && readers == Readers::OnlyTheUser)
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner); // Not every disk has any.
    if (isOpen && file.write(bytes) == bytes.size() && file.commit())
        return {};
    return QCoreApplication::translate("Files", "cannot write %1: %2")
        .arg(QDir::toNativeSeparators(path), file.errorString());
}

} // namespace hud

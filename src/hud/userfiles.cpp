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

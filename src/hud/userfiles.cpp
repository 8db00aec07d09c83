#include "userfiles.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

#include <filesystem>

namespace hud {
namespace {

[[noreturn]] void failToWrite(const QString &path, const QString &cause)
{
    throw FileError(QCoreApplication::translate("Files", "cannot write %1: %2")
                        .arg(QDir::toNativeSeparators(path), cause));
}

void writeAll(QFileDevice &file, const QString &path, const ByteProducer &produce)
{
    produce([&](const QByteArray &bytes) {
        if (file.write(bytes) != bytes.size())
            failToWrite(path, causeOfFailedWrite());
    });
    // QSaveFile::commit does not notice when its own last flush fails (QTBUG-75077).
    if (!file.flush())
        failToWrite(path, causeOfFailedWrite());
}

} // namespace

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

QString causeOfFailedWrite()
{
    return qt_error_string();
}

void makeFolder(const QString &path)
{
    // Unlike QDir::mkpath, this says why it failed.
    std::error_code error;
    std::filesystem::create_directories(QFileInfo(path).filesystemAbsoluteFilePath(), error);
    if (error) {
        throw FileError(QCoreApplication::translate("Files", "cannot make the folder %1: %2")
                            .arg(QDir::toNativeSeparators(path),
                                 QString::fromLocal8Bit(error.message().c_str())));
    }
}

void replaceFile(const QString &path, const ByteProducer &produce, Readers readers)
{
    // A device or a pipe, such as /dev/null, must not be replaced by a file.
    if (const QFileInfo target(path); target.exists() && !target.isFile() && !target.isDir()) {
        QFile device(path);
        if (!device.open(QIODevice::WriteOnly))
            failToWrite(path, device.errorString());
        writeAll(device, path, produce);
        return;
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        failToWrite(path, file.errorString());
    if (readers == Readers::OnlyTheUser)
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner); // Not every disk has any.
    writeAll(file, path, produce);
    if (!file.commit())
        failToWrite(path, file.errorString());
}

void replaceFile(const QString &path, const QByteArray &bytes, Readers readers)
{
    replaceFile(
        path, [&](const ByteSink &write) { write(bytes); }, readers);
}

void storeFile(const QString &path, const QByteArray &bytes, Readers readers)
{
    makeFolder(QFileInfo(path).path());
    replaceFile(path, bytes, readers);
}

void createFile(const QString &path, const ByteProducer &produce)
{
    requireFreeName(path);
    replaceFile(path, [&](const ByteSink &write) {
        produce(write);
        requireFreeName(path); // That may have taken minutes.
    });
}

void requireFreeName(const QString &path)
{
    if (const QFileInfo file(path); file.exists() || file.isSymLink()) {
        throw FileError(QCoreApplication::translate(
                            "Files",
                            "%1 exists already, and Hudscope never overwrites a recording. "
                            "Choose another name.")
                            .arg(path));
    }
}

} // namespace hud

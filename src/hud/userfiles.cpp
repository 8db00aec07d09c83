#include "userfiles.h"

#include "privatefile.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>
#include <QThread>

#include <filesystem>

namespace hud {
namespace {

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

/// The variable counts on every system, so that a test or a second set-up can move the folder.
QString pathIn(QStandardPaths::StandardLocation usual, const char *variable, const QString &name)
{
    const QString moved = QDir::fromNativeSeparators(qEnvironmentVariable(variable));
    return QDir(QDir::isAbsolutePath(moved)
                    ? QDir::cleanPath(moved + u'/' + QCoreApplication::applicationName())
                    : QStandardPaths::writableLocation(usual))
        .filePath(name);
}

/// Returns why the finished file could not take the old one's place, or nothing.
QString tryReplacing(const QString &path, const ByteProducer &produce, Readers readers)
{
    // A device or a pipe, such as /dev/null, must not be replaced by a file.
    if (const QFileInfo target(path); target.exists() && !target.isFile() && !target.isDir()) {
        QFile device(path);
        if (!device.open(QIODevice::WriteOnly))
            failToWrite(path, device.errorString());
        writeAll(device, path, produce);
        return {};
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        failToWrite(path, file.errorString());
    if (readers == Readers::OnlyTheUser)
        keepFromOthers(file);
    writeAll(file, path, produce);
    return file.commit() ? QString() : file.errorString();
}

} // namespace

QString configPath(const QString &name)
{
    return pathIn(QStandardPaths::AppConfigLocation, "XDG_CONFIG_HOME", name);
}

QString dataPath(const QString &name)
{
    return pathIn(QStandardPaths::AppLocalDataLocation, "XDG_DATA_HOME", name);
}

QString cachePath(const QString &name)
{
    return pathIn(QStandardPaths::CacheLocation, "XDG_CACHE_HOME", name);
}

QString homePath()
{
#ifdef Q_OS_WIN
    // Qt asks the system alone, where other programs let this variable decide.
    return QDir::fromNativeSeparators(qEnvironmentVariable("USERPROFILE", QDir::homePath()));
#else
    return QDir::homePath();
#endif
}

bool patiently(const std::function<bool()> &attempt)
{
#ifdef Q_OS_WIN
    for (int tries = 0; tries < 10; ++tries, QThread::msleep(50)) {
        if (attempt())
            return true;
    }
#endif
    return attempt();
}

void failToWrite(const QString &path, const QString &cause)
{
    throw FileError(QCoreApplication::translate("Files", "cannot write %1: %2")
                        .arg(QDir::toNativeSeparators(path), cause));
}

QString documentsPath()
{
    // By way of the home folder, so that it moves along when USERPROFILE names another.
    const QString documents = QDir::home().relativeFilePath(
        QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return QDir::cleanPath(QDir(homePath()).filePath(documents) + "/Hudscope"_L1);
}

QString typedPath(const QString &typed, const QString &base)
{
    QString path = QDir::fromNativeSeparators(typed);
    if (path.size() > 1 && path.startsWith(u'"') && path.endsWith(u'"'))
        path = path.sliced(1).chopped(1); // As "Copy as path" gives it on Windows.
    if (path == u"~" || path.startsWith(u"~/"))
        path.replace(0, 1, homePath());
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
    if (const QString cause = tryReplacing(path, produce, readers); !cause.isEmpty())
        failToWrite(path, cause);
}

void replaceFile(const QString &path, const QByteArray &bytes, Readers readers)
{
    const auto produce = [&](const ByteSink &write) { write(bytes); };
    QString cause;
    if (!patiently([&] { return (cause = tryReplacing(path, produce, readers)).isEmpty(); }))
        failToWrite(path, cause);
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

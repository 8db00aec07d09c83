#pragma once

#include "fileerror.h"

#include <QString>

#include <functional>

// The user's own files: where they are, and how one is written whole.
namespace hud {

/// The folder of the user's settings, or `name` within it.
QString configPath(const QString &name = {});
/// The same for what the user collects, and for what can be made again.
QString dataPath(const QString &name = {});
QString cachePath(const QString &name = {});
QString homePath();
/// Where recordings and exports go.
QString documentsPath();

/// A path as typed in the window, where no shell expands `~`. A relative one starts at `base`.
QString typedPath(const QString &typed, const QString &base = {});

using ByteSink = std::function<void(const QByteArray &)>;
/// Makes a file's content, a piece at a time.
using ByteProducer = std::function<void(const ByteSink &)>;

enum class Readers { Anyone, OnlyTheUser };

/// The system's words. After a write that succeeded in part, QFile's own are "Unknown error".
QString causeOfFailedWrite();

/// Tries a rename or a removal for half a second. On Windows those fail while another program has
/// the file open, as a virus scanner has each new one.
bool patiently(const std::function<bool()> &attempt);

// All that follows throws a FileError that names the system's own cause.

[[noreturn]] void failToWrite(const QString &path, const QString &cause);

/// With the folders above it.
void makeFolder(const QString &path);

/// Writes all of it or leaves the file as it was, also if `produce` throws or the program is
/// killed.
void replaceFile(const QString &path, const ByteProducer &produce,
                 Readers readers = Readers::Anyone);
void replaceFile(const QString &path, const QByteArray &bytes, Readers readers = Readers::Anyone);
/// The same, in a folder that is made if need be.
void storeFile(const QString &path, const QByteArray &bytes, Readers readers = Readers::Anyone);
/// The same, for a file that must not exist yet.
void createFile(const QString &path, const ByteProducer &produce);

void requireFreeName(const QString &path);

} // namespace hud

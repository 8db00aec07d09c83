#pragma once

#include <QString>

// The user's own files: where they are, and how one is written whole.
namespace hud {

/// The folder of the user's settings, or `name` within it.
QString configPath(const QString &name = {});

/// A path as typed in the window, where no shell expands `~`. A relative one starts at `base`.
QString typedPath(const QString &typed, const QString &base = {});

enum class Readers { Anyone, OnlyTheUser };

/// Writes all of it or leaves the file as it was. Returns what went wrong, or nothing.
QString replaceFile(const QString &path, const QByteArray &bytes,
                    Readers readers = Readers::Anyone);

} // namespace hud

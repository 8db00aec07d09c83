#pragma once

#include <QString>

// The user's own files: where they are, and how one is written whole.
namespace hud {

/// The folder of the user's settings, or `name` within it.
QString configPath(const QString &name = {});

enum class Readers { Anyone, OnlyTheUser };

/// Writes all of it or leaves the file as it was. Returns what went wrong, or nothing.
QString replaceFile(const QString &path, const QByteArray &bytes,
                    Readers readers = Readers::Anyone);

} // namespace hud

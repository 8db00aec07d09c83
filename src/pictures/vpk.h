#pragma once

#include <QHash>
#include <QSet>
#include <QString>

// Valve's archives: `NAME_dir.vpk` lists the files, whose bytes are in it or in `NAME_000.vpk` and
// so on. What fails throws a FileError that gives only the cause.
namespace hud::pictures {

struct VpkEntry
{
    static constexpr int InDirectory = 0x7FFF;

    qint64 crc = 0;
    qint64 preloadAt = 0; ///< In the directory file, of the file's first bytes.
    qint64 preloadLength = 0;
    int part = InDirectory; ///< Which file has the rest.
    qint64 at = 0;
    qint64 length = 0;
};

/// The files that lie directly in these folders, by their paths. No memory goes on the others.
QHash<QString, VpkEntry> listVpk(const QString &directory, const QSet<QString> &folders);

/// The file that holds an entry's bytes.
QString vpkPartOf(const QString &directory, const VpkEntry &entry);

/// One file, once its checksum has been found right.
QByteArray readVpk(const QString &directory, const VpkEntry &entry);

} // namespace hud::pictures

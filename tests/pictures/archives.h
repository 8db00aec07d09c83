#pragma once

#include "hud/fileerror.h"

#include <QImage>
#include <QMap>
#include <QTemporaryDir>

// Archives and compiled resources, made from the tests' own pictures.
namespace archives {

using Files = QMap<QString, QByteArray>;
/// Blocks or extras, each with its kind as stored.
using Table = QList<std::pair<QByteArray, QByteArray>>;

QByteArray u16(qint64 number);
QByteArray u32(qint64 number);
QByteArray lz4(const QByteArray &bytes);

QImage plain(QColor color, QSize size = {8, 8});
/// Differs from corner to corner, in each channel.
QImage gradient(QSize size, bool isOpaque = true);
QByteArray encoded(const QImage &image, const char *format = "png");
/// In 255, over the channels of pixels weighed by their alpha. Sizes that differ give 255.
double meanError(const QImage &a, const QImage &b);

QByteArray resource(const Table &blocks);
struct Texture
{
    int format = 0;
    QSize size;
    QByteArray pixels;
    int levels = 1;
    Table extras;
    Table notes; ///< Blocks before the data.

    QByteArray file() const;
};
QByteArray rgbaOf(const QImage &image);
QByteArray texture(const QImage &image);
QByteArray vectorGraphic(const QByteArray &svg);

struct VpkOptions
{
    int version = 2;
    bool isSplit = true; ///< Whether the files' bytes are in `NAME_003.vpk`.
    qsizetype preload = 0;
};
void writeVpk(const QString &directory, const Files &files, VpkOptions options = {});

/// A user with empty folders, which are the program's from now on.
class User
{
public:
    User();

    QString path(const QString &name) const { return m_folder.filePath(name); }
    /// Also notes the game as set up. Returns the path of its archive.
    QString install(const QString &gameId, const Files &files) const;
    /// Returns its path.
    static QString addPicture(const QString &name, const QByteArray &content);

private:
    QTemporaryDir m_folder;
};

} // namespace archives

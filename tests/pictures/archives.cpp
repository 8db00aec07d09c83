#include "archives.h"

#include "games/catalog.h"
#include "hud/basics.h"
#include "hud/userfiles.h"
#include "profiles/iconfiles.h"
#include "setup/ledger.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QtEndian>

#include <lz4.h>
#include <zlib.h>

using namespace Qt::StringLiterals;

namespace archives {
namespace {

/// The entries, and then what they point to.
QByteArray tableOf(const Table &table)
{
    QByteArray entries;
    QByteArray contents;
    for (const auto &[kind, content] : table) {
        entries += kind;
        entries += u32(12 * table.size() - entries.size() + contents.size()) + u32(content.size());
        contents += content;
    }
    return entries + contents;
}

} // namespace

QByteArray u32(qint64 number)
{
    QByteArray bytes(4, 0);
    qToLittleEndian(quint32(number), bytes.data());
    return bytes;
}

QByteArray u16(qint64 number)
{
    return u32(number).first(2);
}

QByteArray lz4(const QByteArray &bytes)
{
    QByteArray packed(LZ4_compressBound(int(bytes.size())), 0);
    packed.resize(
        LZ4_compress_default(bytes.data(), packed.data(), int(bytes.size()), int(packed.size())));
    return packed;
}

QImage plain(QColor color, QSize size)
{
    QImage image(size, QImage::Format_ARGB32);
    image.fill(color);
    return image;
}

QImage gradient(QSize size, bool isOpaque)
{
    QImage image(size, QImage::Format_ARGB32);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x)
            image.setPixel(x, y, qRgba(200 - x, 40 + y, 90 + x, isOpaque ? 255 : 255 - 2 * y));
    }
    return image;
}

QByteArray encoded(const QImage &image, const char *format)
{
    QBuffer buffer;
    image.save(&buffer, format, 95);
    return buffer.data();
}

double meanError(const QImage &a, const QImage &b)
{
    if (a.size() != b.size() || a.isNull())
        return 255;
    const QImage first = a.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QImage second = b.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    double sum = 0;
    for (qsizetype i = 0; i < first.sizeInBytes(); ++i)
        sum += std::abs(first.constBits()[i] - second.constBits()[i]);
    return sum / double(first.sizeInBytes());
}

QByteArray resource(const Table &blocks)
{
    const QByteArray rest = u16(12) + u16(1) + u32(8) + u32(blocks.size()) + tableOf(blocks);
    return u32(4 + rest.size()) + rest;
}

QByteArray Texture::file() const
{
    const QByteArray data = u16(1) + QByteArray(18, 0) + u16(size.width()) + u16(size.height())
                            + u16(1) + char(format) + char(levels) + u32(0) + u32(8)
                            + u32(extras.size()) + tableOf(extras);
    return resource(notes + Table{{"DATA", data}}) + pixels;
}

QByteArray rgbaOf(const QImage &image)
{
    const QImage rgba = image.convertToFormat(QImage::Format_RGBA8888);
    return {reinterpret_cast<const char *>(rgba.constBits()), rgba.sizeInBytes()};
}

QByteArray texture(const QImage &image)
{
    return Texture{4, image.size(), rgbaOf(image)}.file();
}

QByteArray vectorGraphic(const QByteArray &svg)
{
    return resource({{"DATA", u32(0) + u16(0) + svg}});
}

void writeVpk(const QString &directory, const Files &files, VpkOptions options)
{
    const auto text = [](const QString &it) -> QByteArray {
        return (it.isEmpty() ? u" "_s : it).toUtf8() + '\0';
    };
    QByteArray tree;
    QByteArray data;
    for (const auto &[path, content] : files.asKeyValueRange()) {
        const QByteArray preload = content.left(options.preload);
        const uLong crc =
            crc32(0, reinterpret_cast<const Bytef *>(content.data()), uInt(content.size()));
        tree += text(QFileInfo(path).suffix()) + text(path.section(u'/', 0, -2))
                + text(QFileInfo(path).completeBaseName()) + u32(qint64(crc)) + u16(preload.size())
                + u16(options.isSplit ? 3 : 0x7FFF) + u32(data.size())
                + u32(content.size() - preload.size()) + u16(0xFFFF) + preload + QByteArray(2, 0);
        data += content.sliced(preload.size());
    }
    tree += '\0';
    if (options.isSplit)
        hud::storeFile(QString(directory).replace("_dir."_L1, "_003."_L1), data);
    hud::storeFile(directory, u32(0x55AA1234) + u32(options.version) + u32(tree.size())
                                  + QByteArray(options.version == 1 ? 0 : 16, 0) + tree
                                  + (options.isSplit ? QByteArray() : data));
}

User::User()
{
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(path(u"config"_s)));
    qputenv("XDG_DATA_HOME", QFile::encodeName(path(u"data"_s)));
}

QString User::install(const QString &gameId, const Files &files) const
{
    QString archive = path(gameId + u'/' + hud::findById(hud::Catalog::all(), gameId)->art.archive);
    writeVpk(archive, files);
    hud::setup::Ledger ledger(gameId);
    ledger.noteFile(path(gameId), path(u"some.cfg"_s), {});
    ledger.save();
    return archive;
}

QString User::addPicture(const QString &name, const QByteArray &content)
{
    QString file = QDir::cleanPath(hud::userIconFolder() + u'/' + name);
    hud::storeFile(file, content);
    return file;
}

} // namespace archives

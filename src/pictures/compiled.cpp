#include "compiled.h"

#include "bytes.h"

#include <lz4.h>
#include <squish.h>

#include <array>
#include <optional>

namespace hud::pictures {
namespace {

/// Of the entries in the table of blocks, and in a texture's table of extras.
constexpr qint64 TableEntryBytes = 12;

enum TextureFormat { Dxt1 = 1, Dxt5 = 2, Rgba = 4, Bgra = 28 };
enum TextureExtra { TrueSize = 3, LevelSizes = 4 };

/// In a table whose offset and count are at `at`, the entry that has this kind.
std::optional<Bytes> findInTable(const Bytes &bytes, qint64 at, qint64 kind)
{
    for (qint64 index = 0; index < bytes.u32(at + 4); ++index) {
        const qint64 entry = bytes.target(at) + index * TableEntryBytes;
        if (bytes.u32(entry) == kind)
            return bytes.part(bytes.target(entry + 4), bytes.u32(entry + 8));
    }
    return {};
}

std::optional<Bytes> findBlock(const Bytes &file, QByteArrayView name)
{
    constexpr int HeaderVersion = 12;
    if (file.u16(4) != HeaderVersion)
        throw FileError(u"it is no compiled resource"_s);
    return findInTable(file, 8, Bytes(name).u32(0));
}

Bytes dataBlock(const Bytes &file)
{
    if (const std::optional<Bytes> data = findBlock(file, "DATA"))
        return *data;
    throw FileError(u"it has no DATA block"_s);
}

/// Other bytes may follow the LZ4 block. Empty if it does not hold that many.
QByteArray unpacked(const Bytes &block, qint64 size)
{
    QByteArray bytes(size, Qt::Uninitialized);
    const int made = LZ4_decompress_safe_partial(block.view().data(), bytes.data(),
                                                 int(block.size()), int(size), int(size));
    return made == size ? bytes : QByteArray();
}

/// The compiler's notes in their newer form. Empty if they are packed in a way that is not known.
QByteArray compilerNotes(const Bytes &block)
{
    constexpr qint64 MostBytes = 1 << 20;
    const int version = block.u8(0);
    const qint64 packing = block.u32(20);
    if (version < 2 || version > 5 || packing > 1)
        return {};
    if (packing == 0)
        return block.view().toByteArray();
    const qint64 size = block.u32(version == 5 ? 72 : 48);
    const qint64 start = version == 5 ? 120 : version == 4 ? 72 : 64;
    return size <= MostBytes ? unpacked(block.from(start), size) : QByteArray();
}

bool isYCoCg(const Bytes &file)
{
    constexpr QByteArrayView Marker("YCoCg Conversion");
    if (const std::optional<Bytes> block = findBlock(file, "RED2")) {
        // Where the notes cannot be read, the usual case for an icon is the best guess.
        const QByteArray notes = compilerNotes(*block);
        return notes.isEmpty() || notes.contains(Marker);
    }
    const std::optional<Bytes> block = findBlock(file, "REDI");
    return block && block->view().contains(Marker);
}

QRgb fromYCoCg(QRgb stored)
{
    const int scale = qBlue(stored) / 8 + 1;
    const double orange = double(qRed(stored) - 128) / scale;
    const double green = double(qGreen(stored) - 128) / scale;
    const auto channel = [&](double shift) {
        return std::clamp(qRound(qAlpha(stored) + shift), 0, 255);
    };
    return qRgb(channel(orange - green), channel(green), channel(-orange - green));
}

qint64 levelBytes(int format, QSize size)
{
    if (format == Rgba || format == Bgra)
        return qint64(4) * size.width() * size.height();
    return qint64(format == Dxt1 ? 8 : 16) * ((size.width() + 3) / 4) * ((size.height() + 3) / 4);
}

/// The levels are stored smallest first, each of them packed if that makes it shorter.
QByteArray largestLevel(const Bytes &data, const Bytes &levels, int format, QSize size)
{
    constexpr int MostLevels = 16;
    const int count = data.u8(27);
    if (count > MostLevels)
        throw FileError(u"it claims %1 levels"_s.arg(count));
    const std::optional<Bytes> sizes = findInTable(data, 32, LevelSizes);
    const auto storedBytes = [&](int level) {
        const QSize shrunk(size.width() >> level, size.height() >> level);
        const qint64 plain = levelBytes(format, shrunk.expandedTo({1, 1}));
        if (!sizes || sizes->u32(0) == 0)
            return plain;
        // The list may lie beyond the size that its extra gives.
        const qint64 list = sizes->view().data() - data.view().data() + sizes->target(4);
        return std::min(plain, data.u32(list + qint64(4) * level));
    };
    qint64 start = 0;
    for (int level = 1; level < count; ++level)
        start += storedBytes(level);
    const Bytes stored = levels.part(start, storedBytes(0));
    const qint64 wanted = levelBytes(format, size);
    QByteArray pixels =
        stored.size() < wanted ? unpacked(stored, wanted) : stored.view().toByteArray();
    if (pixels.isEmpty())
        throw FileError(u"its packed pixels are damaged"_s);
    return pixels;
}

QImage fromBlocks(const QByteArray &blocks, int format, QSize size, bool convertsColors)
{
    QImage image(size, QImage::Format_ARGB32);
    const char *block = blocks.constData();
    std::array<squish::u8, 64> rgba{};
    // Block by block, since libsquish starts a pool of threads for a whole image.
    for (int top = 0; top < size.height(); top += 4) {
        for (int left = 0; left < size.width(); left += 4) {
            squish::Decompress(rgba.data(), block, format == Dxt1 ? squish::kDxt1 : squish::kDxt5);
            block += levelBytes(format, {4, 4});
            for (size_t at = 0; at < rgba.size(); at += 4) {
                const QPoint point(left + int(at / 4 % 4), top + int(at / 16));
                const QRgb pixel = qRgba(rgba[at], rgba[at + 1], rgba[at + 2], rgba[at + 3]);
                if (image.valid(point))
                    image.setPixel(point, convertsColors ? fromYCoCg(pixel) : pixel);
            }
        }
    }
    return image;
}

QImage fromPixels(const QByteArray &pixels, int format, QSize size)
{
    const QImage image(reinterpret_cast<const uchar *>(pixels.constData()), size.width(),
                       size.height(), QImage::Format_RGBA8888);
    return (format == Bgra ? image.rgbSwapped() : image).convertToFormat(QImage::Format_ARGB32);
}

/// Older icons are padded to powers of two.
QImage withoutPadding(const QImage &image, const Bytes &data)
{
    const std::optional<Bytes> extra = findInTable(data, 32, TrueSize);
    const QRect wanted = extra ? QRect(0, 0, extra->u16(2), extra->u16(4)) : QRect();
    return !wanted.isEmpty() && image.rect().contains(wanted) ? image.copy(wanted) : image;
}

} // namespace

std::variant<QImage, QByteArray> readTexture(const QByteArray &file)
{
    constexpr int LongestSide = 2048;
    constexpr std::array WholeFileFormats{15, 16, 17, 18, 29, 30};
    const Bytes whole(file);
    const Bytes data = dataBlock(whole);
    const Bytes rest = whole.from(data.view().end() - whole.view().begin());
    const int format = data.u8(26);
    if (std::find(WholeFileFormats.begin(), WholeFileFormats.end(), format)
        != WholeFileFormats.end())
        return rest.view().toByteArray();

    const bool hasBlocks = format == Dxt1 || format == Dxt5;
    if (!hasBlocks && format != Rgba && format != Bgra)
        throw FileError(u"its pixel format %1 is unknown"_s.arg(format));
    const QSize size(data.u16(20), data.u16(22));
    if (size.isEmpty() || std::max(size.width(), size.height()) > LongestSide)
        throw FileError(u"it has %1 by %2 pixels; expected sides from 1 to %3"_s.arg(size.width())
                            .arg(size.height())
                            .arg(LongestSide));
    const QByteArray pixels = largestLevel(data, rest, format, size);
    return withoutPadding(hasBlocks
                              ? fromBlocks(pixels, format, size, format == Dxt5 && isYCoCg(whole))
                              : fromPixels(pixels, format, size),
                          data);
}

QByteArray readVectorGraphic(const QByteArray &file)
{
    // After a checksum comes a list of the pictures that it refers to, and then the text.
    const Bytes data = dataBlock(Bytes(file));
    if (data.u16(4) != 0)
        throw FileError(u"it refers to other files"_s);
    return data.from(6).view().toByteArray();
}

} // namespace hud::pictures

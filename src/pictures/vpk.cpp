#include "vpk.h"

#include "bytes.h"

#include <QFileInfo>

#include <zlib.h>

namespace hud::pictures {
namespace {

void openPart(QFile &file)
{
    // Opening a pipe would wait for ever.
    const QFileInfo info(file);
    if (!info.isFile())
        throw FileError(u"%1 is missing"_s.arg(info.fileName()));
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(u"%1: %2"_s.arg(info.fileName(), file.errorString()));
}

void appendFrom(const QString &path, qint64 at, qint64 length, QByteArray &bytes)
{
    if (length == 0)
        return;
    QFile file(path);
    openPart(file);
    const bool isThere = at + length <= file.size() && file.seek(at);
    bytes.resize(bytes.size() + (isThere ? length : 0));
    if (!isThere || file.read(bytes.data() + bytes.size() - length, length) != length)
        throw FileError(u"%1 is cut short"_s.arg(QFileInfo(path).fileName()));
}

/// Reads the list of files a piece at a time, since a game's takes tens of megabytes.
class TreeReader
{
public:
    TreeReader(QFile &file, qint64 start, qint64 end)
        : m_file(file)
        , m_position(start)
        , m_end(end)
    {
    }

    qint64 position() const { return m_position; }

    /// Valid until the next call, as is `text`.
    Bytes take(qint64 length)
    {
        const Bytes taken = Bytes(ahead(length)).part(0, length);
        m_position += length;
        m_used += length;
        return taken;
    }

    QByteArrayView text()
    {
        constexpr qint64 Longest = 4096;
        const QByteArrayView next = ahead(Longest);
        const auto length = qint64(qstrnlen(next.data(), next.size()));
        return take(length + 1).view().first(length);
    }

private:
    /// Fewer only at the tree's end.
    QByteArrayView ahead(qint64 wanted)
    {
        constexpr qint64 Piece = qint64(128) * 1024;
        wanted = std::min(wanted, m_end - m_position);
        if (m_buffer.size() - m_used < wanted) {
            m_buffer = m_file.seek(m_position) ? m_file.read(Piece) : QByteArray();
            m_used = 0;
        }
        return Bytes(m_buffer).part(m_used, wanted).view();
    }

    QFile &m_file;
    qint64 m_position;
    qint64 m_end;
    QByteArray m_buffer;
    qint64 m_used = 0;
};

VpkEntry readEntry(TreeReader &tree, qint64 treeEnd)
{
    const Bytes fields = tree.take(18);
    if (fields.u16(16) != 0xFFFF)
        throw FileError(u"its list of files is damaged at byte %1"_s.arg(tree.position()));
    const int part = fields.u16(6);
    const VpkEntry entry{.crc = fields.u32(0),
                         .preloadAt = tree.position(),
                         .preloadLength = fields.u16(4),
                         .part = part,
                         .at = fields.u32(8) + (part == VpkEntry::InDirectory ? treeEnd : 0),
                         .length = fields.u32(12)};
    tree.take(entry.preloadLength);
    return entry;
}

} // namespace

QHash<QString, VpkEntry> listVpk(const QString &directory, const QSet<QString> &folders)
{
    constexpr qint64 Signature = 0x55AA1234;
    constexpr qsizetype MostWanted = 20'000;
    QFile file(directory);
    openPart(file);
    const QByteArray first = file.read(12);
    const Bytes header(first);
    if (header.u32(0) != Signature)
        throw FileError(u"it is no VPK archive"_s);
    const qint64 version = header.u32(4);
    if (version != 1 && version != 2)
        throw FileError(u"its version %1 is unknown"_s.arg(version));
    const qint64 treeStart = version == 1 ? 12 : 28;
    const qint64 treeEnd = treeStart + header.u32(8);

    TreeReader tree(file, treeStart, treeEnd);
    const auto next = [&](QString &text) {
        text = QString::fromUtf8(tree.text());
        return !text.isEmpty();
    };
    // A single space stands for no folder, or no extension.
    const auto joined = [](const QString &text, const QString &whole) {
        return text == u' ' ? QString() : whole;
    };
    QHash<QString, VpkEntry> entries;
    for (QString extension; next(extension);) {
        for (QString folder; next(folder);) {
            if (!folders.contains(joined(folder, folder))) {
                while (!tree.text().isEmpty())
                    readEntry(tree, treeEnd);
                continue;
            }
            for (QString name; next(name);) {
                entries.insert(joined(folder, folder + u'/') + name
                                   + joined(extension, u'.' + extension),
                               readEntry(tree, treeEnd));
                if (entries.size() > MostWanted)
                    throw FileError(u"it lists more than %1 pictures"_s.arg(MostWanted));
            }
        }
    }
    return entries;
}

QString vpkPartOf(const QString &directory, const VpkEntry &entry)
{
    if (entry.part == VpkEntry::InDirectory)
        return directory;
    return directory.left(directory.lastIndexOf(u'_')) + QString::asprintf("_%03d.vpk", entry.part);
}

QByteArray readVpk(const QString &directory, const VpkEntry &entry)
{
    constexpr qint64 MostMebibytes = 32;
    if (entry.length > MostMebibytes << 20)
        throw FileError(u"it is over the limit of %1 MiB"_s.arg(MostMebibytes));
    QByteArray bytes;
    appendFrom(directory, entry.preloadAt, entry.preloadLength, bytes);
    appendFrom(vpkPartOf(directory, entry), entry.at, entry.length, bytes);
    const auto *data = reinterpret_cast<const Bytef *>(bytes.constData());
    if (qint64(crc32(0, data, uInt(bytes.size()))) != entry.crc)
        throw FileError(u"its checksum is wrong"_s);
    return bytes;
}

} // namespace hud::pictures

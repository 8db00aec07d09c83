#include "lookfile.h"

#include "document.h"
#include "fontfiles.h"
#include "hud/fileerror.h"
#include "hud/text.h"
#include "theme.h"

#include <QScopeGuard>

#include <zip.h>

#include <memory>

namespace hud {
namespace {

constexpr QLatin1StringView ThemeEntry("theme.json");
constexpr zip_int64_t MostEntries = 64;

using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

[[noreturn]] void failWith(zip_error_t *error)
{
    throw FileError(QString::fromUtf8(zip_error_strerror(error)));
}

Zip openZip(const ZipSource &source, int flags)
{
    zip_error_t error;
    zip_error_init(&error);
    const auto release = qScopeGuard([&] { zip_error_fini(&error); });
    Zip zip(zip_open_from_source(source.get(), flags, &error), zip_discard);
    if (!zip)
        failWith(&error);
    zip_source_keep(source.get()); // The archive has taken the caller's reference.
    return zip;
}

bool leavesFolder(const QString &path)
{
    return path.startsWith(u'/') || path.contains(u'\\') || path.contains(u':')
           || path.split(u'/').contains(".."_L1);
}

/// The entries by path. They are all checked before any is unpacked.
QMap<QString, zip_stat_t> entriesOf(zip_t *zip)
{
    const zip_int64_t count = zip_get_num_entries(zip, 0);
    if (count > MostEntries)
        throw FileError(overLimit(count, MostEntries, u"files"_s));
    QMap<QString, zip_stat_t> entries;
    zip_uint64_t room = MostLookBytes;
    for (zip_int64_t i = 0; i < count; ++i) {
        zip_stat_t entry;
        if (zip_stat_index(zip, zip_uint64_t(i), 0, &entry) != 0)
            failWith(zip_get_error(zip));
        const QString path = QString::fromUtf8(entry.name);
        if (leavesFolder(path))
            throw FileError(u"\"%1\" leads out of its folder"_s.arg(printable(path.left(200))));
        if (entry.size > room)
            throw FileError(u"it unpacks to over the limit of %1 MiB"_s.arg(MostLookBytes >> 20));
        room -= entry.size;
        entries.insert(path, entry);
    }
    return entries;
}

QByteArray contentsOf(zip_t *zip, const zip_stat_t &entry)
{
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(zip, entry.index, 0), zip_fclose);
    if (!file)
        failWith(zip_get_error(zip));
    // One byte more reaches the checksum, and shows up a size that is a lie.
    QByteArray bytes(qsizetype(entry.size) + 1, Qt::Uninitialized);
    const zip_int64_t read = zip_fread(file.get(), bytes.data(), entry.size + 1);
    if (read != zip_int64_t(entry.size) || zip_fread(file.get(), bytes.data() + read, 1) != 0)
        throw FileError(u"%1 is damaged"_s.arg(printable(QString::fromUtf8(entry.name))));
    return bytes.first(read);
}

} // namespace

QByteArray packLook(const LookFile &look)
{
    QMap<QString, QByteArray> files{{ThemeEntry, documentText(writeTheme(look.theme))}};
    if (!look.picture.fileName.isEmpty())
        files.insert("pictures/"_L1 + look.picture.fileName, look.picture.bytes);
    if (!look.font.fileName.isEmpty())
        files.insert("fonts/"_L1 + look.font.fileName, look.font.bytes);

    const ZipSource target(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    Zip zip = openZip(target, ZIP_TRUNCATE);
    for (const auto &[path, bytes] : std::as_const(files).asKeyValueRange()) {
        zip_source_t *entry = zip_source_buffer(zip.get(), bytes.data(), bytes.size(), 0);
        if (zip_file_add(zip.get(), path.toUtf8().constData(), entry, ZIP_FL_ENC_UTF_8) < 0) {
            zip_source_free(entry);
            failWith(zip_get_error(zip.get()));
        }
    }
    if (zip_close(zip.get()) != 0)
        failWith(zip_get_error(zip.get()));
    std::ignore = zip.release();

    zip_stat_t whole;
    if (zip_source_stat(target.get(), &whole) != 0 || zip_source_open(target.get()) != 0)
        failWith(zip_source_error(target.get()));
    QByteArray archive(qsizetype(whole.size), Qt::Uninitialized);
    if (zip_source_read(target.get(), archive.data(), whole.size) != archive.size())
        failWith(zip_source_error(target.get()));
    zip_source_close(target.get());
    return archive;
}

LookFile unpackLook(const QByteArray &archive)
{
    const ZipSource source(zip_source_buffer_create(archive.data(), archive.size(), 0, nullptr),
                           zip_source_free);
    const Zip zip = openZip(source, ZIP_RDONLY);
    const QMap<QString, zip_stat_t> entries = entriesOf(zip.get());

    // Zipping a folder by hand puts its name before every path.
    const auto themePath =
        std::find_if(entries.keyBegin(), entries.keyEnd(),
                     [](const QString &it) { return it.section(u'/', -1) == ThemeEntry; });
    if (themePath == entries.keyEnd())
        throw FileError(u"it has no %1"_s.arg(ThemeEntry));
    LookFile look;
    try {
        look.theme = readTheme(parseDocument(contentsOf(zip.get(), entries[*themePath])));
    } catch (const DecodeError &error) {
        throw FileError(ThemeEntry + ": "_L1 + error.complaint.text());
    }

    const auto attachment = [&](QLatin1StringView folder, QLatin1StringView key) {
        const QString place = themePath->chopped(ThemeEntry.size()) + folder;
        const QString name = look.theme.look.value(key).toString();
        for (const auto &[path, entry] : entries.asKeyValueRange()) {
            const QString file = path.section(u'/', -1);
            if (!name.isEmpty() && path == place + file && file.section(u'.', 0, -2) == name)
                return LookFile::Attachment{file, contentsOf(zip.get(), entry)};
        }
        return LookFile::Attachment();
    };
    look.picture = attachment("pictures/"_L1, "picture"_L1);
    look.font = attachment("fonts/"_L1, "font"_L1);
    if (!look.font.fileName.isEmpty() && fontSuffixOf(look.font.bytes).isEmpty())
        throw FileError(u"%1 is no TrueType or OpenType font"_s.arg(printable(look.font.fileName)));
    if (look.font.bytes.size() > MostFontBytes)
        throw FileError(u"its font is over the limit of %1 MiB"_s.arg(MostFontBytes >> 20));
    return look;
}

} // namespace hud

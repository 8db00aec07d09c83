#include "gamearchive.h"

#include "displaynames.h"
#include "hud/basics.h"
#include "hud/fileerror.h"
#include "profiles/names.h"
#include "setup/ledger.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>

namespace hud::pictures {
namespace {

QString folderOf(const QString &path)
{
    return path.section(u'/', 0, -2);
}

/// The files of names in the order to read them in: English first, for what the language lacks.
QStringList translationFiles(const GameArt &art, const QString &language)
{
    QStringList files;
    for (const QLocale::Language each : {QLocale::English, QLocale(language).language()}) {
        for (const QString &pattern : art.translations)
            files.append(pattern.arg(QLocale::languageToString(each).toLower()));
    }
    files.removeDuplicates();
    return files;
}

} // namespace

GameArchive::GameArchive(const Game &game)
    : m_gameId(game.id)
    , m_art(game.art)
{
}

QStringList GameArchive::refresh(const QString &language)
{
    QStringList problems;
    const QString archive = findArchive();
    if (archive != m_archive || language != m_language || stamps() != m_stamps) {
        m_archive = archive;
        m_language = language;
        read(problems);
    }
    m_paths += m_parts.values();
    return problems;
}

/// Of several copies of the game, the one that was updated last is the one in use.
QString GameArchive::findArchive()
{
    const setup::Ledger ledger(m_gameId);
    m_paths = {folderOf(ledger.path())};
    QFileInfo newest;
    for (const QString &folder : ledger.folders()) {
        const QFileInfo archive(folder + u'/' + m_art.archive);
        m_paths.append(archive.path());
        if (archive.isFile()
            && (!newest.isFile() || archive.lastModified() > newest.lastModified()))
            newest = archive;
    }
    return newest.filePath();
}

QStringList GameArchive::stamps() const
{
    QStringList stamps;
    for (const QString &part : m_parts)
        stamps.append(stampOf(part));
    return stamps;
}

void GameArchive::read(QStringList &problems)
{
    m_parts.clear();
    m_sources.clear();
    m_names.clear();
    m_stamps.clear();
    if (m_archive.isEmpty())
        return;

    const QString stamp = stampOf(m_archive);
    const QString shownPath = QDir::toNativeSeparators(m_archive);
    const QStringList translations = translationFiles(m_art, m_language);
    QSet<QString> folders;
    for (const GameArt::Family &family : std::as_const(m_art.families))
        folders.insert(folderOf(family.filePrefix));
    for (const QString &file : translations)
        folders.insert(folderOf(file));

    QHash<QString, VpkEntry> entries;
    if (const QString cause = failureOf([&] { entries = listVpk(m_archive, folders); });
        !cause.isEmpty())
        problems << tr("The game's pictures cannot be read: %1: %2").arg(shownPath, cause);
    m_parts.insert(m_archive);
    listPictures(entries);
    for (const QString &file : translations) {
        if (entries.contains(file))
            m_parts.insert(vpkPartOf(m_archive, entries.value(file)));
    }
    // An update that came while the list was read leaves no stamps, and so is read next time.
    if (stamp == stampOf(m_archive))
        m_stamps = stamps();

    const QSet<QString> pictured(m_sources.keyBegin(), m_sources.keyEnd());
    for (const QString &file : translations) {
        const QString cause = failureOf([&] {
            if (entries.contains(file))
                m_names.insert(
                    displayNamesIn(readVpk(m_archive, entries.value(file)), m_art, pictured));
        });
        if (!cause.isEmpty())
            problems << tr("The game's names cannot be read: %1: %2")
                            .arg(shownPath, file + ": "_L1 + cause);
    }
}

void GameArchive::listPictures(const QHash<QString, VpkEntry> &entries)
{
    QHash<int, QString> partStamps;
    for (const auto &[path, entry] : entries.asKeyValueRange()) {
        for (const GameArt::Family &family : std::as_const(m_art.families)) {
            if (!path.startsWith(family.filePrefix))
                continue;
            const QString rest = path.sliced(family.filePrefix.size());
            const QString id = rest.left(rest.size() - family.fileSuffix.size());
            if (!rest.endsWith(family.fileSuffix) || !isPlainName(id))
                continue;
            if (!partStamps.contains(entry.part)) {
                const QString part = vpkPartOf(m_archive, entry);
                partStamps.insert(entry.part, stampOf(part));
                m_parts.insert(part);
            }
            // With its file's stamp, so that a damaged picture is tried again once that is mended.
            const size_t version = qHashMulti(0, partStamps.value(entry.part), entry.crc, entry.at);
            const auto kind =
                path.endsWith(".vsvg_c"_L1) ? PictureInfo::Silhouette : PictureInfo::Raster;
            m_sources.insert(family.namePrefix + id,
                             {{kind, QString::number(version, 36)}, m_archive, entry});
        }
    }
}

} // namespace hud::pictures

#include "picturestore.h"

#include "hud/basics.h"
#include "hud/fileerror.h"
#include "profiles/iconfiles.h"

#include <QDir>

namespace hud {
namespace {

/// Some 130 of a game's icons. The window and the pages hold on to what they show.
constexpr qsizetype MostDecodedBytes = 8 << 20;

} // namespace

PictureStore::PictureStore()
    : m_language(u"en"_s)
    , m_decoded(MostDecodedBytes)
{
    for (const Game &game : Catalog::games({})) {
        if (!game.art.archive.isEmpty())
            m_archives.emplaceBack(game);
    }
}

PictureList PictureStore::list() const
{
    const QMutexLocker lock(&m_mutex);
    return m_list;
}

void PictureStore::setLanguage(const QString &language)
{
    QMutexLocker lock(&m_mutex);
    const bool isAnother = std::exchange(m_language, language) != language;
    lock.unlock();
    if (isAnother)
        Q_EMIT outdated();
}

QStringList PictureStore::refresh()
{
    const QMutexLocker refreshing(&m_refreshing);
    QMutexLocker lock(&m_mutex);
    const QString language = m_language;
    lock.unlock();

    QStringList paths;
    QStringList problems;
    for (pictures::GameArchive &archive : m_archives) {
        problems += archive.refresh(language);
        paths += archive.paths();
    }
    const UserPictures found = userPictures();
    const pictures::PictureSources earlier = std::exchange(m_userPictures, {});
    for (const auto &[name, path] : found.files.asKeyValueRange())
        m_userPictures.insert(name, pictures::sourceOfFile(path, earlier.value(name)));
    publish(problems);
    return paths + found.folders + found.files.values();
}

/// Makes the list from what was found. `m_refreshing` is held.
void PictureStore::publish(const QStringList &problems)
{
    pictures::PictureSources sources;
    PictureList list;
    QSet<Version> stillDamaged;
    const auto add = [&](const pictures::PictureSources &found) {
        for (const auto &[name, source] : found.asKeyValueRange()) {
            if (const Version version(name, source.info.version); m_damaged.contains(version)) {
                stillDamaged.insert(version);
                list.damaged.insert(name);
            } else {
                sources.insert(name, source);
                list.pictures.insert(name, source.info);
            }
        }
    };
    for (const pictures::GameArchive &archive : std::as_const(m_archives)) {
        add(archive.sources());
        list.displayNames.insert(archive.names());
    }
    add(m_userPictures);
    m_damaged = stillDamaged;

    for (const QString &text : problems) {
        if (!m_said.contains(text))
            Q_EMIT problem(*m_said.insert(text));
    }
    const bool isAnother = list != this->list();
    {
        const QMutexLocker lock(&m_mutex);
        m_sources.swap(sources);
        if (isAnother)
            std::swap(m_list, list);
    }
    if (isAnother)
        Q_EMIT listChanged();
}

std::optional<pictures::PictureSource> PictureStore::sourceOf(const QString &name) const
{
    const QMutexLocker lock(&m_mutex);
    return m_sources.contains(name) ? std::optional(m_sources.value(name)) : std::nullopt;
}

QImage PictureStore::image(const QString &name, int side)
{
    if (!sourceOf(name))
        refresh(); // It may have come a moment ago.
    // After the user's damaged picture comes the game's.
    while (const std::optional<pictures::PictureSource> source = sourceOf(name)) {
        try {
            return decode(name, *source, source->info.kind == PictureInfo::Raster ? 0 : side);
        } catch (const FileError &error) {
            refresh(); // An update of the game is no damage.
            const QMutexLocker refreshing(&m_refreshing);
            if (list().pictures.value(name) != source->info)
                continue;
            m_damaged.insert({name, source->info.version});
            publish(
                {QCoreApplication::translate("Pictures", "The picture %1 cannot be drawn: %2: %3")
                     .arg(name, QDir::toNativeSeparators(source->file), error.message())});
        }
    }
    return {};
}

QImage PictureStore::decode(const QString &name, const pictures::PictureSource &source, int side)
{
    const std::pair key(Version(name, source.info.version), side);
    QMutexLocker lock(&m_mutex);
    if (const QImage *known = m_decoded.object(key))
        return *known;
    lock.unlock();
    QImage image = source.read(side);
    lock.relock();
    m_decoded.insert(key, new QImage(image), image.sizeInBytes());
    return image;
}

} // namespace hud

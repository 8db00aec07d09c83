#include "feedfiles.h"

#include "hud/userfiles.h"
#include "profiles/names.h"
#include "turnedon.h"

#include <QDir>
#include <QRegularExpression>

namespace hud {
namespace {

void requireOwnId(const Feed &feed)
{
    if (const Game *game = findById(Catalog::all(), feed.id); game && game->kind != Game::Feed)
        throw FileError(Feed::tr("%1: id: \"%2\" belongs to %3; choose another")
                            .arg(feed.file.name, feed.id, game->name));
}

void addUsersFeed(QList<Feed> &feeds, const Feed &feed)
{
    requireOwnId(feed);
    const qsizetype index = indexOfId(feeds, feed.id);
    if (index < 0)
        feeds.append(feed);
    else if (feeds.at(index).isShipped())
        feeds[index] = feed;
    else
        throw FileError(Feed::tr("%1: id: \"%2\" belongs to %3; choose another")
                            .arg(feed.file.name, feed.id, feeds.at(index).file.name));
}

QString pathForId(const QString &id)
{
    return feedFolder() + u'/' + freeName(id, [](const QString &) { return false; }) + ".lua"_L1;
}

QString freePath(const QString &stem, const QString &suffix)
{
    QString path = stem + suffix;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + u'-' + QString::number(number) + suffix;
    return path;
}

} // namespace

QString feedFolder()
{
    return configPath(u"feeds"_s);
}

QStringList feedFilesIn(const QString &folder)
{
    QStringList paths;
    for (const QFileInfo &file : QDir(folder).entryInfoList({u"*.lua"_s}, QDir::Files, QDir::Name))
        paths.append(file.absoluteFilePath());
    return paths;
}

KnownFeeds knownFeeds()
{
    KnownFeeds known;
    for (const QString &path : feedFilesIn(u":/feeds"_s))
        known.feeds.append(Feed::load(path));
    for (const QString &path : feedFilesIn(feedFolder())) {
        const QString problem = failureOf([&] { addUsersFeed(known.feeds, Feed::load(path)); });
        if (!problem.isEmpty())
            known.problems.insert(path, problem);
    }
    return known;
}

bool isFeedPath(const QString &word)
{
    return word.contains(u'.') || QDir::fromNativeSeparators(word).contains(u'/');
}

Feed findFeed(const QString &word)
{
    if (isFeedPath(word))
        return Feed::load(word);
    const KnownFeeds known = knownFeeds();
    if (const QString problem = known.problems.value(pathForId(word)); !problem.isEmpty())
        throw FileError(problem);
    QStringList ids;
    for (const Feed &feed : known.feeds) {
        if (sameName(feed.id, word))
            return feed;
        ids.append(feed.id);
    }
    const QString missing = Feed::tr("there is no feed \"%1\"; give a Lua file, or one of %2")
                                .arg(word, ids.join(", "_L1));
    throw FileError((QStringList{missing} + known.problems.values()).join("; "_L1));
}

Feed installFeed(const QString &path)
{
    Feed feed = Feed::load(path);
    requireOwnId(feed);
    const KnownFeeds known = knownFeeds();
    const Feed *earlier = findById(known.feeds, feed.id);
    const bool replaces = earlier && !earlier->isShipped();
    feed.path = replaces ? earlier->path : freePath(pathForId(feed.id).chopped(4), u".lua"_s);
    if (replaces && earlier->file.code != feed.file.code)
        storeFile(freePath(feed.path, u".bak"_s), earlier->file.code);
    if (!replaces) // What was agreed to was another feed, even if it had this id.
        turnOff(feed.id);
    storeFile(feed.path, feed.file.code);
    return Feed::load(feed.path);
}

QString freeFeedId(const QString &name)
{
    static const QRegularExpression others(u"[^a-z0-9]+"_s);
    constexpr qsizetype Longest = 32;
    QString stem = name.toLower().left(Longest).split(others, Qt::SkipEmptyParts).join(u'-');
    stem = stem.isEmpty() ? u"my-game"_s : stem;
    const QList<Game> games = gamesWith(knownFeeds().feeds, {});
    QString id = stem;
    for (int number = 2; findById(games, id) || QFileInfo::exists(pathForId(id)); ++number)
        id = stem + u'-' + QString::number(number);
    return id;
}

Feed createFeed(const QString &id, const QByteArray &code)
{
    makeFolder(feedFolder());
    createFile(pathForId(id), [&](const ByteSink &write) { write(code); });
    return Feed::load(pathForId(id));
}

void removeFeed(const Feed &feed)
{
    if (QFile file(feed.path);
        !patiently([&] { return file.rename(freePath(feed.path, u".bak"_s)); }))
        throw FileError(QDir::toNativeSeparators(feed.path) + ": "_L1 + file.errorString());
}

QString statusOfFeed(const Feed &feed, bool isOn)
{
    if (isOn)
        return Feed::tr("on");
    return feed.origins.isEmpty() ? Feed::tr("needs no files") : Feed::tr("off");
}

QList<Game> gamesWith(const QList<Feed> &feeds, const Link &link)
{
    QList<Game> games = Catalog::games(link);
    for (const Feed &feed : feeds) {
        if (feed.isShipped())
            continue;
        const Game game{.id = feed.id,
                        .name = feed.name,
                        .summary = feed.summary.isEmpty() ? feed.file.name : feed.summary,
                        .kind = Game::Feed,
                        .steps = feed.steps};
        if (const qsizetype index = indexOfId(games, feed.id); index >= 0)
            games[index] = game;
        else
            games.prepend(game);
    }
    return games;
}

} // namespace hud

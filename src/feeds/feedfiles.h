#pragma once

#include "feed.h"

// Where feeds are kept: within the program, and in the user's folder.
namespace hud {

QString feedFolder();
QStringList feedFilesIn(const QString &folder);

struct KnownFeeds
{
    /// The shipped ones first. One of the user's takes the place of a shipped one with its id.
    QList<Feed> feeds;
    QMap<QString, QString> problems; ///< Of the files that cannot be used, by path.
};

KnownFeeds knownFeeds();

/// Whether a word that names a feed is a path rather than an id.
bool isFeedPath(const QString &word);
/// By its id or its path. Throws FileError.
Feed findFeed(const QString &word);

/// Puts a copy into the user's folder, where it takes the place of a feed with its id, whose file
/// is kept as a backup. Throws FileError.
Feed installFeed(const QString &path);

/// An id for a new feed of that name.
QString freeFeedId(const QString &name);
/// Throws FileError.
Feed createFeed(const QString &id, const QByteArray &code);
/// Its file is kept as a backup. Throws FileError.
void removeFeed(const Feed &feed);

/// For a list of games.
QString statusOfFeed(const Feed &feed, bool isOn);
/// The catalogue's games, with the user's feeds among them.
QList<Game> gamesWith(const QList<Feed> &feeds, const Link &link);

} // namespace hud

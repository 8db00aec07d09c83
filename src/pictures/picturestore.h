#pragma once

#include "gamearchive.h"

#include <QCache>
#include <QMutex>

namespace hud {

/// The user's pictures and the installed games'. Any thread may use it, and its signals come from
/// any. It reads nothing until it is asked to.
class PictureStore : public QObject
{
    Q_OBJECT

public:
    PictureStore();

    /// As of the last refresh.
    PictureList list() const;
    /// Of the display names. It applies from the next refresh.
    void setLanguage(const QString &language);

    // These two wait for the disk, and so are not for the window's thread or the intake's.

    /// Looks for what has changed. Returns the files and folders in which a change may matter.
    QStringList refresh();
    /// Null if there is none. A damaged one leaves the list. `side` is the length of an SVG's
    /// longer side, or 0 for its own size.
    QImage image(const QString &name, int side = 0);

Q_SIGNALS:
    void listChanged();
    /// It needs a refresh, though no file has changed.
    void outdated();
    /// Each is said once.
    void problem(const QString &text);

private:
    /// A picture's name and version.
    using Version = std::pair<QString, QString>;

    std::optional<pictures::PictureSource> sourceOf(const QString &name) const;
    QImage decode(const QString &name, const pictures::PictureSource &source, int side);
    void publish(const QStringList &problems);

    QMutex m_refreshing; ///< Held while files are read, and guards the next four.
    QList<pictures::GameArchive> m_archives;
    pictures::PictureSources m_userPictures;
    QSet<Version> m_damaged;
    QSet<QString> m_said;

    mutable QMutex m_mutex; ///< Never held for long, and guards the rest.
    QString m_language;
    pictures::PictureSources m_sources;
    PictureList m_list;
    QCache<std::pair<Version, int>, QImage> m_decoded;
};

} // namespace hud

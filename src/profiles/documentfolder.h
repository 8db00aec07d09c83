#pragma once

#include <QFileSystemWatcher>
#include <QJsonObject>
#include <QMap>
#include <QTimer>

#include <functional>

namespace hud {

/// How one kind of document is stored. Each function throws DecodeError for one that is not valid.
struct DocumentFormat
{
    using Rewrite = std::function<QJsonObject(const QJsonObject &)>;

    std::function<void(const QJsonObject &)> validate;
    Rewrite afterReading = std::identity();
    Rewrite beforeWriting = std::identity();
};

/// A folder of `NAME.json` files, kept current. Saves are atomic. A file that cannot be read is
/// never written to, and its last good copy stands in for it.
class DocumentFolder : public QObject
{
    Q_OBJECT

public:
    DocumentFolder(QString path, DocumentFormat format, QObject *parent = nullptr);

    /// Migrates old files, and from now on follows edits made outside and keeps last good copies.
    /// Without this, reading the folder writes nothing.
    void watch();

    const QMap<QString, QJsonObject> &documents() const { return m_documents; }
    /// The last good copies of those whose files have been deleted or renamed outside.
    const QMap<QString, QJsonObject> &gone() const { return m_gone; }
    /// What `remove` has put aside under that name; empty for nothing.
    QJsonObject removed(const QString &name) const;
    /// "FILE: place: cause", by the name of each file that cannot be read.
    const QMap<QString, QString> &problems() const { return m_problems; }
    /// Ignores letter case, as some file systems do.
    bool isTaken(const QString &name) const;
    const QString &path() const { return m_path; }
    QString pathOf(const QString &name) const;
    QString lastGoodPath(const QString &name) const;

    /// Both return what went wrong, or nothing.
    QString save(const QString &name, const QJsonObject &document);
    /// Moves the file into the folder `removed`.
    QString remove(const QString &name);

    /// Reads any one file. Returns "FILE: place: cause", or nothing.
    static QString read(const QString &path, const DocumentFormat &format, QJsonObject &document);

Q_SIGNALS:
    void changed();

private:
    /// The file as it is, with no migration; empty if it cannot be read.
    QJsonObject stored(const QString &name) const;
    void keepOlderFormat(const QString &name, const QJsonObject &replacement) const;
    void keepLastGood(const QString &name, const QJsonObject &document) const;
    QMap<QString, QJsonObject> findGone(const QStringList &present) const;
    void reload();

    QString m_path;
    DocumentFormat m_format;
    QMap<QString, QJsonObject> m_documents;
    QMap<QString, QJsonObject> m_gone;
    QMap<QString, QString> m_problems;
    bool m_isWatching = false;
    QFileSystemWatcher m_watcher{this};
    QTimer m_settle{this};
};

} // namespace hud

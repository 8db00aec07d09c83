#pragma once

#include <QFileSystemWatcher>
#include <QJsonObject>
#include <QMap>
#include <QTimer>

#include <functional>

namespace hud {

/// A folder of `NAME.json` files, kept current. Saves are atomic. A file that cannot be read is
/// never written to, and its last good copy stands in for it.
class DocumentFolder : public QObject
{
    Q_OBJECT

public:
    /// Throws DecodeError for a document that is not valid.
    using Validate = std::function<void(const QJsonObject &)>;

    DocumentFolder(QString path, Validate validate, QObject *parent = nullptr);

    /// From now on, follows edits made outside and keeps last good copies. Without this, reading
    /// the folder writes nothing.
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
    static QString read(const QString &path, const Validate &validate, QJsonObject &document);

Q_SIGNALS:
    void changed();

private:
    void keepLastGood(const QString &name, const QJsonObject &document) const;
    QMap<QString, QJsonObject> findGone(const QStringList &present) const;
    void reload();

    QString m_path;
    Validate m_validate;
    QMap<QString, QJsonObject> m_documents;
    QMap<QString, QJsonObject> m_gone;
    QMap<QString, QString> m_problems;
    bool m_isWatching = false;
    QFileSystemWatcher m_watcher{this};
    QTimer m_settle{this};
};

} // namespace hud

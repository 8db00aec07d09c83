#pragma once

#include <QMap>
#include <QStringList>

namespace hud::setup {

/// What has been written for one game, kept in the config folder, so that just that can be removed.
class Ledger
{
public:
    /// What was written for the game in one folder.
    struct Page
    {
        QMap<QString, QString> digests; ///< By path.
        QStringList madeFolders;
    };

    explicit Ledger(const QString &gameId);

    QStringList folders() const { return m_pages.keys(); }
    Page page(const QString &folder) const { return m_pages.value(folder); }
    /// Whether the file is as it was written, for any folder.
    bool wrote(const QString &path, const QByteArray &content) const;
    /// Whether it was last written for some other folder.
    bool belongsElsewhere(const QString &path, const QString &folder) const;

    void noteFile(const QString &folder, const QString &path, const QByteArray &content);
    void noteMadeFolder(const QString &folder, const QString &path);
    void forget(const QString &folder) { m_pages.remove(folder); }

    const QString &path() const { return m_path; }
    /// Throws FileError.
    void save() const;

private:
    QString m_path;
    QMap<QString, Page> m_pages;
};

} // namespace hud::setup

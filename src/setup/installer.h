#pragma once

#include "gamefiles.h"
#include "ledger.h"

namespace hud::setup {

/// What happens to one file.
struct Change
{
    enum Action {
        Create,
        Update,  ///< Hudscope wrote the one that is there.
        Replace, ///< Someone else wrote or edited it, so it is renamed first.
        Keep,    ///< It is as it should be.
        Delete,
        Spare, ///< It is not deleted, because someone else wrote or edited it.
    };

    Action action = Create;
    GameFile file;
    QString backup; ///< The new name of a file that is replaced.
};

bool includes(const QList<Change> &changes, Change::Action action);

/// Writes and removes one game's files in one folder. It never destroys what it did not write.
class Installer
{
    Q_DECLARE_TR_FUNCTIONS(Installer)

public:
    Installer(const Game &game, const QString &folder, const Link &link);

    QList<Change> installation() const;
    QList<Change> removal() const;

    /// Both return what went wrong, or nothing. After a failure they may be tried again.
    QString install();
    QString remove();

    /// The word for a change in a list, such as "create".
    static QString verbOf(Change::Action action);
    /// Why a file is treated with care; empty for most.
    static QString remarkOn(const Change &change);

private:
    bool isOurs(const GameFile &wanted, const QByteArray &found) const;
    QString write(const Change &change);
    bool makeFolder(const QString &path);
    QString saveLedger() const;

    QString m_folder;
    QList<GameFile> m_files;
    Ledger m_ledger;
};

} // namespace hud::setup

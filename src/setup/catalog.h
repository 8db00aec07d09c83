#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace hud::setup {

/// How a game is to reach Hudscope.
struct Link
{
    quint16 port = 0;
    QString token; ///< Only where local programs are asked for one.
};

/// Something that is left to do by hand.
struct Step
{
    QString text;
    QString code; ///< To be copied, if there is any.
};

struct Game
{
    enum Kind {
        GsiConfig, ///< Gets a cfg file for Game State Integration.
        Mod,       ///< Gets the folder of `resources/bridges` that has its id.
        Addon,     ///< The same, and Hudscope follows what that stores.
        Log,       ///< Needs nothing, and is not read live.
        Sender,    ///< Needs nothing, and speaks the protocol under any source id.
    };

    QString id; ///< On the command line, and of its source.
    QString name;
    QString summary;
    Kind kind = Sender;
    /// Where its files go, below the game's folder.
    QString target;
    /// The game's folder holds at least one of these.
    QStringList landmarks;
    int steamAppId = 0;
    QString steamName;
    /// Where else it is usually found.
    QStringList usualFolders;
    /// A folder that may stand between the one that people know and the game's own.
    QString innerFolder;
    QStringList gsiSections;
    QList<Step> steps;

    bool hasFiles() const { return !target.isEmpty(); }
    bool isLive() const { return kind != Log; }
    /// Whether a source of that id is this game.
    bool feeds(const QString &source) const;
};

class Catalog
{
    Q_DECLARE_TR_FUNCTIONS(Catalog)

public:
    /// The steps name the link's port, and never its token.
    static QList<Game> games(const Link &link);

private:
    static Game dota();
    static Game counterStrike();
    static Game dontStarve();
    static Game haven();
    static Game luanti();
    static Game warcraft();
    static Game own(const Link &link);
};

/// A shell command that makes a bar appear.
QString pushCommand(quint16 port, bool requiresToken);

} // namespace hud::setup

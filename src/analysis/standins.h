#pragma once

#include "hud/namefinder.h"
#include "recording/reader.h"

#include <QRegularExpression>
#include <QSet>

#include <array>

namespace hud {

/// Everyone who appears in a recording, and what an anonymized one calls them.
class StandIns
{
public:
    /// Which names a search looks for. Each takes in those before it, and is likelier than they are
    /// to find an ordinary word.
    enum Reach {
        People,     ///< Players, pets, and characters that may be named after a player.
        Characters, ///< Characters whose name the game may have chosen.
        Mentioned,  ///< Teams, and those whom only an event names.
        Everyone,   ///< Groups and short ids.
    };

    /// Reads the whole journal, so that a name is known wherever it turns up.
    explicit StandIns(const std::shared_ptr<const Journal> &journal);

    /// For an id or a name. One that is new gets a stand-in too.
    QString of(const QString &identity);
    /// The same for a team's id or name. That of a side stays.
    QString ofTeam(const QString &team);
    /// The same for a name. That of an NPC stays, but for anyone else's in it.
    QString ofName(const QString &name);
    /// For a text that means someone, by id or by name; nothing if it is nobody's.
    std::optional<QString> ofKnown(const QString &text);
    /// For a text that only has to be told from others, such as `Text 3`.
    QString numbered(const QString &text, QLatin1StringView kind);
    /// A game may give a target by its account's number. Any other number stays.
    double ofNumber(double number) const { return m_accountNumbers.value(number, number); }

    const NameFinder &finder(Reach reach) const { return m_finders.at(reach); }
    /// With the names of at least that length replaced, and accounts' numbers too.
    QString replacedIn(const QString &text, Reach reach, qsizetype shortest = 0);

    bool isSource(const QString &id) const { return m_sources.contains(id); }
    /// Whether only NPCs have that portrait.
    bool isNpcPortrait(const QString &name) const { return m_portraits.value(name); }

private:
    void learn(const Row &row);
    void learn(const Source &source);
    void learn(const Actor &actor);
    void learn(const GameEvent &event);
    void learnTeam(const QString &team, QLatin1StringView kind);
    void learnId(const QString &id, QLatin1StringView kind);
    void learnName(const QString &name, QLatin1StringView kind, Reach reach);
    /// Returns false for one that stays as it is.
    bool assign(const QString &identity, QLatin1StringView kind);
    QString nextStandIn(QLatin1StringView kind);

    QHash<QString, QString> m_identities; ///< Stand-ins, by what they stand for.
    QHash<std::pair<QLatin1StringView, QString>, QString> m_numbered;
    /// By ids that are accounts' numbers, rounded as an attribute rounds them.
    QHash<double, double> m_accountNumbers;
    QHash<QLatin1StringView, int> m_counts;
    std::array<NameFinder, Everyone + 1> m_finders;

    QHash<QString, bool> m_names; ///< Whether only NPCs have it, as in the next.
    QHash<QString, bool> m_portraits;
    QSet<QString> m_sources;
    std::set<QString> m_mentioned; ///< By events. Who they are shows only at the end.
};

/// With each match of the pattern replaced by what `replace` makes of it.
QString replacing(const QString &text, const QRegularExpression &pattern,
                  const std::function<QString(const QString &)> &replace);

} // namespace hud

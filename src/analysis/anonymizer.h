#pragma once

#include "hud/namefinder.h"
#include "protocol/shapes.h"
#include "recording/reader.h"

#include <QJsonObject>

namespace hud {

/// Replaces whatever can name a person with the same stand-in throughout a recording.
class Anonymizer
{
public:
    /// Free text may name anyone, so it is replaced whole. If it is kept, only the names that the
    /// recording knows are replaced in it.
    explicit Anonymizer(bool keepsText)
        : m_keepsText(keepsText)
    {
    }

    /// The first pass, over every row, so that a name is known wherever it turns up.
    void learn(const Row &row);
    void learn(const State &state);

    /// The second pass, over one line of a recording. Unknown fields are dropped, since nobody can
    /// tell what they hold.
    QByteArray rewrite(const QByteArray &line);

private:
    void learn(const Actor &actor);
    /// Returns false for one that stays as it is.
    bool learn(const QString &identity, QLatin1StringView kind);
    void learnId(const QString &id, QLatin1StringView kind);
    QString nextStandIn(QLatin1StringView kind);

    QJsonObject rewrite(const QJsonObject &object, const Shape &shape);
    QJsonValue rewrite(const QJsonValue &value, const Key &key);
    QJsonObject rewriteAttributes(const QJsonObject &attributes);
    QString rewriteCode(const QString &code);
    QString rewriteText(const QString &text);
    QString withoutAccounts(const QString &text);

    bool m_keepsText;
    QHash<QString, QString> m_identities; ///< Stand-ins, by what they stand for.
    QHash<QString, QString> m_texts;
    QHash<QString, QString> m_accounts;
    /// Stand-ins by ids that are accounts' numbers, rounded as an attribute rounds them.
    QHash<double, int> m_numberedPeople;
    QHash<QLatin1StringView, int> m_counts;

    NameFinder m_people;     ///< Players, pets, and characters that may be named after a player.
    NameFinder m_characters; ///< Those, and characters whose name the game may have chosen.
    NameFinder m_everyone;   ///< Those, and groups and short ids, which may be ordinary words.
};

} // namespace hud

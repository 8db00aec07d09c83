#pragma once

#include "actordiffer.h"

namespace hud {

/// Turns what the Haven & Hearth addon stores into ordinary messages.
class HavenAdapter
{
public:
    static constexpr QLatin1StringView Source{"haven"};
    /// How often the addon writes while nothing changes.
    static constexpr std::chrono::seconds Heartbeat{2};

    /// Takes all the characters that are in the world, and says what has changed, or else pings.
    QJsonArray translate(const QJsonArray &characters);

private:
    QJsonObject describe(const QString &id, const QJsonObject &character);
    QJsonArray effectsOf(const QJsonObject &character);
    void declare(const QJsonObject &entry);

    bool m_hasGreeted = false;
    ActorDiffer m_differ;
    QJsonObject m_world;
    QHash<QString, QJsonObject> m_entries;
    QStringList m_changedTags;
};

} // namespace hud

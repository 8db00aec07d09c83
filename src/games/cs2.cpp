#include "cs2.h"

#include "actordiffer.h"
#include "cs2effects.h"
#include "cs2teams.h"

namespace hud::cs2 {
namespace {

/// The game sends no maximum.
constexpr double FullHealth = 100;
constexpr double FullArmor = 100;

/// The cfg file sets the heartbeat, and no post says to what. Until it shows, the longest in common
/// use is assumed.
constexpr int LongestHeartbeat = 60;
constexpr int ShortestHeartbeat = 5;

QJsonArray barSpecs()
{
    return {barSpec(u"Health"_s, u"Health"_s, u"heart"_s, u"health"_s, u"MaxHealth"_s),
            barSpec(u"Armor"_s, u"Armour"_s, u"shield"_s, u"mana"_s, u"MaxArmor"_s),
            barSpec(u"Ammo"_s, u"Ammunition"_s, u"ammo"_s, u"warning"_s, u"MaxAmmo"_s),
            barSpec(u"AmmoReserve"_s, u"Reserve"_s, u"ammo"_s, u"warning"_s),
            barSpec(u"Money"_s, u"Money"_s, u"coin"_s, u"positive"_s),
            barSpec(u"Kills"_s, u"Kills"_s, u"target"_s, u"accent"_s),
            barSpec(u"Deaths"_s, u"Deaths"_s, u"skull"_s, u"negative"_s),
            barSpec(u"RoundsWon"_s, u"Won"_s, u"flag"_s, u"positive"_s),
            barSpec(u"RoundsLost"_s, u"Lost"_s, u"flag"_s, u"negative"_s)};
}

QString idIn(const QJsonValue &value)
{
    return value.isDouble() ? QString::number(value.toInteger()) : value.toString();
}

QString sideName(const QString &team)
{
    if (team == "CT"_L1)
        return u"Counter-Terrorists"_s;
    return team == "T"_L1 ? u"Terrorists"_s : QString();
}

QJsonObject attributesOf(const QJsonObject &player, const QJsonObject &map)
{
    QJsonObject attributes;
    const auto copy = [&](QLatin1StringView name, const QJsonValue &value) {
        attributes[name] = value.isDouble() ? value : QJsonValue(false);
    };
    const auto copyWithMax = [&](QLatin1StringView name, const QJsonValue &value, double max) {
        copy(name, value);
        attributes["Max"_L1 + name] =
            value.isDouble() ? QJsonValue(std::max(max, value.toDouble())) : QJsonValue(false);
    };
    const QJsonValue state = player["state"_L1];
    copyWithMax("Health"_L1, state["health"_L1], FullHealth);
    copyWithMax("Armor"_L1, state["armor"_L1], FullArmor);
    copy("Money"_L1, state["money"_L1]);
    copy("EquipmentValue"_L1, state["equip_value"_L1]);
    copy("RoundKills"_L1, state["round_kills"_L1]);
    copy("RoundHeadshots"_L1, state["round_killhs"_L1]);
    copy("RoundDamage"_L1, state["round_totaldmg"_L1]);

    const QJsonObject weapon = heldWeapon(player);
    copy("Ammo"_L1, weapon["ammo_clip"_L1]);
    copy("MaxAmmo"_L1, weapon["ammo_clip_max"_L1]);
    copy("AmmoReserve"_L1, weapon["ammo_reserve"_L1]);

    const QJsonValue stats = player["match_stats"_L1];
    copy("Kills"_L1, stats["kills"_L1]);
    copy("Assists"_L1, stats["assists"_L1]);
    copy("Deaths"_L1, stats["deaths"_L1]);
    copy("Mvps"_L1, stats["mvps"_L1]);
    copy("Score"_L1, stats["score"_L1]);

    const QString team = player["team"_L1].toString();
    const QString opponent = team == "CT"_L1 ? u"T"_s : u"CT"_s;
    copy("RoundsWon"_L1, teamIn(map, team).value("score"_L1));
    copy("RoundsLost"_L1,
         teamIn(map, sideName(team).isEmpty() ? team : opponent).value("score"_L1));
    return attributes;
}

bool isDead(const QJsonObject &player)
{
    return player["state"_L1]["health"_L1].toDouble(FullHealth) <= 0;
}

/// What is left of a player's entry once the game shows somebody else in their place.
QJsonObject asDead(QJsonObject player)
{
    QJsonObject state = player["state"_L1].toObject();
    state["health"_L1] = 0;
    player["state"_L1] = state;
    player.remove("weapons"_L1);
    return player;
}

QStringList marksBetween(const QJsonObject &before, const QJsonObject &after)
{
    const auto changed = [&](QLatin1StringView field) {
        const QJsonValue value = after["round"_L1][field];
        return value == before["round"_L1][field] ? QString() : value.toString();
    };
    QStringList marks;
    if (changed("phase"_L1) == "live"_L1 && after["map"_L1]["phase"_L1] != "warmup"_L1)
        marks.append(u"Round %1"_s.arg(qint64(after["map"_L1]["round"_L1].toInt()) + 1));
    if (const QString bomb = changed("bomb"_L1);
        bomb == "planted"_L1 || bomb == "defused"_L1 || bomb == "exploded"_L1)
        marks.append("Bomb "_L1 + bomb);
    if (const QString winner = sideName(changed("win_team"_L1)); !winner.isEmpty())
        marks.append(winner + " win"_L1);
    return marks;
}

class Match : public GsiAdapter
{
public:
    QJsonArray translate(const QJsonObject &body, Moment now) override;

private:
    std::optional<int> learnHeartbeat(const QJsonObject &body, double time);
    Players playersOf(const QJsonObject &body);
    Players observedPlayers(const QJsonObject &everyone);
    QList<QJsonObject> describeActors(const QJsonObject &body, double time);

    std::optional<Moment> m_firstPost;
    QJsonObject m_lastPost; ///< Without its provider.
    double m_lastTime = 0;
    double m_lastIdleGap = 0;
    int m_heartbeat = LongestHeartbeat;
    QJsonObject m_self;
    QString m_focus;
    QHash<QString, int> m_observerSlots;
    MatchTimers m_timers;
    TeamNames m_teams;
    ActorDiffer m_differ;
};

QJsonArray Match::translate(const QJsonObject &body, Moment now)
{
    QList<QJsonObject> messages;
    const bool isFirst = !m_firstPost;
    if (isFirst) {
        m_firstPost = now;
        messages.append({{u"type"_s, u"hello"_s},
                         {u"protocol"_s, 1},
                         {u"name"_s, u"Counter-Strike 2"_s},
                         {u"heartbeat"_s, m_heartbeat},
                         {u"effectUi"_s, effectEntries()},
                         {u"bars"_s, barSpecs()}});
    }
    // The game has no clock to send, so the source's counts from the first post.
    const double time = std::max(m_lastTime, toSeconds(now - *m_firstPost));
    if (body["map"_L1]["name"_L1] != m_lastPost.value("map"_L1)["name"_L1]) {
        m_self = {};
        m_timers = {};
        m_teams = {};
    }
    const QList<QJsonObject> actors = describeActors(body, time);
    messages.append(m_differ.changesTo(actors, textOrCleared(m_focus)));
    for (const QString &mark : marksBetween(m_lastPost, body))
        messages.append({{u"type"_s, u"mark"_s}, {u"text"_s, mark}});
    if (const std::optional<int> heartbeat = learnHeartbeat(body, time))
        messages.append({{u"type"_s, u"hello"_s}, {u"heartbeat"_s, *heartbeat}});
    if (messages.isEmpty())
        messages.append({{u"type"_s, u"ping"_s}});
    messages.first()["t"_L1] = time;
    return messageArray(messages, isFirst);
}

/// Posts with nothing new are heartbeats. Two gaps of one length before them give it away.
std::optional<int> Match::learnHeartbeat(const QJsonObject &body, double time)
{
    QJsonObject post = body;
    for (const QLatin1StringView section : {"provider"_L1, "previously"_L1, "added"_L1, "auth"_L1})
        post.remove(section);
    const bool isIdle = std::exchange(m_lastPost, post) == post;
    const double sinceLast = time - std::exchange(m_lastTime, time);
    const double gap = isIdle ? std::min<double>(sinceLast, LongestHeartbeat) : 0;
    const double earlierGap = std::exchange(m_lastIdleGap, gap);
    const bool isRegular = gap >= 1 && std::abs(gap - earlierGap) < 1;
    // A longer silence shows that the game was restarted with another cfg file.
    const double shown = isRegular || gap > 2 * m_heartbeat ? gap : m_heartbeat;
    const int heartbeat = std::max(ShortestHeartbeat, qRound(shown));
    return std::exchange(m_heartbeat, heartbeat) == heartbeat ? std::nullopt
                                                              : std::optional(heartbeat);
}

Players Match::playersOf(const QJsonObject &body)
{
    const QJsonObject player = body["player"_L1].toObject();
    const QString ownId = idIn(body["provider"_L1]["steamid"_L1]);
    QString shownId = idIn(player["steamid"_L1]);
    if (const QJsonObject everyone = body["allplayers"_L1].toObject(); !everyone.isEmpty()) {
        // A free camera shows nobody, and leaves the focus where it was.
        for (const QString &id : {idIn(player["spectarget"_L1]), shownId, m_focus}) {
            if (everyone.contains(id)) {
                m_focus = id;
                break;
            }
        }
        m_self = {};
        return observedPlayers(everyone);
    }

    if (shownId.isEmpty())
        shownId = ownId.isEmpty() ? u"player"_s : ownId;
    const bool showsSomeone = player["state"_L1].isObject();
    const bool showsAnother = showsSomeone && shownId != ownId;
    if (showsSomeone && !showsAnother)
        m_self = player;
    else if (!m_self.isEmpty() && (showsAnother || isDead(m_self)))
        m_self = asDead(m_self);
    else
        m_self = {};

    Players players;
    if (!m_self.isEmpty())
        players.append({ownId, m_self});
    if (showsAnother)
        players.append({shownId, player});
    m_focus = players.isEmpty() ? QString() : players.last().first;
    return players;
}

Players Match::observedPlayers(const QJsonObject &everyone)
{
    constexpr int NoSlot = 1000;
    Players players;
    QHash<QString, int> slotsNow;
    for (auto entry = everyone.begin(); entry != everyone.end(); ++entry) {
        if (entry.key().isEmpty() || !entry.value().isObject())
            continue;
        const QJsonObject player = entry.value().toObject();
        players.append({entry.key(), player});
        // Posts sometimes leave the slot out.
        slotsNow[entry.key()] =
            player["observer_slot"_L1].toInt(m_observerSlots.value(entry.key(), NoSlot));
    }
    m_observerSlots = slotsNow;
    const auto place = [&](const auto &player) {
        return std::pair(player.second["team"_L1].toString(), slotsNow.value(player.first));
    };
    std::stable_sort(players.begin(), players.end(),
                     [&](const auto &a, const auto &b) { return place(a) < place(b); });
    if (!slotsNow.contains(m_focus))
        m_focus = players.isEmpty() ? QString() : players.first().first;
    return players;
}

QList<QJsonObject> Match::describeActors(const QJsonObject &body, double time)
{
    const QJsonObject map = body["map"_L1].toObject();
    const QJsonArray timers = m_timers.effectsOf(body, time);
    const Players players = playersOf(body);
    m_teams.follow(body, players);
    QList<QJsonObject> actors;
    for (const auto &[id, player] : players) {
        QJsonArray effects = isDead(player) ? QJsonArray() : statusEffects(player);
        if (id == m_focus) {
            for (const auto &timer : timers)
                effects.append(timer);
        }
        const QString team = player["team"_L1].toString();
        const QString teamName = m_teams.nameOn(team);
        actors.append({{u"actor"_s, id},
                       {u"name"_s, textOrCleared(player["name"_L1].toString())},
                       {u"group"_s, textOrCleared(teamName.isEmpty() ? sideName(team) : teamName)},
                       {u"dead"_s, isDead(player)},
                       {u"attributes"_s, attributesOf(player, map)},
                       {u"effects"_s, effects}});
    }
    return actors;
}

} // namespace
} // namespace hud::cs2

std::unique_ptr<hud::GsiAdapter> hud::makeCs2Adapter()
{
    return std::make_unique<cs2::Match>();
}

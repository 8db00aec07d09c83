#include "dotaevents.h"

#include "actordiffer.h"
#include "gsifields.h"

#include <QRegularExpression>

namespace hud::dota {
namespace {

/// Far more than the game lists at one time.
constexpr qsizetype MostListed = 128;
/// The sections of a post do not change in step.
constexpr double ItemDelaySeconds = 2;

QString seatNumbered(const QList<Seat> &seats, const QJsonValue &number)
{
    for (const Seat &seat : seats) {
        if (number.isDouble() && seat.number == number.toInt(-1))
            return seat.id;
    }
    return {};
}

/// Empty for every type but these few, since the list also carries chat. No text is copied from it.
QJsonObject objectiveFor(const QJsonObject &entry, const QList<Seat> &seats)
{
    const QJsonValue type = entry["event_type"_L1];
    const auto objective = [&](const QString &text, QLatin1StringView playerField) {
        return objectiveMessage(text, seatNumbered(seats, entry[playerField]));
    };
    const auto byTeam = [&](QLatin1StringView field) {
        const QString team = teamCalled(entry[field]).name;
        return team.isEmpty() ? team : " by "_L1 + team;
    };
    if (type == "roshan_killed"_L1) {
        const QString text = "Roshan killed"_L1 + byTeam("killed_by_team"_L1);
        if (!isSpectated(seats))
            return objectiveMessage(text);
        // There he is an actor, whose death would otherwise be listed as well.
        QJsonObject event =
            deathMessage(RoshanId, seatNumbered(seats, entry["killer_player_id"_L1]));
        event["text"_L1] = text;
        return event;
    }
    if (type == "aegis_picked_up"_L1) {
        return objective(entry["snatched"_L1].toBool() ? u"Aegis snatched"_s : u"Aegis picked up"_s,
                         "player_id"_L1);
    }
    if (type == "aegis_denied"_L1)
        return objective(u"Aegis denied"_s, "player_id"_L1);
    if (type == "bounty_rune_pickup"_L1)
        return objective("Bounty rune taken"_L1 + byTeam("team"_L1), "player_id"_L1);
    if (type == "courier_killed"_L1) {
        const QString team = teamCalled(entry["courier_team"_L1]).name;
        return objective(team.isEmpty() ? u"Courier killed"_s : team + " courier killed"_L1,
                         "killer_player_id"_L1);
    }
    return {};
}

/// "top tier 1 tower" for `dota_goodguys_tower1_top`; empty for an unknown building.
QString buildingName(const QString &key)
{
    static const QRegularExpression pattern(
        uR"((?:tower([1-4])|rax_(melee|range))_(top|mid|bot)$)"_s);
    const QRegularExpressionMatch match = pattern.match(key);
    if (!match.hasMatch())
        return key.endsWith("_fort"_L1) ? u"Ancient"_s : QString();
    const QString lane = match.captured(3) == "bot"_L1 ? u"bottom"_s : match.captured(3);
    if (match.hasCaptured(1))
        return u"%1 tier %2 tower"_s.arg(lane, match.captured(1));
    return lane + (match.captured(2) == "melee"_L1 ? " melee barracks"_L1 : " ranged barracks"_L1);
}

bool holdsAegis(const Seat &seat)
{
    return std::any_of(seat.items.begin(), seat.items.end(),
                       [](const QJsonValue &item) { return item["name"_L1] == "item_aegis"_L1; });
}

} // namespace

QList<QJsonObject> EventFinder::follow(const QJsonObject &body, const QList<Seat> &seats)
{
    const double time = body["map"_L1]["game_time"_L1].toDouble();
    const bool isFirst = !m_joinedAt;
    m_joinedAt = m_joinedAt.value_or(time);
    findKills(seats);
    findBuybacks(seats);
    findFallenBuildings(body["buildings"_L1].toObject());
    readListed(body, seats, isFirst);
    followAegis(seats, time);
    m_seats = seats;
    m_time = time;
    return std::exchange(m_events, {});
}

void EventFinder::findKills(const QList<Seat> &seats)
{
    const auto earlierOf = [this](const Seat &seat) {
        const Seat *earlier = findById(m_seats, seat.id);
        return earlier ? earlier->player : QJsonObject();
    };
    // Each player's `kill_list` counts their kills of every victim so far.
    const auto killersOf = [&](int victim) {
        const QString key = u"victimid_%1"_s.arg(victim);
        QStringList killers;
        for (const Seat &seat : seats) {
            const QJsonValue before = earlierOf(seat).value("kill_list"_L1);
            if (before.isObject()) {
                killers += QStringList(
                    riseOf(before[key].toInt(), seat.player["kill_list"_L1][key]), seat.id);
            }
        }
        return killers;
    };
    for (const Seat &seat : seats) {
        const QJsonObject before = earlierOf(seat);
        // A player is told of their own kills, but not whose hero it was.
        const int kills = seat.number ? 0 : riseOf(before["kills"_L1], seat.player["kills"_L1]);
        m_events += QList<QJsonObject>(kills, deathMessage({}, seat.id));

        const int deaths = riseOf(before["deaths"_L1], seat.player["deaths"_L1]);
        const QStringList killers =
            deaths > 0 && seat.number ? killersOf(*seat.number) : QStringList();
        for (int i = 0; i < deaths; ++i)
            m_events.append(deathMessage(seat.id, killers.value(i)));
    }
}

void EventFinder::findBuybacks(const QList<Seat> &seats)
{
    for (const Seat &seat : seats) {
        const Seat *earlier = findById(m_seats, seat.id);
        if (earlier && earlier->hero["buyback_cooldown"_L1].toDouble(1) <= 0
            && seat.hero["buyback_cooldown"_L1].toDouble() > 0) {
            m_events.append({{u"type"_s, u"event"_s},
                             {u"kind"_s, u"buyback"_s},
                             {u"actor"_s, seat.id},
                             {u"text"_s, u"Bought back"_s}});
        }
    }
}

void EventFinder::findFallenBuildings(const QJsonObject &buildings)
{
    const QJsonObject earlier = std::exchange(m_buildings, buildings);
    for (const Team &team : {teamNumbered(2), teamNumbered(3)}) {
        const QJsonObject before = earlier[team.id].toObject();
        const QJsonObject after = buildings[team.id].toObject();
        for (auto it = before.begin(); it != before.end() && !after.isEmpty(); ++it) {
            const bool hasFallen = QJsonValue(*it)["health"_L1].toDouble() > 0
                                   && after[it.key()]["health"_L1].toDouble() <= 0;
            if (const QString name = hasFallen ? buildingName(it.key()) : QString();
                !name.isEmpty())
                m_events.append(objectiveMessage(u"%1 %2 destroyed"_s.arg(team.name, name)));
        }
    }
}

void EventFinder::readListed(const QJsonObject &body, const QList<Seat> &seats, bool isFirst)
{
    const QJsonArray entries = body["events"_L1].toArray();
    qsizetype known = 0;
    for (const auto &value : entries) {
        const QJsonObject entry = value.toObject();
        const QJsonObject event = objectiveFor(entry, seats);
        if (event.isEmpty() || !entry["game_time"_L1].isDouble() || ++known > MostListed
            || m_listed.contains(qHash(entry)))
            continue;
        m_listed.append(qHash(entry));

        const double at = entry["game_time"_L1].toDouble();
        const QJsonValue type = entry["event_type"_L1];
        if (type == "roshan_killed"_L1)
            m_roshanKilledAt = std::max(at, m_roshanKilledAt.value_or(at));
        else if (type == "aegis_picked_up"_L1)
            m_aegisTakenAt = at;
        if (!isFirst && at >= *m_joinedAt)
            m_events.append(event);
    }
    m_listed.remove(0, std::max<qsizetype>(0, m_listed.size() - 2 * MostListed));
}

void EventFinder::followAegis(const QList<Seat> &seats, double time)
{
    const bool hasItems = !seats.isEmpty() && !seats.first().items.isEmpty();
    const bool isHeld = std::any_of(seats.begin(), seats.end(), holdsAegis);
    const std::optional<bool> wasHeld =
        std::exchange(m_isAegisHeld, hasItems ? std::optional(isHeld) : std::nullopt);
    if (!hasItems)
        return;
    const bool isJustTaken = m_aegisTakenAt && time - *m_aegisTakenAt <= ItemDelaySeconds;
    // A player cannot see whether somebody else still has it.
    if (!isHeld && (wasHeld == true || (isSpectated(seats) && !isJustTaken)))
        m_aegisTakenAt.reset();
    else if (isHeld && wasHeld == false && m_aegisTakenAt < m_time - ItemDelaySeconds)
        m_aegisTakenAt = time; // The cfg file does not ask for `events`.
}

} // namespace hud::dota

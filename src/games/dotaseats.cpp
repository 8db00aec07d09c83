#include "dotaseats.h"

#include "gsifields.h"

#include <QSet>

#include <array>

namespace hud::dota {
namespace {

/// The game has no room for more.
constexpr qsizetype MostSeats = 64;

QJsonObject courierOf(const QJsonObject &body, int playerNumber)
{
    const QJsonObject couriers = body["couriers"_L1].toObject();
    for (const auto &value : couriers) {
        if (QJsonObject courier = value.toObject(); courier["owner"_L1].toInt(-1) == playerNumber)
            return courier;
    }
    return {};
}

/// In the order of their numbers. Either section may be without some of the other's.
QStringList keysOfBoth(const QJsonValue &players, const QJsonValue &heroes)
{
    QJsonObject both = players.toObject();
    for (const QString &key : heroes.toObject().keys())
        both[key] = true;
    return keysByNumber(both);
}

QList<Seat> spectatedSeats(const QJsonObject &body)
{
    QList<Seat> seats;
    QSet<QString> taken;
    for (const QString &team : keysOfBoth(body["player"_L1], body["hero"_L1])) {
        bool isTeam = false;
        const int teamNumber = team.startsWith("team"_L1) ? team.sliced(4).toInt(&isTeam) : 0;
        if (!isTeam)
            continue;
        for (const QString &key : keysOfBoth(body["player"_L1][team], body["hero"_L1][team])) {
            if (seats.size() == MostSeats)
                return seats;
            const auto part = [&](QLatin1StringView name) {
                return body[name][team][key].toObject();
            };
            const int number = QStringView(key).mid("player"_L1.size()).toInt();
            seats.append({taken.contains(key) ? team + u'.' + key : key, number,
                          teamNumbered(teamNumber), part("player"_L1), part("hero"_L1),
                          part("abilities"_L1), part("items"_L1), courierOf(body, number)});
            taken.insert(key);
        }
    }
    return seats;
}

} // namespace

Team teamNumbered(int number)
{
    static constexpr std::array CustomColors{"#42a5f5"_L1, "#ffca28"_L1, "#ab47bc"_L1,
                                             "#ff8a50"_L1, "#26c6da"_L1, "#f48fb1"_L1,
                                             "#c0ca33"_L1, "#a1887f"_L1};
    if (number == 2)
        return {u"radiant"_s, u"Radiant"_s, u"#66bb6a"_s};
    if (number == 3)
        return {u"dire"_s, u"Dire"_s, u"#ef5350"_s};
    return {u"team%1"_s.arg(number), u"Team %1"_s.arg(number),
            CustomColors.at(size_t(number) % CustomColors.size())};
}

Team teamCalled(const QJsonValue &name)
{
    if (name == "radiant"_L1)
        return teamNumbered(2);
    return name == "dire"_L1 ? teamNumbered(3) : Team();
}

QList<Seat> seatsOf(const QJsonObject &body)
{
    QList<Seat> seats = spectatedSeats(body);
    const auto part = [&](QLatin1StringView name) { return body[name].toObject(); };
    const Seat own{u"player"_s,
                   {},
                   teamCalled(body["player"_L1]["team_name"_L1]),
                   part("player"_L1),
                   part("hero"_L1),
                   part("abilities"_L1),
                   part("items"_L1),
                   {}};
    const bool isSeated = own.player.contains("name"_L1) || own.hero.contains("max_health"_L1)
                          || !own.hero["name"_L1].toString().isEmpty();
    if (seats.isEmpty() && isSeated)
        seats.append(own);
    return seats;
}

bool isSpectated(const QList<Seat> &seats)
{
    return !seats.isEmpty() && seats.first().number;
}

} // namespace hud::dota

#include "dota.h"

#include "actordiffer.h"
#include "dotaeffects.h"
#include "dotanames.h"

#include <array>

namespace hud::dota {
namespace {

/// A match posts at least once a second. Menus post only on the cfg file's heartbeat, which players
/// set as high as a minute.
constexpr int MatchHeartbeatSeconds = 5;
constexpr int MenuHeartbeatSeconds = 30;

constexpr QLatin1StringView RoshanId("roshan");

struct Number
{
    QLatin1StringView attribute;
    QLatin1StringView field;
};

constexpr std::array HeroNumbers{
    Number{"Health"_L1, "health"_L1}, Number{"MaxHealth"_L1, "max_health"_L1},
    Number{"Mana"_L1, "mana"_L1},     Number{"MaxMana"_L1, "max_mana"_L1},
    Number{"Level"_L1, "level"_L1},   Number{"Xp"_L1, "xp"_L1},
};

constexpr std::array PlayerNumbers{
    Number{"Gold"_L1, "gold"_L1},
    Number{"Gpm"_L1, "gpm"_L1},
    Number{"Xpm"_L1, "xpm"_L1},
    Number{"Kills"_L1, "kills"_L1},
    Number{"Deaths"_L1, "deaths"_L1},
    Number{"Assists"_L1, "assists"_L1},
    Number{"LastHits"_L1, "last_hits"_L1},
    Number{"Denies"_L1, "denies"_L1},
    Number{"NetWorth"_L1, "net_worth"_L1},
};

QJsonArray barSpecs()
{
    return {barSpec(u"Health"_s, u"Health"_s, u"heart"_s, u"health"_s, u"MaxHealth"_s),
            barSpec(u"Mana"_s, u"Mana"_s, u"drop"_s, u"mana"_s, u"MaxMana"_s),
            barSpec(u"Level"_s, u"Level"_s, u"level"_s, u"accent"_s),
            barSpec(u"Gold"_s, u"Gold"_s, u"coin"_s, u"warning"_s),
            barSpec(u"Kills"_s, u"Kills"_s, u"sword"_s, u"positive"_s),
            barSpec(u"Deaths"_s, u"Deaths"_s, u"skull"_s, u"negative"_s),
            barSpec(u"Assists"_s, u"Assists"_s, u"flag"_s, u"accent"_s),
            barSpec(u"LastHits"_s, u"Last hits"_s, u"target"_s, u"outline"_s)};
}

QJsonObject courierOf(const QJsonObject &body, int playerNumber)
{
    const QJsonObject couriers = body["couriers"_L1].toObject();
    for (const auto &value : couriers) {
        if (QJsonObject courier = value.toObject(); courier["owner"_L1].toInt(-1) == playerNumber)
            return courier;
    }
    return {};
}

/// Empty for a key that is not a team's. A custom game has further teams, from `team6` on.
QString teamNamedBy(const QString &key)
{
    bool isNumber = false;
    const int number = key.startsWith("team"_L1) ? key.sliced(4).toInt(&isNumber) : 0;
    if (number == 2 || number == 3)
        return number == 2 ? u"Radiant"_s : u"Dire"_s;
    return isNumber ? u"Team %1"_s.arg(number) : QString();
}

QString teamOf(const QJsonObject &player)
{
    const QString team = player["team_name"_L1].toString();
    return team == "radiant"_L1 || team == "dire"_L1 ? thingName(team, {}) : QString();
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
        const QString teamName = teamNamedBy(team);
        if (teamName.isEmpty())
            continue;
        for (const QString &key : keysOfBoth(body["player"_L1][team], body["hero"_L1][team])) {
            const auto part = [&](QLatin1StringView name) {
                return body[name][team][key].toObject();
            };
            const int number = QStringView(key).mid("player"_L1.size()).toInt();
            seats.append({taken.contains(key) ? team + u'.' + key : key, teamName,
                          part("player"_L1), part("hero"_L1), part("abilities"_L1),
                          part("items"_L1), courierOf(body, number)});
            taken.insert(key);
        }
    }
    return seats;
}

QList<Seat> seatsOf(const QJsonObject &body)
{
    QList<Seat> seats = spectatedSeats(body);
    const auto part = [&](QLatin1StringView name) { return body[name].toObject(); };
    const Seat own{u"player"_s,
                   teamOf(part("player"_L1)),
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

QJsonValue attributesOf(const QJsonObject &hero, const QJsonObject &player)
{
    // Before the hero is on the map there is nothing to draw.
    if (!hero["max_health"_L1].isDouble())
        return false;
    QJsonObject attributes;
    const auto copy = [&](const QJsonObject &from, const Number &number) {
        const QJsonValue value = from[number.field];
        attributes[number.attribute] = value.isDouble() ? value : QJsonValue(false);
    };
    for (const Number &number : HeroNumbers)
        copy(hero, number);
    for (const Number &number : PlayerNumbers)
        copy(player, number);
    return attributes;
}

QJsonValue petOf(const QJsonObject &courier)
{
    const double max = courier["max_health"_L1].toDouble();
    if (max <= 0)
        return false;
    const double health = courier["alive"_L1].toBool(true) ? courier["health"_L1].toDouble() : 0;
    return QJsonObject{
        {u"name"_s, u"Courier"_s}, {u"percent"_s, health / max}, {u"maxHealth"_s, max}};
}

class Adapter : public GsiAdapter
{
public:
    QJsonArray translate(const QJsonObject &body, Moment now) override;

private:
    /// What the messages since the last reset have said.
    struct Said
    {
        std::optional<QString> match;
        MatchClock clock;
        ActorDiffer cast;
        EffectLister effects;
    };

    bool startsAnew(const QJsonObject &map) const;
    QList<QJsonObject> describeActors(const QJsonObject &body, QJsonValue &focus);

    Said m_said;
};

QJsonArray Adapter::translate(const QJsonObject &body, Moment now)
{
    const QJsonObject map = body["map"_L1].toObject();
    QList<QJsonObject> messages;
    QJsonObject hello;
    const bool isNew = startsAnew(map);
    if (isNew) {
        m_said = {};
        m_said.match = map["matchid"_L1].toVariant().toString();
        hello = {{u"protocol"_s, 1},
                 {u"name"_s, u"Dota 2"_s},
                 {u"heartbeat"_s, map.isEmpty() ? MenuHeartbeatSeconds : MatchHeartbeatSeconds},
                 {u"bars"_s, barSpecs()}};
    }

    const QJsonObject clockChanges = m_said.clock.follow(map, now);
    m_said.effects.beginPost(m_said.clock);
    QJsonValue focus = false;
    const QList<QJsonObject> actors = describeActors(body, focus);
    if (const QJsonArray entries = m_said.effects.takeNewEntries(); !entries.isEmpty())
        hello["effectUi"_L1] = entries;
    if (!hello.isEmpty()) {
        hello["type"_L1] = u"hello"_s;
        messages.append(hello);
    }

    messages.append(m_said.cast.changesTo(actors, focus));
    if (messages.isEmpty())
        messages.append({{u"type"_s, u"ping"_s}});

    for (auto field = clockChanges.begin(); field != clockChanges.end(); ++field)
        messages.first()[field.key()] = field.value();
    return messageArray(messages, isNew);
}

bool Adapter::startsAnew(const QJsonObject &map) const
{
    return m_said.match != map["matchid"_L1].toVariant().toString()
           || m_said.clock.hasGoneBack(map);
}

QList<QJsonObject> Adapter::describeActors(const QJsonObject &body, QJsonValue &focus)
{
    QList<QJsonObject> actors;
    for (const Seat &seat : seatsOf(body)) {
        if (seat.hero["selected_unit"_L1].toBool() && !focus.isString())
            focus = seat.id;
        actors.append({{u"actor"_s, seat.id},
                       {u"name"_s, textOrCleared(heroName(seat.hero["name"_L1].toString()))},
                       {u"player"_s, textOrCleared(seat.player["name"_L1].toString())},
                       {u"group"_s, textOrCleared(seat.team)},
                       {u"dead"_s, !seat.hero["alive"_L1].toBool(true)},
                       {u"attributes"_s, attributesOf(seat.hero, seat.player)},
                       {u"effects"_s, m_said.effects.effectsOf(seat)},
                       {u"pet"_s, petOf(seat.courier)}});
    }
    if (const QJsonObject roshan = body["roshan"_L1].toObject(); roshan.contains("alive"_L1)) {
        actors.append({{u"actor"_s, RoshanId},
                       {u"name"_s, u"Roshan"_s},
                       {u"group"_s, u"Neutral"_s},
                       {u"dead"_s, !roshan["alive"_L1].toBool(true)},
                       {u"attributes"_s, attributesOf(roshan, {})},
                       {u"effects"_s, m_said.effects.effectsOfRoshan(RoshanId, roshan)}});
    }
    return actors;
}

} // namespace
} // namespace hud::dota

std::unique_ptr<hud::GsiAdapter> hud::makeDotaAdapter()
{
    return std::make_unique<dota::Adapter>();
}

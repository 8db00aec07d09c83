#include "dota.h"

#include "actordiffer.h"
#include "dotaeffects.h"
#include "dotamatch.h"
#include "dotanames.h"

#include <array>

namespace hud::dota {
namespace {

/// A match posts at least once a second. Menus post only on the cfg file's heartbeat, which players
/// set as high as a minute.
constexpr int MatchHeartbeatSeconds = 5;
constexpr int MenuHeartbeatSeconds = 30;

struct Number
{
    QLatin1StringView attribute;
    QLatin1StringView field;
};

constexpr std::array HeroNumbers{
    Number{"Health"_L1, "health"_L1},
    Number{"MaxHealth"_L1, "max_health"_L1},
    Number{"Mana"_L1, "mana"_L1},
    Number{"MaxMana"_L1, "max_mana"_L1},
    Number{"Level"_L1, "level"_L1},
    Number{"Xp"_L1, "xp"_L1},
    Number{"BuybackCost"_L1, "buyback_cost"_L1},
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
    const std::optional<bool> can = canBuyBack(hero, player);
    attributes["CanBuyBack"_L1] = can ? QJsonValue(int(*can)) : QJsonValue(false);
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

/// Empty only in the menus.
QString matchIdOf(const QJsonObject &map)
{
    return map.isEmpty() ? QString() : u'#' + map["matchid"_L1].toVariant().toString();
}

class Adapter : public GsiAdapter
{
public:
    explicit Adapter(const QJsonObject &constants)
        : m_constants(constants)
    {
    }

    QJsonArray translate(const QJsonObject &body, Moment now) override;

private:
    /// What the messages since the last reset have said.
    struct Said
    {
        std::optional<QString> matchId;
        MatchClock clock;
        ActorDiffer cast;
        EffectLister effects;
        EventFinder events;
        MatchReader reader;
        MatchDiffer match;
    };

    bool startsAnew(const QJsonObject &map) const;
    QList<QJsonObject> describeActors(const QJsonObject &body, const QList<Seat> &seats,
                                      QJsonValue &focus);

    QJsonObject m_constants;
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
        m_said.matchId = matchIdOf(map);
        m_said.reader = MatchReader(m_constants);
        hello = {{u"protocol"_s, 1},
                 {u"name"_s, u"Dota 2"_s},
                 {u"heartbeat"_s, map.isEmpty() ? MenuHeartbeatSeconds : MatchHeartbeatSeconds},
                 {u"bars"_s, barSpecs()}};
    }

    const QJsonObject clockChanges = m_said.clock.follow(map, now);
    if (m_said.clock.time() < m_said.clock.timeBefore())
        m_said.match.resendClock();
    m_said.effects.beginPost(m_said.clock);
    QJsonValue focus = false;
    const QList<Seat> seats = seatsOf(body);
    const QList<QJsonObject> actors = describeActors(body, seats, focus);
    if (const QJsonArray entries = m_said.effects.takeNewEntries(); !entries.isEmpty())
        hello["effectUi"_L1] = entries;
    if (!hello.isEmpty()) {
        hello["type"_L1] = u"hello"_s;
        messages.append(hello);
    }

    messages.append(m_said.cast.changesTo(actors, focus));
    const QList<QJsonObject> events = m_said.events.follow(body, seats);
    if (const double time = m_said.clock.time(); !map.isEmpty())
        messages +=
            m_said.match.changesTo(m_said.reader.read(body, seats, m_said.events, time), time);
    messages += events;
    if (messages.isEmpty())
        messages.append({{u"type"_s, u"ping"_s}});

    for (auto field = clockChanges.begin(); field != clockChanges.end(); ++field)
        messages.first()[field.key()] = field.value();
    return messageArray(messages, isNew);
}

bool Adapter::startsAnew(const QJsonObject &map) const
{
    return m_said.matchId != matchIdOf(map) || m_said.clock.hasGoneBack(map);
}

QList<QJsonObject> Adapter::describeActors(const QJsonObject &body, const QList<Seat> &seats,
                                           QJsonValue &focus)
{
    QList<QJsonObject> actors;
    for (const Seat &seat : seats) {
        if (seat.hero["selected_unit"_L1].toBool() && !focus.isString())
            focus = seat.id;
        const QString hero = seat.hero["name"_L1].toString();
        const EffectLister::Lists lists = m_said.effects.listsOf(seat);
        actors.append({{u"actor"_s, seat.id},
                       {u"name"_s, textOrCleared(heroName(hero))},
                       {u"portrait"_s, textOrCleared(heroPicture(hero))},
                       {u"player"_s, textOrCleared(seat.player["name"_L1].toString())},
                       {u"group"_s, textOrCleared(seat.team.name)},
                       {u"team"_s, textOrCleared(seat.team.id)},
                       {u"dead"_s, !seat.hero["alive"_L1].toBool(true)},
                       {u"attributes"_s, attributesOf(seat.hero, seat.player)},
                       {u"effects"_s, lists.effects},
                       {u"slots"_s, lists.slotList},
                       {u"pet"_s, petOf(seat.courier)}});
    }
    if (const QJsonObject roshan = body["roshan"_L1].toObject(); roshan.contains("alive"_L1)) {
        actors.append({{u"actor"_s, RoshanId},
                       {u"name"_s, u"Roshan"_s},
                       {u"npc"_s, true},
                       {u"group"_s, u"Neutral"_s},
                       {u"dead"_s, !roshan["alive"_L1].toBool(true)},
                       {u"attributes"_s, attributesOf(roshan, {})},
                       {u"effects"_s, m_said.effects.effectsOfRoshan(RoshanId, roshan)}});
    }
    return actors;
}

} // namespace
} // namespace hud::dota

std::unique_ptr<hud::GsiAdapter> hud::makeDotaAdapter(const QJsonObject &constants)
{
    return std::make_unique<dota::Adapter>(constants);
}

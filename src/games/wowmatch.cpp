#include "wowmatch.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hud::wow {
namespace {

constexpr std::string_view Allies = "allies";
constexpr std::string_view Enemies = "enemies";
constexpr size_t MostArenaPlayers = 64;

/// 0 for what is no number.
int countIn(std::string_view field)
{
    return QByteArrayView(field.data(), qsizetype(field.size())).toInt();
}

} // namespace

void Match::apply(const Event &event, Units &units, Time now)
{
    switch (event.kind) {
    case Event::EncounterStart:
        beginEncounter(event.fields, now);
        break;
    case Event::EncounterEnd:
        endEncounter(event.fields, now);
        break;
    case Event::KeystoneStart:
        begin(
            Keystone,
            {{u"Dungeon"_s, nameText(event.fields[1])}, {u"Keystone"_s, countIn(event.fields[4])}},
            now);
        break;
    case Event::KeystoneEnd:
        endKeystone(event.fields, now);
        break;
    case Event::ArenaStart:
        beginArena(event.fields, now);
        break;
    case Event::ArenaEnd:
        endArena(event.fields, now);
        break;
    case Event::ZoneChange:
        changeZone(event.fields, now);
        break;
    case Event::Death:
        if (const Unit *unit = units.find(event.target.guid); unit && unit->isPlayer && isInArena())
            countDeath(*unit, units.sideOf(*unit), now);
        return;
    default:
        if (event.arenaTeam.empty() || !isInArena())
            return;
        enlist(event, units.logger());
    }
    units.touchAll(); // Their teams may have changed.
}

void Match::begin(Kind kind, const QJsonObject &attributes, Time now)
{
    abandon(now);
    m_hasTeams = true;
    m_playing = kind;
    m_start = now;
    m_alliesKills = m_enemiesKills = 0;
    m_arenaTeams.clear();
    m_alliesNumber.clear();
    say({{u"phase"_s, u"live"_s},
         {u"clock"_s, 0},
         {u"clockRate"_s, 1},
         {u"attributes"_s, attributes},
         {u"teams"_s, teams()}});
    m_opening += takeNews();
}

void Match::end(std::string_view winner, Time clock)
{
    m_playing = None;
    QJsonObject message{
        {u"phase"_s, u"over"_s}, {u"clock"_s, toSeconds(clock)}, {u"clockRate"_s, 0}};
    if (!winner.empty())
        message["winner"_L1] = nameText(winner);
    say(message);
}

void Match::abandon(Time now)
{
    if (m_playing != None)
        end({}, now - m_start);
}

void Match::repeatClock(Time now)
{
    if (m_playing != None)
        say({{u"clock"_s, toSeconds(now - m_start)}});
}

void Match::beginArena(Fields fields, Time now)
{
    const bool isShuffle = fields[3].ends_with("Solo Shuffle");
    const bool isElsewhere = std::exchange(m_place, fields[1]) != fields[1];
    m_round = isShuffle ? (isElsewhere ? 1 : m_round + 1) : 0;
    QJsonObject attributes{{u"Arena"_s, nameText(fields[3])}};
    if (isShuffle)
        attributes["Round"_L1] = m_round;
    begin(isShuffle ? Shuffle : Arena, attributes, now);
}

/// A shuffle has this line only after its last round, and there it names no round's winner.
void Match::endArena(Fields fields, Time now)
{
    m_round = 0;
    if (isInArena())
        end(m_playing == Arena ? teamNumbered(fields[1]) : std::string_view(), now - m_start);
}

/// A boss of a keystone run is a part of that match.
void Match::beginEncounter(Fields fields, Time now)
{
    const QJsonObject attributes{{u"Encounter"_s, nameText(fields[2])}};
    if (m_playing == Keystone)
        say({{u"attributes"_s, attributes}});
    else
        begin(Encounter, attributes, now);
}

void Match::endEncounter(Fields fields, Time now)
{
    const bool isWon = fields[5] == "1";
    if (m_playing == Encounter) {
        end(isWon ? Allies : Enemies, now - m_start);
    } else if (m_playing == Keystone) {
        say({{u"attributes"_s, QJsonObject{{u"Encounter"_s, false}}}});
        if (isWon)
            say({{u"kind"_s, u"objective"_s},
                 {u"text"_s, u"%1 defeated"_s.arg(nameText(fields[2]))}},
                u"event"_s);
    }
}

/// The line has the run's time as the game counts it, with the penalties for deaths.
void Match::endKeystone(Fields fields, Time now)
{
    const Time counted(countIn(fields[4]));
    if (m_playing == Keystone)
        end(fields[2] == "1" ? Allies : std::string_view(),
            counted > Time() ? counted : now - m_start);
}

void Match::changeZone(Fields fields, Time now)
{
    if (std::exchange(m_place, fields[1]) == fields[1])
        return;
    abandon(now);
    m_round = 0;
    m_arenaTeams.clear();
}

void Match::enlist(const Event &combatant, const Unit *logger)
{
    if (m_arenaTeams.size() < MostArenaPlayers)
        m_arenaTeams[std::string(combatant.target.guid)] = combatant.arenaTeam;
    if (logger && logger->guid == combatant.target.guid)
        m_alliesNumber = combatant.arenaTeam;
}

/// No line ends a shuffle's round. Its first death does.
void Match::countDeath(const Unit &unit, Side side, Time now)
{
    const std::string_view team = teamOf(unit, side);
    if (team.empty())
        return;
    ++(team == Allies ? m_enemiesKills : m_alliesKills);
    say({{u"teams"_s, teams()}});
    if (m_playing == Shuffle)
        end(team == Allies ? Enemies : Allies, now - m_start);
}

/// In an arena, the list of combatants outranks a unit's flags. Those are from the round before
/// until a line names the unit, and mind control turns them.
std::string_view Match::teamOf(const Unit &unit, Side side) const
{
    if (!m_hasTeams)
        return {};
    if (!m_alliesNumber.empty() && unit.isPlayer) {
        if (const auto listed = m_arenaTeams.find(unit.guid); listed != m_arenaTeams.end())
            return teamNumbered(listed->second);
    }
    if (side == Side::Other)
        return {};
    return side <= Side::Raid ? Allies : Enemies;
}

/// A draw has a number that is neither team's.
std::string_view Match::teamNumbered(std::string_view number) const
{
    if (m_alliesNumber.empty() || (number != "0" && number != "1"))
        return {};
    return number == m_alliesNumber ? Allies : Enemies;
}

QJsonArray Match::teams() const
{
    const auto team = [this](std::string_view id, const QString &name, const QString &color,
                             int kills) {
        QJsonObject json{{u"id"_s, nameText(id)}, {u"name"_s, name}, {u"color"_s, color}};
        if (isInArena())
            json["score"_L1] = kills;
        return json;
    };
    return {team(Allies, u"Allies"_s, u"#66bb6a"_s, m_alliesKills),
            team(Enemies, u"Enemies"_s, u"#ef5350"_s, m_enemiesKills)};
}

void Match::say(QJsonObject message, const QString &type)
{
    message["type"_L1] = type;
    m_news += QJsonDocument(message).toJson(QJsonDocument::Compact).toStdString();
}

} // namespace hud::wow

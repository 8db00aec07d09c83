#include "matcheditor.h"

#include "hud/display.h"
#include "hud/text.h"
#include "models/notifier.h"
#include "profiles/document.h"
#include "profiles/setupjson.h"

using namespace Qt::StringLiterals;

namespace {

QList<KeyedListModel::Row> playerRows(const hud::MatchSetup &setup,
                                      const std::optional<hud::Source> &game)
{
    QStringList keys;
    QHash<QString, QString> characters;
    for (const hud::Actor &actor : game ? game->actors : QList<hud::Actor>()) {
        if (actor.npc || keys.size() == hud::MostSetupEntries)
            continue;
        keys.append(hud::playerKeyOf(actor, actor.id));
        if (actor.name != keys.last() && !actor.name.isEmpty())
            characters.insert(keys.last(), u" · "_s + actor.name);
    }
    QHash<QString, hud::PlayerSetup> known;
    for (const hud::PlayerSetup &player : setup.players) {
        keys.append(player.match);
        known.insert(player.match, player);
    }
    keys.removeDuplicates();
    QList<KeyedListModel::Row> rows;
    for (const QString &key : std::as_const(keys))
        rows.append(
            {key,
             {key, hud::oneLine(key + characters.value(key)), known[key].name, known[key].photo}});
    return rows;
}

} // namespace

MatchEditor::MatchEditor(ProfileEditor &editor, std::function<std::optional<hud::Source>()> game,
                         QObject *parent)
    : QObject(parent)
    , m_editor(editor)
    , m_game(std::move(game))
{
    connect(&editor, &ProfileEditor::changed, this, &MatchEditor::refresh);
}

void MatchEditor::followGame()
{
    const auto awaitsPlayers = [this](const QString &path) {
        const QJsonValue team = m_editor.value(path);
        return team["players"_L1].toArray().isEmpty()
               && !(team["name"_L1].toString() + team["logo"_L1].toString()).isEmpty();
    };
    if (!awaitsPlayers(u"match/left"_s) && !awaitsPlayers(u"match/right"_s))
        return;
    hud::MatchSetup setup = current();
    assignPlayers(setup);
    if (!setup.teams[0].players.isEmpty() && !setup.teams[1].players.isEmpty()) {
        m_editor.amend(u"match"_s,
                       hud::withUnknownFields(hud::writeSetup(setup), m_editor.value(u"match"_s)));
    }
}

void MatchEditor::refresh()
{
    const Notifier notifier(this);
    const hud::MatchSetup setup = current();
    const std::optional<hud::Source> game = m_game();
    const QList<hud::Team> sent = game && game->match ? game->match->teams : QList<hud::Team>();
    const auto [left, right] = std::pair(setup.teams[0].wins, setup.teams[1].wins);
    const bool isDecided = 2 * std::max(left, right) > setup.bestOf || left + right >= setup.bestOf;
    QList<KeyedListModel::Row> rows;
    for (const int side : {0, 1}) {
        const hud::TeamSetup &team = setup.teams.at(side);
        const hud::Team own = sent.value(side);
        rows.append({QString::number(side),
                     {team.name, hud::oneLine(own.name), team.logo,
                      team.color ? team.color->text() : QString(),
                      display::paint({.color = team.color ? team.color : own.color}), team.wins,
                      setup.bestOf == 0 || !isDecided}});
    }
    m_teams.setRows(rows);
    m_players.setRows(playerRows(setup, game));
    m_savedNames.clear();
    for (const hud::TeamSetup &team : setup.savedTeams)
        m_savedNames.append(hud::oneLine(team.name));
}

void MatchEditor::setTeam(int side, const QString &key, const QVariant &value)
{
    hud::MatchSetup setup = current();
    if (key == "name"_L1)
        assignPlayers(setup);
    const QJsonValue next =
        hud::withValueAt(hud::writeSetup(setup), (side == 0 ? "left/"_L1 : "right/"_L1) + key,
                         value == QString() ? QJsonValue() : QJsonValue::fromVariant(value));
    m_editor.set(u"match"_s, hud::withUnknownFields(next, m_editor.value(u"match"_s)));
}

void MatchEditor::swapSides()
{
    hud::MatchSetup setup = current();
    std::swap(setup.teams[0], setup.teams[1]);
    assignPlayers(setup);
    store(setup);
}

void MatchEditor::saveTeam(int side)
{
    hud::MatchSetup setup = current();
    const hud::TeamSetup &team = setup.teams.at(side != 0);
    setup.savedTeams.removeIf(
        [&](const hud::TeamSetup &it) { return hud::sameName(it.name, team.name); });
    setup.savedTeams.prepend({team.name, team.logo, team.color});
    store(setup);
}

void MatchEditor::loadTeam(int side, int saved)
{
    hud::MatchSetup setup = current();
    hud::TeamSetup &team = setup.teams.at(side != 0);
    const hud::TeamSetup before = std::exchange(team, setup.savedTeams.value(saved));
    team.wins = hud::sameName(before.name, team.name) ? before.wins : 0;
    assignPlayers(setup);
    store(setup);
}

void MatchEditor::forgetTeam(int saved)
{
    m_editor.remove(u"match/savedTeams/%1"_s.arg(saved));
}

void MatchEditor::setPlayer(const QString &match, const QString &key, const QString &value)
{
    hud::MatchSetup setup = current();
    auto player = std::find_if(setup.players.begin(), setup.players.end(),
                               [&](const hud::PlayerSetup &it) { return it.match == match; });
    if (player == setup.players.end())
        player = setup.players.insert(player, {match});
    (key == "photo"_L1 ? player->photo : player->name) = value;
    if (player->name.isEmpty() && player->photo.isEmpty())
        setup.players.erase(player);
    store(setup);
}

void MatchEditor::newMatch()
{
    hud::MatchSetup setup = current();
    setup.teams = {};
    store(setup);
}

hud::MatchSetup MatchEditor::current() const
{
    hud::MatchSetup setup = hud::readSetup(hud::Field(m_editor.value(u"match"_s)));
    if (const std::optional<hud::Source> game = m_game();
        game && hud::haveChangedSides(setup, *game))
        std::swap(setup.teams[0], setup.teams[1]);
    return setup;
}

void MatchEditor::assignPlayers(hud::MatchSetup &setup) const
{
    const std::optional<hud::Source> game = m_game();
    // Once a match is over, what is typed is for the next one.
    const bool isOn = game && game->match && game->match->phase != hud::Phase::Over;
    for (const int side : {0, 1}) {
        setup.teams.at(side).players =
            isOn ? hud::playersOnSide(*game, side).mid(0, hud::MostSetupEntries) : QStringList();
    }
}

void MatchEditor::store(const hud::MatchSetup &setup)
{
    m_editor.set(u"match"_s,
                 hud::withUnknownFields(hud::writeSetup(setup), m_editor.value(u"match"_s)));
}

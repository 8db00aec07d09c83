#include "privacy.h"

#include "text.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace hud {
namespace {

/// A character's name is kept only where it is not the player's. Pets lose theirs, which players
/// choose. What the user has renamed stays as they named it.
void hideOwnNames(ActorView &view, const Actor &actor, const QString &standIn, NameFinder &hidden)
{
    const QString inText = standIn.isEmpty() ? u"…"_s : standIn;
    const bool isRenamed = view.name != shownName(actor);
    if (!namesCharacter(actor)) {
        hidden.addPerson(actor.name, inText);
        if (!isRenamed)
            view.name = standIn;
        // It may be a photograph, unless it is one of a game's own pictures.
        if (!view.portrait.contains(u':'))
            view.picture.clear();
    }
    hidden.addPerson(actor.player, inText);
    if (!actor.npc
        && ((shownName(actor) == actor.id && actor.id != "player"_L1) || actor.id.size() >= 9))
        hidden.add(actor.id, inText); // It stands for the name, or may be an account's.
    view.player = namesCharacter(actor) && !isBlank(actor.player) ? standIn : QString();
    if (view.pet && view.pet->name == actor.pet->name) {
        hidden.add(view.pet->name, u"…"_s);
        view.pet->name.clear();
    }
}

void hideInTexts(Attributes &attributes, const NameFinder &hidden)
{
    for (const TextAttribute &text : QList(attributes.texts()))
        attributes.apply({text.name, hidden.replacedIn(text.value), text.isPart});
}

void hideInLabels(ActorView &view, const Actor &actor, const NameFinder &hidden)
{
    // As in "Ann's Knight". Another player may be called "Knight", but that tells nobody anything.
    if (view.name == actor.name) {
        NameFinder own;
        own.addPerson(actor.player, hidden.standInFor(actor.player));
        view.name = own.replacedIn(view.name);
    }
    // NOLINTNEXTLINE(modernize-loop-convert): that would copy the shared list even when unchanged.
    for (qsizetype i = 0; i < view.meters.size(); ++i) {
        const QString label = view.meters.at(i).label();
        if (const QString safe = hidden.replacedIn(label); safe != label)
            view.meters[i].name = safe;
    }
    for (Bar &bar : view.bars.bars)
        bar.spec.name = hidden.replacedIn(bar.spec.name);
    for (EffectEntry &entry : view.effects.entries) {
        entry.ui.name = hidden.replacedIn(entry.ui.name);
        entry.ui.description = hidden.replacedIn(entry.ui.description);
    }
    for (SlotView &slot : view.slots)
        slot.name = hidden.replacedIn(slot.name);
    hideInTexts(view.attributes, hidden);
}

void hideInMatch(MatchView &match, const NameFinder &hidden)
{
    hideInTexts(match.attributes, hidden);
    for (TeamView &team : match.teams)
        hideInTexts(team.attributes, hidden);
    for (TimerView &timer : match.timers)
        timer.name = hidden.replacedIn(timer.name);
}

void hideInPast(RecentPast &past, const Source &source, const NameFinder &hidden)
{
    past.hits = {}; // No widget shows them, and they are too many to search in every frame.
    for (PastEvent &event : past.others) {
        // A name that is no actor's id may be that of a player who is not listed.
        for (QString *who : {&event.actor, &event.by}) {
            if (source.indexOfActor(*who) < 0)
                who->clear();
        }
        event.ability = hidden.replacedIn(event.ability);
        event.text = hidden.replacedIn(event.text);
    }
}

} // namespace

bool namesCharacter(const Actor &actor)
{
    return isBlank(actor.player) ? actor.npc
                                 : !isBlank(actor.name) && !sameName(actor.name, actor.player);
}

bool namesSide(const QString &group)
{
    static const QRegularExpression side(
        QRegularExpression::anchoredPattern(
            uR"((?:(?:team|party|group|raid|squad|side|ally|allies|enemy|enemies|friends|neutrals?|others|npcs?|players|spectators)"
            R"(|attackers|defenders|home|away|red|blue|green|yellow|orange|purple|gold|radiant|dire|counter|terrorists|ct|alliance|horde)"
            R"(|\d{1,3}|[a-z])(?:[ _-]+|$))*)"_s),
        QRegularExpression::CaseInsensitiveOption);
    return side.match(group).hasMatch();
}

void hideNames(SourceView &view, const Source &source, PlayerNames names,
               const PlayerNumbers &numbers)
{
    const auto standIn = [names](const char *text, int number) {
        return names == PlayerNames::Replace ? QCoreApplication::translate("View", text).arg(number)
                                             : QString();
    };
    const auto sent = [&](const ActorView &shown) -> const Actor & {
        return source.actors.at(source.indexOfActor(shown.id));
    };

    for (ActorView &shown : view.actors) {
        const int number = numbers.ofPlayer(source.id, sent(shown));
        hideOwnNames(shown, sent(shown), standIn(QT_TRANSLATE_NOOP("View", "Player %1"), number),
                     view.hiddenNames);
    }
    // Those whom the profile leaves out may still be named by others.
    for (qsizetype i = 0; i < source.actors.size() && view.actors.size() < source.actors.size();
         ++i) {
        const Actor &actor = source.actors.at(i);
        view.hiddenNames.addPerson(namesCharacter(actor) ? QString() : actor.name, u"…"_s);
        view.hiddenNames.addPerson(actor.player, u"…"_s);
    }
    const auto teamStandIn = [&](const QString &name) {
        return standIn(QT_TRANSLATE_NOOP("View", "Team %1"), numbers.ofGroup(source.id, name));
    };
    if (view.match) {
        for (TeamView &team : view.match->teams) {
            if (namesSide(team.name))
                continue;
            const QString name = std::exchange(team.name, teamStandIn(team.name));
            view.hiddenNames.add(name, team.name.isEmpty() ? u"…"_s : team.name);
            team.picture.clear();
        }
        hideInMatch(*view.match, view.hiddenNames);
    }
    for (ActorView &shown : view.actors) {
        if (!namesSide(shown.group))
            shown.group = teamStandIn(shown.ownGroup);
        hideInLabels(shown, sent(shown), view.hiddenNames);
    }
    hideInPast(view.past, source, view.hiddenNames);
    // A server is often named after its owner.
    view.name = view.hiddenNames.replacedIn(view.name);
}

bool holdsBack(const Profile &profile)
{
    return withHidingOf({}, profile) != Profile();
}

Profile withHidingOf(Profile profile, const Profile &other)
{
    if (profile.overlay.names == PlayerNames::Show)
        profile.overlay.names = other.overlay.names;
    profile.overlay.delay = std::max(profile.overlay.delay, other.overlay.delay);
    for (const Override &change : other.overrides) {
        if (change.what == Override::Actor && !profile.overrides.contains(change))
            profile.overrides.append(change);
    }
    return profile;
}

} // namespace hud

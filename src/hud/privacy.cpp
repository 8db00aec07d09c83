#include "privacy.h"

#include "text.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace hud {
namespace {

/// Games let players name their team, or name it after one of them who may not even be listed. So
/// a group's name stays only if it is made of the words for a side.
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
    }
    hidden.addPerson(actor.player, inText);
    if ((shownName(actor) == actor.id && actor.id != "player"_L1) || actor.id.size() >= 9)
        hidden.add(actor.id, inText); // It stands for the name, or may be an account's.
    view.player = namesCharacter(actor) ? standIn : QString();
    if (view.pet && view.pet->name == actor.pet->name) {
        hidden.add(view.pet->name, u"…"_s);
        view.pet->name.clear();
    }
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
}

} // namespace

bool namesCharacter(const Actor &actor)
{
    return !isBlank(actor.player) && !isBlank(actor.name) && !sameName(actor.name, actor.player);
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
    for (ActorView &shown : view.actors) {
        if (!namesSide(shown.group))
            shown.group = standIn(QT_TRANSLATE_NOOP("View", "Team %1"),
                                  numbers.ofGroup(source.id, shown.ownGroup));
        hideInLabels(shown, sent(shown), view.hiddenNames);
    }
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

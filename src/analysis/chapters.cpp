#include "chapters.h"

#include "hud/text.h"
#include "hud/view.h"

#include <QCoreApplication>

namespace hud {
namespace {

struct ChapterWords
{
    Q_DECLARE_TR_FUNCTIONS(Chapters)
};

QString brief(const QString &text)
{
    constexpr qsizetype Longest = 120;
    return oneLine(text.left(Longest));
}

QString titleOfMatch(const Source &source)
{
    for (const QString &name : {u"Map"_s, u"Arena"_s, u"Dungeon"_s, u"Encounter"_s}) {
        if (const TextAttribute *text = source.match->attributes.findText(name))
            return text->value;
    }
    return source.name.isEmpty() ? source.id : source.name;
}

QString scoreOf(const Match &match)
{
    QStringList sides;
    for (const Team &team : match.teams.mid(0, 4)) {
        if (team.score)
            sides.append((team.name.isEmpty() ? team.id : team.name) + u' '
                         + numberText(*team.score));
    }
    return sides.join(u" · "_s);
}

bool turnsDead(const ActorDelta &delta)
{
    return delta.before && delta.after && !delta.before->dead && delta.after->dead;
}

} // namespace

QString Chapter::heading() const
{
    if (kind == Fight)
        return title.isEmpty() ? ChapterWords::tr("Fight")
                               : ChapterWords::tr("Fight: %1").arg(title);
    return kind == Death ? ChapterWords::tr("%1 died").arg(title) : title;
}

QString Chapter::caption() const
{
    if (kind == Death)
        return detail;
    const QString length = formatClock(toSeconds(until - place.at), false);
    return detail.isEmpty() ? length : QString(length + u" · "_s + detail);
}

void ChapterFinder::see(const Row &row, const State &after)
{
    const Place place{row.entry.at, row.index, row.line};
    const Source *source = findById(after.sources, row.entry.source);
    for (const Delta &delta : row.deltas) {
        followMatch(place, delta);
        for (const ActorDelta &actor : delta.actors) {
            if (source && !delta.isRestored && turnsDead(actor))
                followDeath(place, *source, actor.id(), true);
        }
    }
    const auto *event = row.entry.body<GameEvent>();
    if (!source || !event)
        return;
    if (event->kind == "damage"_L1)
        followFight(place, *source, *event);
    if (event->isDeath() || m_deaths.contains({source->id, event->actor}))
        followDeath(place, *source, event->actor, event->isDeath());
}

QList<Chapter> ChapterFinder::take()
{
    m_changed += m_matches.values();
    for (const Fight &fight : std::as_const(m_fights)) {
        if (fight.isWorthListing())
            m_changed.append(fight.chapter);
    }
    return std::exchange(m_changed, {});
}

bool ChapterFinder::Fight::isWorthListing() const
{
    constexpr qint64 FewestHits = 10;
    constexpr double ShortestSeconds = 5;
    return hits >= FewestHits && lastHitAt - beganAt >= ShortestSeconds;
}

void ChapterFinder::followMatch(const Place &place, const Delta &delta)
{
    const Match *match = delta.after ? pointerTo(delta.after->match) : nullptr;
    const bool isOn = match && match->phase == Phase::Live;
    auto chapter = m_matches.find(delta.id());
    const bool begins = chapter == m_matches.end();
    if (begins && !isOn)
        return;
    if (begins)
        chapter = m_matches.insert(delta.id(), {Chapter::Match, place, {delta.id(), {}}});
    if (isOn || (match && match->phase == Phase::Over)) {
        chapter->until = place.at;
        chapter->lastRow = place.row;
        if (begins || !delta.before || delta.before->match != *match) {
            chapter->title = brief(titleOfMatch(*delta.after));
            chapter->detail = brief(scoreOf(*match));
        }
    }
    if (!isOn)
        m_changed.append(m_matches.take(delta.id()));
}

void ChapterFinder::followFight(const Place &place, const Source &source, const GameEvent &hit)
{
    constexpr double LongestLull = 15;
    constexpr qsizetype MostTargets = 256;
    const double time = source.clock.stampAt(place.at);
    if (m_fights.size() > limits::Sources)
        m_fights.clear();
    Fight &fight = m_fights[source.id];
    if (fight.hits == 0 || std::abs(time - fight.lastHitAt) > LongestLull) {
        if (fight.isWorthListing())
            m_changed.append(fight.chapter);
        fight = {{Chapter::Fight, place, {source.id, {}}}, 0, time};
    }
    ++fight.hits;
    fight.lastHitAt = time;
    fight.chapter.until = place.at;
    fight.chapter.lastRow = place.row;
    if (fight.damageTaken.size() == MostTargets && !fight.damageTaken.contains(hit.actor))
        return;
    if (const double taken = fight.damageTaken[hit.actor] += hit.amount.value_or(0);
        taken > fight.mostDamage) {
        fight.mostDamage = taken;
        fight.chapter.title = brief(nameIn(source, hit.actor));
    }
}

/// A game may tell of the killer and of the last blow after the death.
void ChapterFinder::followDeath(const Place &place, const Source &source, const QString &actor,
                                bool mayBeNew)
{
    constexpr qsizetype MostRemembered = 1024;
    const Death *death = lastDeathOf(source, actor);
    if (!death)
        return;
    if (m_deaths.size() >= MostRemembered)
        m_deaths.clear();
    const ActorKey subject{source.id, actor};
    auto &[known, chapter] = m_deaths[subject];
    const bool isNew = known.actor.isEmpty() || known.time != death->time;
    if (!mayBeNew && (isNew || known == *death))
        return;
    if (isNew)
        chapter = {Chapter::Death, place, subject};
    known = *death;
    chapter.until = place.at;
    chapter.lastRow = place.row;
    chapter.title = brief(nameIn(source, actor));
    QStringList cause{nameIn(source, death->by), death->ability};
    cause.removeAll(QString());
    chapter.detail = brief(cause.join(u" · "_s));
    m_changed.append(chapter);
}

const Death *lastDeathOf(const Source &source, const QString &actor)
{
    const QList<Death> &deaths = source.past.players.deaths;
    const auto found = std::find_if(deaths.rbegin(), deaths.rend(),
                                    [&](const Death &it) { return it.actor == actor; });
    return found == deaths.rend() ? nullptr : &*found;
}

QString nameIn(const Source &source, const QString &id)
{
    const qsizetype index = source.indexOfActor(id);
    return index < 0 ? id : shownName(source.actors.at(index));
}

} // namespace hud

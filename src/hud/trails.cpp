#include "trails.h"

#include "health.h"
#include "maximum.h"

#include <QHash>
#include <QVarLengthArray>

namespace hud {
namespace {

constexpr double HealthStep = 0.2;

std::array<std::pair<QLatin1StringView, double>, 3> totalsOf(const Trail &trail)
{
    return {{{DamageDealt, trail.damageDealt},
             {DamageTaken, trail.damageTaken},
             {HealingDone, trail.healingDone}}};
}

void sampleHealth(Trail &trail, const Actor &actor)
{
    const std::optional<Health> health = healthOf(actor);
    if (!health || (!trail.health.isEmpty() && trail.health.constLast().value == health->amount()))
        return;
    trail.health.append({trail.changedAt, health->amount()});
    // One point stays before the window, since its value holds when that begins.
    while (trail.health.size() > PlayersPast::MostHealthPoints
           || (trail.health.size() > 1
               && trail.health.at(1).time <= trail.changedAt - PlayersPast::RecapSeconds))
        trail.health.removeFirst();
}

void sampleTrends(Trail &trail, const Attributes &attributes)
{
    for (qsizetype i = 0; i < trail.trends.size(); ++i) {
        const std::optional<double> value =
            presentValue(trail, attributes, trail.trends.at(i).attribute);
        if (value && *value != trail.trends.at(i).points.constLast().value) {
            Trend &trend = trail.trends[i];
            addThinned(trend.points, trend.step, {trail.changedAt, *value},
                       PlayersPast::MostTrendPoints);
        }
    }
    const auto isNew = [&](const QString &name) {
        return trail.trends.size() < PlayersPast::MostTrends
               && std::none_of(trail.trends.cbegin(), trail.trends.cend(),
                               [&](const Trend &it) { return sameName(it.attribute, name); });
    };
    for (const auto &[name, total] : totalsOf(trail)) {
        if (total > 0 && !attributes.find(name) && isNew(name))
            trail.trends.append({name, 1, {{trail.beganAt, 0}, {trail.changedAt, total}}});
    }
    // The totals may come late, and must find room.
    const qsizetype room = PlayersPast::MostTrends - qsizetype(totalsOf(trail).size());
    for (const Attribute &it : attributes.list()) {
        if (trail.trends.size() >= room)
            break;
        if (!it.name.isEmpty() && it.name.size() <= PlayersPast::LongestName && isNew(it.name)
            && !attributes.find(boundedBy(it.name)))
            trail.trends.append({it.name, 1, {{trail.changedAt, it.value}}});
    }
}

void switchUptime(Uptime &uptime, bool isOn, double time, bool counts)
{
    if (uptime.isOn && counts)
        uptime.seconds += std::max(0.0, time - uptime.since);
    uptime.isOn = isOn;
    uptime.since = time;
}

void addUptime(Trail &trail, const QString &tag, double time)
{
    if (trail.uptimes.size() >= PlayersPast::MostUptimes) {
        const auto least = std::min_element(
            trail.uptimes.begin(), trail.uptimes.end(), [](const Uptime &a, const Uptime &b) {
                return std::pair(a.isOn, a.seconds) < std::pair(b.isOn, b.seconds);
            });
        if (least->isOn)
            return;
        trail.uptimes.erase(least);
    }
    trail.uptimes.append({tag, 0, time, true});
}

/// They go on being switched after the match, since a death's recap reads them too.
void followEffects(Trail &trail, const Actor &actor, double time)
{
    // Each with its hash, since a game's tags are alike for most of their length.
    QVarLengthArray<std::pair<size_t, QStringView>, PlayersPast::MostUptimes> tags;
    const auto find = [&](QStringView tag) {
        return std::find(tags.cbegin(), tags.cend(), std::pair(qHash(tag), tag));
    };
    for (const Effect &effect : actor.effects) {
        const QString &tag = effect.firstTag();
        const bool isCooldown = findById(actor.slots, effect.id) != nullptr;
        if (!effect.inhibited && !isCooldown && !tag.isEmpty()
            && tag.size() <= PlayersPast::LongestName && tags.size() < PlayersPast::MostUptimes
            && find(tag) == tags.cend())
            tags.append({qHash(QStringView(tag)), tag});
    }
    for (Uptime &uptime : trail.uptimes) {
        const auto *listed = find(uptime.tag);
        if (const bool isOn = listed != tags.cend(); isOn != uptime.isOn)
            switchUptime(uptime, isOn, time, !trail.isClosed);
        if (listed != tags.cend())
            tags.erase(listed);
    }
    for (const auto &[hash, tag] : tags)
        addUptime(trail, tag.toString(), time);
}

bool areSameEffects(const QList<Effect> &a, const QList<Effect> &b)
{
    return a.isSharedWith(b)
           || std::equal(a.begin(), a.end(), b.begin(), b.end(), [](const auto &x, const auto &y) {
                  return x.inhibited == y.inhibited && x.tags == y.tags;
              });
}

void addTrail(Source &source, const Actor &actor, double time)
{
    QList<Trail> &trails = source.past.players.trails;
    if (actor.npc || actor.id.size() > PlayersPast::LongestName)
        return;
    if (trails.size() >= PlayersPast::MostTrails) {
        if (!actor.own && actor.id != source.focus)
            return;
        trails.removeLast();
    }
    Trail &trail = trails.emplaceBack(Trail{actor.id, time, time});
    trail.isClosed = source.past.players.isAfterEnd(time);
    followEffects(trail, actor, time);
}

} // namespace

qsizetype sampleTrail(Source &source, const Actor &actor, double time)
{
    PlayersPast &past = source.past.players;
    const qsizetype index = indexOfId(past.trails, actor.id);
    if (index < 0 || time < past.trails.at(index).changedAt + HealthStep)
        return index;
    Trail &trail = past.trails[index];
    sampleHealth(trail, actor);
    if (!trail.isClosed && past.isAfterEnd(time))
        trail = finishedTrail(trail, actor.attributes, *past.endedAt);
    else if (!trail.isClosed && std::floor(time) != std::floor(trail.changedAt))
        sampleTrends(trail, actor.attributes);
    trail.changedAt = time;
    return index;
}

void followActor(Source &source, const Actor &actor, qsizetype trail, const QList<Effect> &before,
                 double time)
{
    QList<Trail> &trails = source.past.players.trails;
    if (trail < 0)
        addTrail(source, actor, time);
    else if (actor.npc)
        trails.removeAt(trail);
    else if (!areSameEffects(before, actor.effects))
        followEffects(trails[trail], actor, time);
}

void countHit(Source &source, const GameEvent &hit, double time)
{
    PlayersPast &past = source.past.players;
    const auto add = [&](const QString &id, double Trail::*total) {
        const qsizetype actor = findById(past.trails, id) ? source.indexOfActor(id) : -1;
        if (actor < 0)
            return;
        Trail &trail = past.trails[sampleTrail(source, source.actors.at(actor), time)];
        trail.*total = saturatedSum(trail.*total, *hit.amount);
    };
    if (hit.amount.value_or(0) <= 0 || past.isAfterEnd(time))
        return;
    if (hit.kind == "heal"_L1)
        return add(hit.by, &Trail::healingDone);
    add(hit.actor, &Trail::damageTaken);
    if (hit.by != hit.actor)
        add(hit.by, &Trail::damageDealt);
}

void restartTrails(Source &source, double time)
{
    source.past.players = {};
    for (const Actor &actor : std::as_const(source.actors))
        addTrail(source, actor, time);
}

void dropAbsentTrails(Source &source)
{
    QList<Trail> &trails = source.past.players.trails;
    if (trails.size() >= PlayersPast::MostTrails)
        trails.removeIf([&](const Trail &it) { return source.indexOfActor(it.id) < 0; });
}

Trail finishedTrail(Trail trail, const Attributes &attributes, double end)
{
    if (trail.isClosed)
        return trail;
    sampleTrends(trail, attributes);
    for (Uptime &uptime : trail.uptimes) {
        if (uptime.isOn)
            uptime.seconds += std::max(0.0, end - uptime.since);
    }
    trail.isClosed = true;
    return trail;
}

std::optional<double> presentValue(const Trail &trail, const Attributes &attributes,
                                   const QString &name)
{
    if (const Attribute *found = attributes.find(name))
        return found->value;
    for (const auto &[totalName, total] : totalsOf(trail)) {
        if (name == totalName && total > 0)
            return total;
    }
    return {};
}

QString shortenedName(const QString &name)
{
    constexpr qsizetype Longest = PlayersPast::LongestName;
    if (name.size() <= Longest)
        return name;
    return name.first(name.at(Longest).isLowSurrogate() ? Longest - 1 : Longest);
}

double saturatedSum(double a, double b)
{
    return std::min(a + b, std::numeric_limits<double>::max());
}

} // namespace hud

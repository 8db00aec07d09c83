#include "recentpast.h"

#include "weight.h"

namespace hud {

namespace {

/// How far apart a game may send `dead` and the event of the same death.
constexpr double SameDeathSeconds = 2;

void appendPoint(TeamSeries &series, TeamSeries::Point point)
{
    QList<TeamSeries::Point> &points = series.points;
    const auto spanOf = [&](const TeamSeries::Point &it) {
        return std::floor((it.time - points.constFirst().time) / series.step);
    };
    if (!points.isEmpty())
        point.time = std::max(point.time, points.constLast().time);
    if (points.size() > 1 && spanOf(point) == spanOf(points.constLast()))
        points.last() = point;
    else
        points.append(point);
}

void sampleValue(QList<TeamSeries> &all, const QString &team, const QString &attribute,
                 TeamSeries::Point point)
{
    const auto known = std::find_if(all.cbegin(), all.cend(), [&](const TeamSeries &it) {
        return it.team == team && sameName(it.attribute, attribute);
    });
    if (known == all.cend()) {
        if (all.size() < RecentPast::MostSeries
            && team.size() + attribute.size() <= RecentPast::LongestSeriesName)
            all.append({team, attribute, 1, {point}});
        return;
    }
    if (known->points.constLast().value == point.value)
        return;
    const qsizetype index = known - all.cbegin();
    TeamSeries &series = all[index];
    appendPoint(series, point);
    while (series.points.size() > RecentPast::MostPoints) {
        series.step *= 2;
        for (const TeamSeries::Point &earlier : std::exchange(series.points, {}))
            appendPoint(series, earlier);
    }
}

} // namespace

QList<PastEvent> RecentPast::events() const
{
    QList<PastEvent> all;
    all.reserve(hits.size() + others.size());
    std::merge(hits.begin(), hits.end(), others.begin(), others.end(), std::back_inserter(all),
               [](const PastEvent &a, const PastEvent &b) { return a.number < b.number; });
    return all;
}

void RecentPast::add(PastEvent event)
{
    if (event.isDeath() && !event.actor.isEmpty()) {
        const auto earlier =
            std::find_if(others.crbegin(), others.crend(), [&](const PastEvent &it) {
                return it.isDeath() && it.actor == event.actor;
            });
        if (earlier != others.crend() && earlier->isImplied != event.isImplied
            && event.time - earlier->time <= SameDeathSeconds) {
            if (event.isImplied)
                return;
            others.removeAt(others.crend() - earlier - 1);
        }
    }
    event.number = ++eventCount;
    keep(event);
}

void RecentPast::keep(const PastEvent &event)
{
    QList<PastEvent> &list = event.isHit() ? hits : others;
    list.append(event);
    for (qint64 weight = weightOf(list); list.size() > MostEvents || weight > MostEventWeight;)
        weight -= weightOf(list.takeFirst());
}

void RecentPast::sample(const QList<Team> &teams, double time)
{
    series.removeIf([&](const TeamSeries &it) { return !findById(teams, it.team); });
    // Scores first, so that one team's attributes leave room for the others' scores.
    for (const Team &team : teams) {
        if (team.score)
            sampleValue(series, team.id, {}, {time, *team.score});
    }
    for (const Team &team : teams) {
        for (const Attribute &attribute : team.attributes.list()) {
            if (!attribute.name.isEmpty())
                sampleValue(series, team.id, attribute.name, {time, attribute.value});
        }
    }
}

void RecentPast::moveTimes(double seconds)
{
    for (QList<PastEvent> *list : {&hits, &others}) {
        for (PastEvent &event : *list)
            event.time += seconds;
    }
    for (TeamSeries &one : series) {
        for (TeamSeries::Point &point : one.points)
            point.time += seconds;
    }
}

} // namespace hud

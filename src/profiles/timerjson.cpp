#include "timerjson.h"

#include "document.h"
#include "protocol/sections.h"

namespace hud {
namespace {

constexpr double LongestTimer = 86400;

const QStringList &timerStarts()
{
    static const QStringList names{u"tap"_s, u"clock"_s};
    return names;
}

} // namespace

double readRepeat(const Field &field)
{
    const double seconds = readInRange(field, 0, LongestTimer, 0);
    if (seconds > 0 && seconds < 1)
        field.expected(u"0 for once, or at least 1"_s);
    return seconds;
}

OwnTimer readOwnTimer(const Field &item)
{
    return {{},
            readText(item["name"_L1]),
            readText(item["icon"_L1]),
            item["source"_L1].id().value_or(QString()),
            item["by"_L1].required().choice(timerStarts()) == 1,
            readInRange(item["at"_L1], -LongestTimer, LongestTimer, 0),
            readRepeat(item["every"_L1]),
            readInRange(item["seconds"_L1], 1, LongestTimer, OwnTimer().seconds),
            item["chime"_L1].boolean().value_or(false)};
}

QJsonObject writeOwnTimer(const OwnTimer &timer)
{
    return {{u"id"_s, timer.id},
            {u"name"_s, timer.name},
            {u"icon"_s, timer.icon},
            {u"source"_s, timer.source},
            {u"by"_s, timerStarts().at(timer.isByClock ? 1 : 0)},
            {u"at"_s, timer.at},
            {u"every"_s, timer.every},
            {u"seconds"_s, timer.seconds},
            {u"chime"_s, timer.chimes}};
}

} // namespace hud

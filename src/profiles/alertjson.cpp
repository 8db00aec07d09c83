#include "alertjson.h"

#include "document.h"
#include "sounds.h"

namespace hud {
namespace {

const QStringList &alertConditions()
{
    static const QStringList names{u"below"_s, u"above"_s,  u"gained"_s,
                                   u"lost"_s,  u"ending"_s, u"stale"_s};
    return names;
}

const QStringList &alertSubjects()
{
    static const QStringList names{u"health"_s, u"meter"_s, u"attribute"_s, u"pet"_s};
    return names;
}

double usualThreshold(AlertRule::When when)
{
    if (when == AlertRule::Ending)
        return 5;
    return when == AlertRule::Above ? 75 : AlertRule().threshold;
}

} // namespace

AlertRule readAlert(const Field &item)
{
    constexpr double Largest = 1e15;
    AlertRule rule;
    rule.isEnabled = item["enabled"_L1].boolean().value_or(true);
    rule.when = AlertRule::When(item["when"_L1].required().choice(alertConditions()).value_or(0));
    rule.what = AlertRule::What(item["what"_L1].choice(alertSubjects()).value_or(0));
    rule.match = item["match"_L1].text().value_or(u""_s);
    rule.actor = item["actor"_L1].id().value_or(QString());
    rule.threshold =
        readInRange(item["threshold"_L1], -Largest, Largest, usualThreshold(rule.when));
    rule.isPercent = item["percent"_L1].boolean().value_or(true);
    rule.hysteresis = readInRange(item["hysteresis"_L1], 0, Largest, rule.hysteresis);
    rule.cooldown = toMoment(readInRange(item["cooldown"_L1], 0, 86400, toSeconds(rule.cooldown)));
    rule.text = item["text"_L1].text().value_or(QString());
    rule.flashes = item["flash"_L1].boolean().value_or(true);
    const QStringList sounds = QStringList{u""_s} + soundNames();
    rule.sound = sounds.at(item["sound"_L1].choice(sounds).value_or(0));
    rule.notifies = item["notify"_L1].boolean().value_or(false);
    rule.isOnAir = item["onAir"_L1].boolean().value_or(false);
    return rule;
}

QJsonObject writeAlert(const AlertRule &rule)
{
    return {{u"id"_s, rule.id},
            {u"enabled"_s, rule.isEnabled},
            {u"when"_s, alertConditions().at(rule.when)},
            {u"what"_s, alertSubjects().at(rule.what)},
            {u"match"_s, rule.match},
            {u"actor"_s, rule.actor},
            {u"threshold"_s, rule.threshold},
            {u"percent"_s, rule.isPercent},
            {u"hysteresis"_s, rule.hysteresis},
            {u"cooldown"_s, toSeconds(rule.cooldown)},
            {u"text"_s, rule.text},
            {u"flash"_s, rule.flashes},
            {u"sound"_s, rule.sound},
            {u"notify"_s, rule.notifies},
            {u"onAir"_s, rule.isOnAir}};
}

} // namespace hud

#include "actordiffer.h"

namespace hud {
namespace {

/// `attributes` merge, so of those too only the changed ones are needed.
QJsonObject changesWithAttributes(const QJsonObject &earlier, const QJsonObject &next)
{
    QJsonObject changed = changedFields(earlier, next);
    if (const QJsonValue attributes = changed.value("attributes"_L1); attributes.isObject()) {
        changed["attributes"_L1] =
            changedFields(earlier["attributes"_L1].toObject(), attributes.toObject());
    }
    return changed;
}

} // namespace

QList<QJsonObject> ActorDiffer::changesTo(const QList<QJsonObject> &actors, const QJsonValue &focus)
{
    QJsonArray ids;
    QHash<QString, QJsonObject> said;
    QList<QJsonObject> messages;
    for (const QJsonObject &actor : actors) {
        const QString id = actor["actor"_L1].toString();
        ids.append(id);
        said.insert(id, actor);
        if (QJsonObject update = changesWithAttributes(m_actors.value(id), actor);
            !update.isEmpty()) {
            update["actor"_L1] = id;
            messages.append(update);
        }
    }
    m_actors = said;
    const QJsonObject roster{{u"type"_s, u"roster"_s}, {u"actors"_s, ids}, {u"focus"_s, focus}};
    if (std::exchange(m_roster, roster) != roster)
        messages.prepend(roster);
    return messages;
}

QList<QJsonObject> MatchDiffer::changesTo(const WholeMatch &match, double time)
{
    const WholeMatch earlier = std::exchange(m_said, match);
    QJsonObject message = changesWithAttributes(earlier.fields, match.fields);
    if (std::exchange(m_isClockLost, false) || match.clock != earlier.clock) {
        message["clock"_L1] = match.clock ? QJsonValue(roundedToMicroseconds(match.clock->at(time)))
                                          : QJsonValue(false);
        if (match.clock)
            message["clockRate"_L1] = match.clock->rate;
    }
    if (message.isEmpty())
        return {};
    message["type"_L1] = u"match"_s;
    return {message};
}

QJsonObject changedFields(const QJsonObject &earlier, const QJsonObject &next)
{
    QJsonObject changed;
    for (auto field = next.begin(); field != next.end(); ++field) {
        if (earlier[field.key()] != field.value())
            changed[field.key()] = field.value();
    }
    return changed;
}

QJsonValue textOrCleared(const QString &text)
{
    return text.isEmpty() ? QJsonValue(false) : QJsonValue(text);
}

QJsonObject barSpec(const QString &attribute, const QString &name, const QString &icon,
                    const QString &color, const QString &max)
{
    QJsonObject spec{
        {u"attribute"_s, attribute}, {u"name"_s, name}, {u"icon"_s, icon}, {u"color"_s, color}};
    if (!max.isEmpty())
        spec["max"_L1] = max;
    return spec;
}

QJsonObject teamSpec(const QString &id, const QString &name, const QString &color,
                     const QJsonValue &score,
                     const QList<std::pair<QString, QJsonValue>> &attributes)
{
    QJsonObject team{{u"id"_s, id}, {u"name"_s, name}, {u"color"_s, color}};
    if (score.isDouble())
        team["score"_L1] = score;
    QJsonObject known;
    for (const auto &[attribute, value] : attributes) {
        if (value.isDouble())
            known[attribute] = value;
    }
    if (!known.isEmpty())
        team["attributes"_L1] = known;
    return team;
}

QJsonObject timerSpec(const TimerLook &look, double start, double duration)
{
    return {{u"id"_s, look.id},
            {u"name"_s, look.name},
            {u"icon"_s, look.icon},
            {u"timeStyle"_s, look.timeStyle},
            {u"start"_s, roundedToMicroseconds(start)},
            {u"duration"_s, roundedToMicroseconds(duration)}};
}

QJsonObject deathMessage(const QString &victim, const QString &killer)
{
    QJsonObject event{{u"type"_s, u"event"_s},
                      {u"kind"_s, killer.isEmpty() ? "death"_L1 : "kill"_L1}};
    if (!victim.isEmpty())
        event["actor"_L1] = victim;
    if (!killer.isEmpty())
        event["by"_L1] = killer;
    return event;
}

QJsonObject objectiveMessage(const QString &text, const QString &by)
{
    QJsonObject event{{u"type"_s, u"event"_s}, {u"kind"_s, u"objective"_s}, {u"text"_s, text}};
    if (!by.isEmpty())
        event["by"_L1] = by;
    return event;
}

QJsonArray messageArray(const QList<QJsonObject> &messages, bool startsWithReset)
{
    QJsonArray all;
    if (startsWithReset)
        all.append(QJsonObject{{u"type"_s, u"reset"_s}});
    for (const QJsonObject &message : messages)
        all.append(message);
    return all;
}

} // namespace hud

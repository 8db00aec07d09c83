#include "actordiffer.h"

namespace hud {

QList<QJsonObject> ActorDiffer::changesTo(const QList<QJsonObject> &actors, const QJsonValue &focus)
{
    QJsonArray ids;
    QHash<QString, QJsonObject> said;
    QList<QJsonObject> messages;
    for (const QJsonObject &actor : actors) {
        const QString id = actor["actor"_L1].toString();
        ids.append(id);
        said.insert(id, actor);
        if (QJsonObject update = changedFields(m_actors.value(id), actor); !update.isEmpty()) {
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

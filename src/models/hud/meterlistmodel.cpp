#include "meterlistmodel.h"

#include "models/qmlshared.h"

using hud::MeterEvent;

MeterListModel::MeterListModel(QObject *parent)
    : KeyedListModel({"meter"}, parent)
{
}

QList<MeterObject *> MeterListModel::list(const QVariant &filter) const
{
    // QML hands over '' as a null string, so only the variant can say that there is no filter.
    const QString text = filter.toString();
    QList<MeterObject *> matching;
    for (const std::shared_ptr<MeterObject> &object : m_objects) {
        const hud::Meter &meter = object->meter();
        if (filter.isNull() || (!meter.res.isEmpty() && meter.matches(text)))
            matching.append(object.get());
    }
    return matching;
}

MeterObject *MeterListModel::find(const QVariant &filter) const
{
    return list(filter).value(0);
}

QString MeterListModel::idAt(int row) const
{
    return value(row, "meter").value<MeterObject *>()->meterId();
}

void MeterListModel::show(const QList<hud::Meter> &meters, QList<MeterEvent> events)
{
    if (events.isEmpty() && meters == m_shown)
        return;

    // Objects follow the events, so that an id that left and came back is a new meter.
    QHash<QString, std::shared_ptr<MeterObject>> byId;
    for (const std::shared_ptr<MeterObject> &object : std::as_const(m_objects))
        byId.insert(object->meterId(), object);
    QList<hud::Meter> reached = m_shown;
    QList<std::pair<MeterEvent, std::shared_ptr<MeterObject>>> happened;
    const auto follow = [&](const MeterEvent &event) {
        const QString &id = event.meter.id;
        if (byId.contains(id) == (event.kind == MeterEvent::Added))
            return; // About a time that this model did not see.
        if (event.kind == MeterEvent::Added)
            byId.insert(id, makeQmlShared<MeterObject>(event.meter));
        happened.append({event, byId.value(id)});
        reached.removeIf([&](const hud::Meter &meter) { return meter.id == id; });
        if (event.kind == MeterEvent::Removed)
            byId.remove(id);
        else
            reached.append(event.meter);
    };
    std::for_each(events.cbegin(), events.cend(), follow);
    events = hud::meterEvents(reached, meters);
    std::for_each(events.cbegin(), events.cend(), follow);

    m_shown = meters;
    m_objects.clear();
    QList<Row> rows;
    for (const hud::Meter &meter : meters) {
        MeterObject *object = m_objects.emplaceBack(byId.value(meter.id)).get();
        rows.append({QString::number(quintptr(object)), {QVariant::fromValue(object)}});
    }
    for (int i = 0; i < meters.size(); ++i)
        m_objects.at(i)->show(meters.at(i), i + 1);
    setRows(rows);

    for (const auto &[event, object] : std::as_const(happened)) {
        if (event.kind == MeterEvent::Removed)
            object->show(event.meter, {});
    }
    for (const auto &[event, object] : std::as_const(happened)) {
        if (event.kind == MeterEvent::Added)
            Q_EMIT meterAdded(object.get());
        else if (event.kind == MeterEvent::Changed)
            Q_EMIT meterChanged(object.get());
        else
            Q_EMIT meterRemoved(object.get());
    }
}

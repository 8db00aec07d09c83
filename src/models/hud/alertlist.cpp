#include "alertlist.h"

#include "output/scene.h"

AlertList::AlertList(QObject *parent)
    : KeyedListModel({"message"}, parent)
{
}

void AlertList::show(const QList<hud::Alert> &alerts)
{
    QList<Row> rows;
    bool isFlashing = false;
    bool hasFlashed = false;
    qint64 lastSerial = 0;
    for (const hud::Alert &alert : hud::mergedByText(alerts)) {
        rows.append({alert.key, {alert.text}});
        isFlashing = isFlashing || alert.flashes;
        hasFlashed = hasFlashed || (alert.flashes && alert.serial > m_lastSerial);
        lastSerial = std::max(lastSerial, alert.serial);
    }
    m_lastSerial = lastSerial;
    setRows(rows);
    if (std::exchange(m_isFlashing, isFlashing) != isFlashing)
        Q_EMIT flashingChanged();
    if (hasFlashed)
        Q_EMIT flashed();
}

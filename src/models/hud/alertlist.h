#pragma once

#include "hud/alerts.h"
#include "models/keyedlistmodel.h"

/// The alerts on show. Role: `message`.
class AlertList : public KeyedListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to a HudModel or a LayoutModel")
    /// Whether one that flashes is on show.
    Q_PROPERTY(bool flashing READ isFlashing NOTIFY flashingChanged FINAL)

public:
    explicit AlertList(QObject *parent = nullptr);

    bool isFlashing() const { return m_isFlashing; }

    void show(const QList<hud::Alert> &alerts);

Q_SIGNALS:
    /// One that flashes has just fired.
    void flashed();
    void flashingChanged();

private:
    qint64 m_lastSerial = 0;
    bool m_isFlashing = false;
};

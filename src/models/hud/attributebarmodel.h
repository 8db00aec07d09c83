#pragma once

#include "hud/bars.h"
#include "models/keyedlistmodel.h"

/// One character's visible attribute bars, in display order.
///
/// Roles: `barId`, `name`, `iconName` (empty for none), `paint`, `value` and `max` (null for none),
/// `fill` (-1 for none), `numberOnly` and `valueText`.
class AttributeBarModel : public KeyedListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to an ActorModel")

public:
    explicit AttributeBarModel(QObject *parent = nullptr);

    void show(const QList<hud::Bar> &bars);

private:
    QList<hud::Bar> m_bars;
};

#pragma once

#include "hud/matchview.h"
#include "models/keyedlistmodel.h"

/// One character's slots, in the game's order.
///
/// Roles: `slotId`, `kind`, `name`, `iconName` (empty for none), `level` and `charges` (null for
/// none), `ultimate`, `usable`, `active`, `ready`, `fill` (-1 for none) and `timeText`.
class SlotListModel : public KeyedListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to an ActorModel")

public:
    explicit SlotListModel(QObject *parent = nullptr);

    void show(const QList<hud::SlotView> &list);

private:
    QList<hud::SlotView> m_slots;
};

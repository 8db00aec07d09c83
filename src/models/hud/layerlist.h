#pragma once

#include "models/keyedlistmodel.h"
#include "widgets/readings.h"

/// The fills of one gauge. Roles: `fill`, `paint`, `faint`, `half`, and `leads` for the first.
class LayerList : public KeyedListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to a meter or a pet")

public:
    explicit LayerList(QObject *parent = nullptr);

    void show(const QList<hud::Layer> &layers);
};

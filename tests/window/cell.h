#pragma once

#include "models/keyedlistmodel.h"

/// A role of the first row that has that label.
inline QVariant cell(const KeyedListModel &model, const QString &label, const QByteArray &role)
{
    for (int row = 0; row < model.count(); ++row) {
        if (model.value(row, "label") == label)
            return model.value(row, role);
    }
    return {};
}
